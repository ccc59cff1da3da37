"""Mail that is for the moderator to read."""

from collections.abc import Sequence

from robotturn.game.faults import Refused
from robotturn.game.words import quoted
from robotturn.host.deadline_mails import deadline_lines
from robotturn.host.game import HostedGame
from robotturn.host.ledger import MailKind
from robotturn.host.outgoing import write_to
from robotturn.host.pages import misdirected_page, words_of
from robotturn.host.set_aside import set_aside
from robotturn.host.turn import Phase
from robotturn.mail.addresses import bare
from robotturn.mail.message_text import Letter
from robotturn.mail.postbag import Postbag, Reading
from robotturn.views.page import GAP, Line

_MOST_LINES = 200
_MOST_FILES = 10


def pass_on(game: HostedGame, letter: Letter, side: str | None, lines: Sequence[str]) -> bool:
    if not game.use_allowance("remarks", side or ""):
        set_aside(game, letter.saved.file, side, "it is past the day's 20 remarks")
        return False
    who = side or f"{quoted(letter.sender, 80)}, which was not answered"
    about = f"Its subject is {quoted(letter.subject, 150)}. The whole mail is kept in host/mail/."
    if side and letter.sender not in map(bare, game.addresses(side)):
        about = f"It came from {quoted(letter.sender, 80)}, which is not {side}'s. {about}"
    files = (quoted(file.name, 80) for file in letter.unread[:_MOST_FILES])
    unread = [Line(f"Its attachment {name} could not be read.") for name in files]
    page = [Line(about), *unread, GAP, *words_of(lines[:_MOST_LINES])]
    write_to(game, None, MailKind.REMARKS, page, f"message from {who}")
    return True


def set_aside_as_automatic(game: HostedGame, reading: Reading) -> None:
    letter = reading.letter
    is_reply = letter.is_auto_reply
    what = "an away message or a bounce" if is_reply else "a machine's, with nothing new"
    why = f"it is {what}, so it gives no orders. It is from {quoted(letter.sender, 80)}"
    set_aside(game, letter.saved.file, reading.side, f"{why}, on {quoted(letter.subject, 150)}")


def leave_to_moderator(game: HostedGame, postbag: Postbag, letter: Letter) -> None:
    """Orders from an unknown address are not answered there: the side hears at its own."""
    try:
        reading = postbag.glance(letter)[0]
        lines = [line.text for line in letter.lines() if not (line.depth or line.is_mark)]
    except Refused:
        reading, lines = Reading(letter, [], []), []
    if letter.is_automatic:
        set_aside_as_automatic(game, reading)
        return
    is_stranger = not reading.side and letter.sender not in game.ledger.former_addresses
    meant = {
        heading.side: heading.objection
        for heading in reading.headings
        if heading.side in game.turn.sides and heading.turn == game.board.turn and is_stranger
    }
    written = game.ledger.count
    for name, objection in meant.items() if game.turn.phase is Phase.OPEN else ():
        if name and game.use_allowance("misdirected", name):
            page = misdirected_page(objection, deadline_lines(game))
            write_to(game, name, MailKind.RECEIPT, page)
    if game.ledger.count == written or reading.has_news:
        pass_on(game, letter, None, lines)
