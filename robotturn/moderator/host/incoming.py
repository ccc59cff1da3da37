"""Takes this game's mails out of all that have come, and keeps a copy of each."""

import json
import os
import re
from collections.abc import Iterable
from hashlib import sha256

from robotturn.formats.typed_text import plain
from robotturn.game.faults import Refused
from robotturn.mail.form import game_label
from robotturn.mail.inbox import Inbox, by_arrival
from robotturn.mail.mailboxes import Saved, Trouble, in_file
from robotturn.mail.message_text import Letter
from robotturn.mail.postbag import Postbag, Reading
from robotturn.moderator.host.answers import answer, pass_on
from robotturn.moderator.host.game import HostedGame
from robotturn.moderator.host.outgoing import tell_moderator_once


def take_in(game: HostedGame, arrivals: Iterable[Saved | Trouble], is_first_look: bool) -> None:
    ledger, postbag = game.ledger, Postbag(game.board, checks_senders=True)
    seen, found = set(ledger.seen), {}
    for saved in arrivals:
        try:
            if isinstance(saved, Trouble):
                raise Refused(saved.fault)
            letter = Letter(saved)
        except Refused as refusal:
            tell_moderator_once(game, refusal.faults[0].place, f"a mail was passed over: {refusal}")
            continue
        if (mark := _mark(letter)) not in seen and (reading := _if_ours(game, postbag, letter)):
            seen.add(mark)
            ledger.seen.append(mark)
            turns = [heading.turn or 0 for heading in reading.headings]
            # Where the host takes over a game, the mail of its earlier turns has been dealt with.
            if not (is_first_look and turns and max(turns) < game.board.turn):
                found[letter] = reading
    new = []
    for letter in by_arrival(list(found)):
        ledger.count += 1
        name = os.path.join("mail", f"{game.board.turn:03}", f"{ledger.count:05}.eml")
        game.keep({game.path(name): letter.saved.data})
        if side := found[letter].side:
            letter.saved = letter.saved._replace(file=game.path(name))
            new.append((letter, name, side))
        else:
            pass_on(game, letter, None, [line.text for line in found[letter].remarks])
    if new:
        inbox = turns_inbox(game, [letter for letter, _, _ in new])
        readings = {reading.letter: reading for reading in inbox.readings}
        for letter, name, side in new:
            ledger.mail += [] if letter.is_cut else [[name, side]]
            answer(game, inbox, side, letter, readings.get(letter))


def turns_inbox(game: HostedGame, new: Iterable[Letter] = ()) -> Inbox:
    files = (game.path(name) for name, _ in game.ledger.mail)
    kept = [saved for file in files for saved in in_file(file)]
    if lost := [saved.fault for saved in kept if isinstance(saved, Trouble)]:
        raise Refused(*lost)
    return Inbox(game.board, (), [*(Letter(s) for s in kept if isinstance(s, Saved)), *new])


def _mark(letter: Letter) -> str:
    """The same wherever the mail is found, whatever headers a mail program has added since."""
    text = letter.saved.data.replace(b"\r\n", b"\n")
    body = text.partition(b"\n\n")[2] if letter.saved.is_mail else text
    about = [
        letter.headers.get(key, "").split() for key in ("message-id", "from", "date", "received")
    ]
    if not any(letter.headers.get(key) for key in ("message-id", "date", "received")):
        about.append([os.path.basename(letter.saved.file).partition(":")[0]])
    return sha256(json.dumps(about).encode() + body.strip()).hexdigest()[:24]


def _if_ours(game: HostedGame, postbag: Postbag, letter: Letter) -> Reading | None:
    """Its `side` is None if it concerns the game, but is not to be answered."""
    thread = " ".join(letter.headers.get(key, "") for key in ("in-reply-to", "references"))
    tokens = re.findall(r"<robotturn\.(\w+)\.", thread)
    if letter.is_automatic:
        is_bounce = "mailer-daemon" in letter.sender or "report" in letter.headers.get(
            "content-type", ""
        )
        if is_bounce and f"<robotturn.{game.ledger.token}.".encode() in letter.saved.data:
            tell_moderator_once(
                game, "bounce", f"a mail came back undelivered: {letter.saved.file}"
            )
        return None
    try:
        reading = postbag.glance(letter)[0]
    except Refused:
        reading = Reading(
            letter, [], [], next(iter(postbag.addresses.get(letter.sender, ())), None)
        )
    if reading.is_foreign:
        return None
    if (
        any(h.has_password or not h.objection for h in reading.headings)
        or game.ledger.token in tokens
    ):
        return reading
    label, subject = game_label(game.board.game).casefold(), plain(letter.subject).casefold()
    is_named = any(h.names_game for h in reading.headings) or (
        label and re.search(rf"(?<![\w-]){re.escape(label)}(?![\w-])", subject)
    )
    if reading.side is None or (not is_named and (tokens or re.search(r", turn \d+: ", subject))):
        return None
    # A player's mail that names no game: in a shared mailbox, only the moderator can tell.
    inside = os.path.join(os.path.abspath(game.folder), "")
    if not (
        is_named
        or os.path.abspath(letter.saved.file).startswith(inside)
        and isinstance(game.settings.receive, str)
    ):
        reading.side = None
    return reading
