"""The mail that `next` makes, and the outbox."""

import os
import re
from collections.abc import Sequence
from email import policy
from email.parser import BytesHeaderParser
from typing import TYPE_CHECKING

from robotturn.archive.current_board import game_names
from robotturn.archive.game import Game
from robotturn.archive.names import archived
from robotturn.archive.safe_write import ensure_free, guarded, make_folder, permissions
from robotturn.formats.orders_file import orders_bytes
from robotturn.formats.text_files import read_regular
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import listing
from robotturn.mail.compose import Body, File, message
from robotturn.moderator.envelope import ensure_only_for, originator, recipients
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, folder_of
from robotturn.moderator.request import Request
from robotturn.render.page import game_and_turn
from robotturn.render.plain import as_text

if TYPE_CHECKING:
    from robotturn.pages.bulletin import Bulletin
    from robotturn.pages.robots_orders import RobotsOrders

_NO_REFEREE = "the board names no referee; add a line such as referee: {email: gm@example.org}"


def bulletin_mail(journal: Journal, bulletin: "Bulletin", asked: Request) -> bytes:
    body, to = Body(as_text(bulletin.page())), recipients(asked.to)
    return message(bulletin.title, body, to, originator(journal, asked.sender))


def orders_mail(
    journal: Journal, opened: BoardFile, made: "RobotsOrders", asked: Request
) -> bytes | None:
    """To --to, or else to the referee. With neither, there is none for an outbox."""
    board = made.board
    if not (to := asked.to or list(filter(None, [board.referee.email]))):
        if asked.outbox is None:
            raise Refused(f"--format email needs --to ADDRESS, as {_NO_REFEREE}")
        journal.warn(f"no mail is written, as {_NO_REFEREE}")
        return None
    ensure_only_for(None, board, to, asked.sender, "--to" if asked.to else "the referee's email")
    made = made._replace(form="text", is_bare=made.is_bare or asked.outbox is not None)
    name = os.path.basename(Game.of(opened.path or "robots", board.turn).orders_file(board.turn))
    file = None if made.is_bare else File(name, orders_bytes(board, made.plan), "application/yaml")
    return message(
        _subject(board.game, board.turn, is_what_if=board != opened.board),
        Body(as_text(made.page()), attachment=file),
        recipients(to),
        originator(journal, asked.sender),
    )


def to_outbox(
    journal: Journal, opened: BoardFile, mail: bytes, asked: Request, copies: Sequence[str] = ()
) -> None:
    """`copies` are other folders that hold the same game."""
    board, game, outbox = opened.board, opened.turn.game, asked.outbox or ""
    if copies:
        withdraw_mails(journal, game.folder, asked)
        told = f"the same game is in {listing(copies)} too, so it gets no mail"
        cure = "If they are two games, run next on each one's folder, with an outbox of its own"
        raise Refused(f"{told}; move any copy or old season away. {cure}")
    path = f"{_in_outbox(outbox, game.folder, game.name).stem(board.turn)}.eml"
    ensure_free(path)
    earlier, heading = _mails(outbox, game.folder, [game.name]), _heading(mail)
    if other := next((f for f in earlier if _heading(read_regular(f))[0] != heading[0]), None):
        told = "has another game's name in its subject"
        raise Refused(Fault(f"{told}; delete it if it is outdated, or use another outbox", other))
    if not journal.dry_run:
        make_folder(outbox)
        # A folder that has been renamed has its earlier mail under the old name.
        unsent = _unsent(outbox) if board.game else ()
        renamed = (file for file in unsent if _heading(read_regular(file)) == heading)
        old = sorted({*earlier, *renamed} - {path})
        write_files(journal, {path: mail}, old, guarded(permissions(opened.path or ""), board))


def withdraw_mails(journal: Journal, board_path: str, asked: Request) -> None:
    """Of a game that has no mail this time, so that no outdated orders get sent."""
    folder = folder_of(board_path)
    names = {file.name for file in map(archived, Game(folder, "").listing()) if file}
    if folder != board_path:
        names &= {(archived(board_path) or Game.of(board_path, 0)).name}
    outbox = asked.outbox or ""
    mails = _mails(outbox, folder, sorted(names))
    if folder == board_path:  # it may have been renamed since its mail was written
        subjects = {_less_the_turn(_subject(game, 1)) for game in game_names(folder)}
        renamed = (f for f in _unsent(outbox) if _heading(read_regular(f))[0] in subjects)
        mails = sorted({*mails, *renamed})
    if mails and not (journal.dry_run or asked.turn):
        write_files(journal, {}, mails)
        journal.point_out(f"withdrew {listing(mails)}, as this run gives that game no mail")


def _heading(mail: bytes) -> tuple[str, str]:
    """Its subject, less the turn; and who it is to."""
    head = BytesHeaderParser(policy=policy.default).parsebytes(mail)
    return _less_the_turn(str(head["Subject"])), str(head["To"])


def _subject(game: str | None, turn: int, is_what_if: bool = False) -> str:
    what = "a what-if, not the robots' orders" if is_what_if else "the robots' orders"
    return f"{game_and_turn(game, turn)}: {what}"


def _less_the_turn(subject: str) -> str:
    return re.sub(r"(?i)turn \d+:", "", subject)


def _in_outbox(outbox: str, folder: str, name: str) -> Game:
    """Its files are named after the folder too, as many games call their board state.yaml."""
    return Game(outbox, "-".join(dict.fromkeys((os.path.basename(os.path.abspath(folder)), name))))


def _mails(outbox: str, folder: str, names: Sequence[str]) -> list[str]:
    stems = {_in_outbox(outbox, folder, name).name for name in names}
    return [path for path, stem in _unsent(outbox).items() if stem in stems]


def _unsent(outbox: str) -> dict[str, str]:
    """Each mail's path, and its name less the turn."""
    found = (re.fullmatch(r"(.*)-\d{3,}\.eml", file) for file in Game(outbox, "").listing())
    return {os.path.join(outbox, match[0]): match[1] for match in found if match}
