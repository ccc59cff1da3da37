"""What a mail may ask of the host: to pass on a message, to wait, to count a vote, to resign, or
to send the report or the rules. Its other words are for the moderator to read."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from robotturn.game.faults import Refused
from robotturn.game.words import listing, quoted
from robotturn.host.deadline_mails import deadline_lines
from robotturn.host.game import HostedGame, short_hash
from robotturn.host.leaving import successor
from robotturn.host.outgoing import write_to
from robotturn.host.pages import help_page, misdirected_page, words_of
from robotturn.host.reporting import send_report
from robotturn.host.state import MailKind, Phase, Side
from robotturn.host.troubles import set_aside
from robotturn.mail.addresses import bare
from robotturn.mail.blocks import OrderBlock
from robotturn.mail.entries import Message, Word
from robotturn.mail.form import shows_password
from robotturn.mail.message_text import Letter
from robotturn.mail.postbag import Postbag, Reading
from robotturn.render.page import GAP, Line, item

_VOTES = {
    "draw": "You vote for a draw. The vote lapses with this turn, or if you write 'no draw'.",
    "no draw": "You do not vote for a draw.",
}
_NEEDS_PASSWORD = (
    "'resign' does not count without your password. Write it in the form of your report; "
    "'report' gets you that again."
)
_HAS_PASSWORD = (
    "Your message to {} was not sent: it has your password, with which anyone can give your "
    "orders. Send it again without that."
)
_TOO_MANY = "You have sent as many messages as a day allows, so the rest were not sent."
_MOST_MESSAGES = 50  # of one mail; it is more than a day allows
_MOST_LINES = 200
_MOST_FILES = 10


def act_on(
    game: HostedGame, name: str, block: OrderBlock, is_reply: bool, is_own_address: bool
) -> tuple[list[Line], list[str]]:
    """What was done, and what could not be."""
    words = [entry.meaning for entry in block.entries if isinstance(entry.meaning, str)]
    faults = []
    # From elsewhere, a password in a quote may be an ally's reply to all.
    has_password = block.heading.has_password and (is_own_address or not block.line.depth)
    is_proved = has_password or (is_reply and not game.board.password(name))
    if "resign" in words and not is_proved:
        words, faults = [word for word in words if word != "resign"], [_NEEDS_PASSWORD]
    return [*map(item, _follow(game, name, words)), *pass_messages(game, name, block)], faults


def pass_messages(game: HostedGame, name: str, block: OrderBlock) -> list[Line]:
    """Says what was sent, for the receipt."""
    done: list[Line] = []
    messages = dict.fromkeys(e.meaning for e in block.entries if isinstance(e.meaning, Message))
    for message in list(messages)[:_MOST_MESSAGES]:
        if shows_password(message.text, game.board.password(name)):
            done.append(item(_HAS_PASSWORD.format(listing(message.to) or "everyone")))
            continue
        lines = _deliver(game, name, message, is_alone=len(block.entries) == 1)
        if lines is None:
            return [*done, item(_TOO_MANY)]
        done += lines
    return done + [item(_TOO_MANY)] * (len(messages) > _MOST_MESSAGES)


def send_what_is_asked(game: HostedGame, name: str, asks: Sequence[Word]) -> None:
    if not asks or not game.use_allowance("asks", name):
        return
    if "help" in asks:
        write_to(game, name, MailKind.HELP, help_page())
    if "report" in asks:
        send_report(game, name)


def _follow(game: HostedGame, name: str, words: Sequence[Word]) -> Iterator[str]:
    """Of two that disagree, the later counts."""
    side = game.turn.sides[name]
    if "wait" in words:
        side = replace(side, waits=True)
        yield "This turn will not be played before its deadline."
    for vote in [word for word in words if word in _VOTES][-1:]:
        side = replace(side, votes_for_draw=vote == "draw")
        yield _VOTES[vote]
    for word in [word for word in words if word in ("resign", "no resign")][-1:]:
        resigns = word == "resign"
        if resigns != side.resigns and game.use_allowance("resignations", name):
            _tell_moderator(game, name, resigns)
        side = replace(side, resigns=resigns)
        then = f"After this turn, the computer plays {name}, as {successor(game.board, name)}."
        yield f"You resign, and can no longer win. {then}" if resigns else "You do not resign."
    game.turn = game.turn.with_side(name, side)


def _tell_moderator(game: HostedGame, name: str, resigns: bool) -> None:
    news = f"{name} has taken back the resignation."
    if resigns:
        news = (
            f"{name} resigns, and can take that back until this turn is played. Then the computer "
            "takes over, unless you have given the side to another person with host replace."
        )
    write_to(game, None, MailKind.NOTICE, [Line(news)])


def _deliver(game: HostedGame, name: str, message: Message, is_alone: bool) -> list[Line] | None:
    """None past the day's cap. Orders that are sent again bring their messages with them, so a
    message goes to a side once a turn, unless it is all that the mail has."""
    people = game.people if game.board.result else game.people_in_play
    everyone = [other for other in people if other != name]
    whom = [other for other in message.to if other in game.people] if message.to else everyone
    absent = [other for other in message.to if other not in whom] if message.to or whom else [""]
    lines = [
        item(f"No person plays {other or 'another side'}, so your message was not sent there.")
        for other in absent
    ]
    side = game.turn.sides.get(name, Side())
    marks = {o: short_hash(repr((o, "".join(message.text.split()))).encode()) for o in whom}
    new = [other for other in whom if is_alone or marks[other] not in side.told]
    if new and not game.use_allowance("messages", name):
        return None
    quote = words_of(message.text.splitlines())
    for other in new:
        others = [each for each in whom if each != other]
        went = listing(["you", *others]) if others else "you alone"
        went = went if message.to else "everyone"
        advice = f"It went to {went}. To answer, reply with 'tell {name}: ...'."
        page = [Line(advice), GAP, *quote]
        write_to(game, other, MailKind.MESSAGE, page, f"message from {name}", writer=name)
    told = dict.fromkeys((*side.told, *marks.values()))
    if name in game.turn.sides:
        game.turn = game.turn.with_side(name, replace(side, told=tuple(told)))
    if held := [other for other in new if other in game.ledger.unreachable]:
        lines.append(item(f"Mail to {listing(held)} is held up at present, so it may be late."))
    if old := [other for other in whom if other not in new]:
        lines.append(item(f"Not sent again to {listing(old)}, who had it already:"))
    if new:
        lines.append(item(f"Your message to {listing(new)} is on its way:"))
    return [*lines, *quote] if whom else lines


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
