"""What each side is told at the start of a turn."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from robotturn.archive.game import Game
from robotturn.archive.last_turn import LastTurn
from robotturn.archive.names import is_kept_by_hand
from robotturn.archive.safe_write import ensure_free, guarded, make_folder, permissions
from robotturn.game.board import Board
from robotturn.game.events import without_unused_spares
from robotturn.game.faults import Refused
from robotturn.game.words import listing
from robotturn.mail.compose import Body, File, message
from robotturn.moderator.envelope import ensure_only_for, originator, recipients
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, human_side, open_for_players
from robotturn.pages.report import report_page, report_title
from robotturn.referee.fog import View, side_view
from robotturn.render.html_mail import as_html
from robotturn.render.plain import as_text

_LARGEST_MAP = 1000  # provinces; a larger one cannot be read at the size of a mail
_LARGEST_SEASON = 5_000_000  # bytes; many servers refuse a mail of 10 MB


class Reports(NamedTuple):
    views: list[View]
    mail: bytes | None = None
    files: dict[str, str] = {}  # in the outbox, by side


def make_reports(
    journal: Journal,
    board_path: str,
    *,
    turn: int | None = None,
    player: str | None = None,
    outbox: str | None = None,
    as_mail: bool = False,
    to: Sequence[str] = (),
    sender: str | None = None,
) -> Reports:
    opened = open_for_players(journal, board_path, turn, is_kept_by_hand(board_path))
    if outdated := opened.left_behind(turn):
        raise Refused(*outdated)
    board = opened.board
    if player is None and outbox is None:
        sides = listing(board.human_sides(), "or")
        raise Refused(f"give --outbox DIR, or --player and a side: {sides}")
    named = board.human_sides() if player is None else [human_side(board, player)]
    views = views_of(board, opened.last_turn, named)
    for side in named:
        ensure_only_for(side, board, to, sender)
    if outbox is not None:
        files = _outbox_files(journal, opened, views, outbox, to, originator(journal, sender))
        if journal.may_write():
            make_folder(outbox)
            write_files(journal, files, mode=guarded(permissions(opened.path or ""), board))
        return Reports(views, files=dict(zip(named, files, strict=True)))
    if not as_mail:
        return Reports(views)
    if not (addresses := recipients(to or views[0].addresses)):
        raise Refused(f"{views[0].side} has no email on the board; add one, or give --to")
    mail = _mail(views[0], addresses, originator(journal, sender), season_file(opened))
    return Reports(views, mail)


def views_of(board: Board, last_turn: LastTurn | None, sides: Iterable[str]) -> list[View]:
    events, before = [], last_turn.board if last_turn else None
    if last_turn and (record := last_turn.turn.record):
        told = last_turn.turn.events(board)
        events = without_unused_spares(board.rules, record.orders, told)
    return [side_view(board, side, events, before) for side in sides]


def own_map(view: View) -> File | None:
    """Mail programs do not show SVG."""
    if len(view.provinces) > _LARGEST_MAP:
        return None
    from robotturn.pictures.map.picture import picture
    from robotturn.pictures.map.png import MOST_BYTES, as_png, in_latin

    data = as_png(picture(view, spell=in_latin), MOST_BYTES)
    return File(f"map-{view.turn:03}.png", data, "image/png")


def season_file(opened: BoardFile) -> File | None:
    """Once the game is over. A damaged archive must not keep the result from the players."""
    if not (opened.board.result and opened.path):
        return None
    from robotturn.archive.season import read_season
    from robotturn.pictures.season.chapters import chapter
    from robotturn.pictures.season.page import season_page

    try:
        season = read_season(opened.path, range(opened.board.turn + 1))
        chapters = [chapter(turn, None) for turn in season.turns]
        page = season_page([each._replace(notes=()) for each in chapters])
    except Refused:
        return None
    if season.faults or any(each.faults for each in chapters):
        return None
    return File("season.html", page, "text/html") if len(page) <= _LARGEST_SEASON else None


def _mail(view: View, to: Sequence[str], sender: str | None, season: File | None) -> bytes:
    page, picture = report_page(view), own_map(view)
    body = Body(as_text(page), as_html(page, picture.name if picture else None), picture, season)
    return message(report_title(view), body, to, sender)


def _outbox_files(
    journal: Journal,
    opened: BoardFile,
    views: Sequence[View],
    outbox: str,
    to: Sequence[str],
    sender: str | None,
) -> dict[str, bytes]:
    turn = opened.board.turn
    stem = Game(outbox, Game.of(opened.path or "report", turn).name).stem(turn)
    redirected, season = recipients(to), season_file(opened)
    files: dict[str, bytes] = {}
    for view in views:
        name = re.sub(r"[^\w .'+-]", "_", view.side or "")[:50]
        while f"{stem}-{name}.eml".casefold() in map(str.casefold, files):
            name += "_"
        path = f"{stem}-{name}.eml"
        ensure_free(path)
        try:
            addresses = redirected or recipients(view.addresses)
        except Refused as refusal:
            raise Refused(f"{view.side}'s email: {refusal}; mend it on the board") from None
        if not addresses:
            journal.warn(f"{view.side} has no email, so {path} has no recipient")
        files[path] = _mail(view, addresses, sender, season)
    return files
