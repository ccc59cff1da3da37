"""What must come of each letter: none is dropped in silence, and none acts for another side."""

import re
from collections import Counter
from pathlib import Path

from tests.host.simulator.world import Mail

DEEDS = {
    ", as read": lambda letter: letter.orders,
    "You vote for a draw": lambda letter: letter.votes,
    "You resign,": lambda letter: letter.resigns,
    "You do not resign": lambda letter: letter.resigns is False,
}


class Letters:
    """It judges by what the host writes; the watcher sees that this gets out."""

    def __init__(self, season):
        self.season = season
        self.heeded = set()
        self.notices = Counter()

    def written(self, path):
        mail, letters = Mail(Path(path).read_bytes(), None, None), self.season.world.letters
        numbers = re.findall(r"letter-(\d+)-", mail.text) + re.findall(r"\d+", mail.answers or "")
        for file in re.findall(r"g/host/mail/\S+\.eml", mail.text):
            numbers += re.findall(r"Message-ID: <(\d+)@", Path(file).read_text())[:1]
        if mail.kind in ("report", "help") or "address that is not yours" in mail.text:
            numbers += (n for n, letter in enumerate(letters) if _is_met_by(letter, mail))
        for letter in (letters[int(number)] for number in numbers):
            assert not letter.is_foreign, f"the other game's mail gets: {mail.text[:200]}"
            assert not (letter.is_away and mail.answers), "an away message is answered"
            self.heeded.add(letter.id)
        if mail.kind == "receipt" and mail.answers:
            self._check_deeds(mail, letters[int(re.match(r"<(\d+)", mail.answers)[1])])

    def taken(self, mail):
        if whose := re.search(r"notice of (.*) that was set aside", mail.text):
            key = whose[1], mail.written.date(), mail.id
            self.notices[key] += 1
            assert sum(k[:2] == key[:2] for k in self.notices) == 1, f"told twice in a day: {key}"

    def check_none_is_dropped(self):
        for letter in self.season.world.letters:
            is_heeded = letter.id in self.heeded or not letter.is_ours
            assert is_heeded, f"dropped in silence: {letter.data[:600]}"

    def _check_deeds(self, receipt, letter):
        side = re.search(r"receipt for (\w+)", receipt.text)[1]
        for words, is_meant in DEEDS.items():
            is_own = letter.writer and letter.writer.side == side and is_meant(letter)
            assert is_own or words not in receipt.text, f"{side} did not mean: {words}"


def _is_met_by(letter, mail):
    """These mails do not say which letter they answer."""
    is_asked = letter.asks or mail.kind == "receipt"
    return letter.writer and is_asked and f"for {letter.writer.side}" in mail.subject
