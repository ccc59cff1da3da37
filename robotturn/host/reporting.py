"""What a side is told of its position: its report, a corrected one when the board has changed
under it, and which of its orders will be void."""

import json
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from robotturn.game.board import MAX_COUNT, Board
from robotturn.game.changes import Change, change_sentences
from robotturn.game.events import MailEvent
from robotturn.game.orders import SPARE, Order, Orders, by_colour, explained, void_already
from robotturn.game.words import at_most, counted, listing, sentence
from robotturn.host import troubles
from robotturn.host.deadline_mails import deadline_lines
from robotturn.host.game import HostedGame, short_hash
from robotturn.host.outgoing import write_to
from robotturn.host.pages import RESIGNED, standing_lines
from robotturn.host.state import Extra, MailKind, Phase, Report, Stamp, TroubleKind, Unsent
from robotturn.mail.compose import File
from robotturn.moderator.reports import own_map, season_file, views_of
from robotturn.pages.report import report_content, report_page
from robotturn.referee.fog import SeenProvince, View, side_view
from robotturn.render.page import GAP, Line, item

_MOST_CHANGES = 21
_ROBOTS: dict[bool | None, str] = {True: "classic", False: "not classic"}
_NEW_PASSWORD = (
    "You now have a password, so that nobody else can write in your name. It is in the form "
    "below; show it to nobody."
)


def report_now(game: HostedGame, side: str) -> Report:
    """Of the facts, not their wording, which a release may improve."""
    return Report(_content(_view(game, side)), tuple(game.addresses(side)))


def lacks_only_password(game: HostedGame, side: str, report: Report) -> bool:
    view = _view(game, side)
    return bool(view.password) and report.content == _content(view._replace(password=None))


def has_other_heads(game: HostedGame, side: str, earlier: Board | None) -> bool:
    if not earlier or side not in earlier.human_sides():
        return False
    found = _seen_changes(side_view(earlier, side), side_view(game.board, side))
    return any(change.key == "head" for change in found)


def send_report(game: HostedGame, name: str, extras: Sequence[Extra] = tuple(Extra)) -> None:
    view = _view(game, name)
    side = game.turn.sides.get(name) if game.turn.phase is not Phase.OVER else None
    report = game.turn.reports.get(name) or report_now(game, name)
    lines = deadline_lines(game) if side else []
    if side and game.settings.grace and (report.is_for_newcomer or view.turn == 1):
        lines.append(Line(f"If orders are missing then, the turn waits {_grace(game)} more."))
    if report.is_for_newcomer:
        lines.append(Line(f"Welcome: from this turn on, you play {name}."))
        view = view._replace(events=tuple(e for e in view.events if not isinstance(e, MailEvent)))
    if side and game.ledger.new_passwords.get(name) == view.turn:
        lines.append(Line(_NEW_PASSWORD))
    if side and side.resigns:
        lines.append(Line(RESIGNED))
    if side and side.orders is not None:
        lines += standing_lines(side.orders, voids(game.board, name, side.orders))
    if season := season_file(game.opened) if Extra.SEASON in extras else None:
        lines.append(Line(f"Open the attachment {season.name} to watch the whole game."))
    title, *page = report_page(view, lines, report.is_for_newcomer)
    if report.correction:
        page = [Line(report.correction[0]), *map(item, report.correction[1:]), GAP, *page]
    topic = "final report" if view.result else "report"
    topic = "corrected report" if report.correction else topic
    due = game.now if side else None
    write_to(
        game,
        name,
        MailKind.REPORT,
        [title, *page],
        f"{topic} for {name}",
        picture=_map(game, view) if Extra.MAP in extras else None,
        attachment=season,
        due=due,
        has_html=Extra.HTML in extras,
    )


def send_smaller(game: HostedGame, mail: Unsent, why: str) -> None:
    """In place of a report that is too large for the server."""
    left_out, *extras = mail.extras
    send_report(game, mail.side or "", extras)
    if left_out not in game.ledger.too_large:
        game.ledger.too_large.append(left_out)
        news = f"a report that is too large for the server goes without {left_out.value}: {why}"
        game.journal.warn(f"{game.title}: {news}")
        write_to(game, None, MailKind.WARNING, [Line(sentence(news))])


def keep_board(game: HostedGame) -> None:
    """So that a correction can say what has changed."""
    game.keep({_board_file(game, game.stamp): game.opened.data})


def reported_board(game: HostedGame, stamp: Stamp) -> Board | None:
    return game.archive.turn_in(_board_file(game, stamp), stamp.turn).readable_board


def corrected(game: HostedGame, side: str, why: str, earlier: Board | None) -> Report:
    found = []
    if earlier and side in earlier.human_sides():
        old, new = side_view(earlier, side), side_view(game.board, side)
        found = change_sentences(_seen_changes(old, new))
        found += ["The password is now the one in the form below"] * (old.password != new.password)
    has_voted = side in game.turn.votes and not game.board.result
    vote = ["Your vote for a draw has lapsed"] * has_voted
    return replace(report_now(game, side), correction=(why, *at_most(found, _MOST_CHANGES), *vote))


def _content(view: View) -> str:
    """Without the heads of a running game, which the hashes in a stored state may lack."""
    if not view.result:
        view = view._replace(players={n: p._replace(head=None) for n, p in view.players.items()})
    return short_hash(json.dumps([report_content(view), view.password], sort_keys=True).encode())


def _view(game: HostedGame, side: str) -> View:
    return views_of(game.board, game.opened.last_turn, [side])[0]


def _grace(game: HostedGame) -> str:
    hours, minutes = divmod(int(game.settings.grace.total_seconds()) // 60, 60)
    parts = ((hours, "hour"), (minutes, "minute"))
    return listing(counted(number, unit) for number, unit in parts if number)


def _seen_changes(old: View, new: View) -> Iterator[Change]:
    if old.result != new.result:
        yield Change(None, "result", old.result, new.result)
    for name, player in new.players.items():
        before = old.players.get(name, player)
        if {before.classic, player.classic} == {True, False}:
            yield Change(name, "robot", _ROBOTS[before.classic], _ROBOTS[player.classic])
        if player.classic and before.head != player.head and not new.result:
            yield Change(name, "head", before.head, player.head)
    for number in sorted(old.provinces.keys() & new.provinces.keys()):
        figures = old.provinces[number], new.provinces[number]
        for key, was, now in zip(SeenProvince._fields, *figures, strict=True):
            if was != now and (key == "owner" or None not in (was, now)):
                yield Change(number, key, was, now)


def _board_file(game: HostedGame, stamp: Stamp) -> str:
    return game.path("turns", f"{stamp.turn:03}-{stamp.board}.board")


def _map(game: HostedGame, view: View) -> File | None:
    try:
        drawn = own_map(view)
    except (ImportError, OSError) as error:
        troubles.begin(game, TroubleKind.NO_MAP, str(error))
        return None
    troubles.mend(game, TroubleKind.NO_MAP)
    return drawn


def foreseen(board: Board, shares: Orders) -> dict[str, Mapping[int, str]]:
    """Judged as if each province that is not the side's had all that an order could need."""
    provinces = {
        n: p if p.owner in shares else p._replace(population=MAX_COUNT, missiles=MAX_COUNT)
        for n, p in board.provinces.items()
    }
    seen = board._replace(provinces=provinces)
    return {
        name: dict(void_already(seen, board.players[name], own)) for name, own in shares.items()
    }


def voids(board: Board, side: str, orders: Sequence[Order]) -> list[str]:
    shares = by_colour(board, side, orders)
    return [
        f"'{order}' will be void: {explained(reason, board, name, order)}."
        for name, reasons in foreseen(board, shares).items()
        for order, reason in ((shares[name][place], why) for place, why in reasons.items())
        if reason != SPARE
    ]
