"""No mail tells a side what it may not know."""

import re


def check_no_secret(season, mail, person):
    whole = " ".join((mail.text, *mail.others))
    figures = set(map(int, re.findall(r"(?<!fired )\b\d{5}\b", mail.text)))
    if "Nothing is hidden now" in mail.text:
        figures = set(map(int, re.findall(r"code (\d{5})", whole)))
    assert figures <= season.watcher.may_know[person.side], f"{person.side} learns: {mail.text}"
    for other in season.everyone:
        assert other is person or other.address not in whole, f"{other.address} is shown"
        is_told = any(m.id in mail.references for m in other.mails) if mail.references else False
        assert other.side == person.side or not is_told, "another side's Message-ID is shown"
    for side, password in season.passwords:
        assert side == person.side or password not in whole, f"{side}'s password is shown"
