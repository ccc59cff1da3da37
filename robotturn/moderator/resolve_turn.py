"""Playing a turn from the players' orders, and filing it."""

from collections.abc import Sequence

from robotturn.archive.save_turn import TurnSaver
from robotturn.formats.record_file import Record, read_record
from robotturn.game.board import Board
from robotturn.game.dice import secret_seed
from robotturn.game.events import Absent, Event, Outcome, absences
from robotturn.game.faults import Refused, if_readable
from robotturn.game.orders import Orders
from robotturn.game.words import listing, quoted, with_stop
from robotturn.mail.inbox import Inbox
from robotturn.moderator.filing import file_turn
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, board_lock, open_for_orders
from robotturn.turn import decide_all, plan_turn, play_turn


def resolve_turn(
    journal: Journal,
    board_path: str,
    orders: Sequence[str],
    *,
    turn: int | None = None,
    strict: bool = False,
    if_ready: bool = False,
    allow_empty: bool = False,
    force: bool = False,
) -> tuple[Board, Outcome]:
    with board_lock(board_path):
        opened = open_for_orders(journal, board_path, turn, force)
        inbox = Inbox(opened.board, orders)
        if strict and inbox.problems:
            raise Refused(*inbox.problems)
        journal.warn(*inbox.problems, *inbox.warnings)
        for writer, lines in inbox.remarks.items():
            journal.point_out(f"{writer} also wrote: {quoted(' '.join(lines), 200)}")
        if if_ready and inbox.missing:
            raise Refused(
                f"the turn is not ready: there are no orders yet from {listing(inbox.missing)}"
            )
        if not (inbox.orders or allow_empty):
            _ensure_nobody_is_awaited(opened, inbox, has_files=bool(orders))
        outcome = play_and_file(journal, opened, inbox.orders, inbox.events, force)
        return opened.board, outcome


def _ensure_nobody_is_awaited(opened: BoardFile, inbox: Inbox, has_files: bool) -> None:
    turn, absent = opened.board.turn, absences(opened.board, ())
    if not has_files and all(colour.stand_in for colour in absent):
        return
    record = _record(opened.turn.files.record)
    if record and sum(isinstance(event, Absent) for event in record.events) == len(absent):
        return  # it was played so before
    cure = "name the files or the folder with the players' orders"
    if inbox.has_late_orders:
        cure = f"those given are for an earlier turn. Has turn {turn - 1} just been played?"
    elif has_files:
        cure = "no block in what you gave counts. check shows how it is read"
    raise Refused(
        f"there are no orders for turn {turn} from anyone: {with_stop(cure)} "
        "To play it all the same, add --allow-empty"
    )


def play_and_file(
    journal: Journal,
    opened: BoardFile,
    orders: Orders,
    mail_events: Sequence[Event],
    force: bool = False,
    how_to_force: str = "use resolve --force",
    earlier_seed: int = 0,
) -> Outcome:
    """`orders` are the people's, and `earlier_seed` is one that was drawn for this turn before.
    The folder must be locked."""
    board = opened.board
    absent = absences(board, orders)
    for colour in absent:
        instead = f"its stand-in, {colour.stand_in}, plays" if colour.stand_in else "it holds"
        journal.warn(f"no orders for {colour.player}, so {instead}")
    saver = opened.saver(force, how_to_force) if opened.path else None
    robots = _robots_orders(journal, opened, saver)
    seed = board.seed or _seed(journal, opened, earlier_seed)
    given = {**robots, **_as_stand_ins_played(opened), **orders}
    left = (player for player in board.players.values() if player.name not in given)
    for name, decision in decide_all(board, [colour for colour in left if colour.stand_in]).items():
        given[name] = decision.orders
        if decision.prospects and decision.reason:
            journal.tell(f"{name}'s stand-in: {decision.reason}")
    outcome = play_turn(board._replace(seed=seed), given)
    outcome = outcome._replace(events=(*mail_events, *absent, *outcome.events))
    if saver is None:
        journal.point_out("nothing written, as the board is not from a file")
        return outcome
    saver.add_outcome(outcome)
    file_turn(journal, saver)
    return outcome


def _seed(journal: Journal, opened: BoardFile, earlier: int) -> int:
    """Anyone could work out the dice of seed 0. A turn that is played again keeps its dice."""
    game = opened.game
    if record := _record(opened.turn.files.record):
        return record.seed
    aside = next(game.superseded(game.record_file(opened.board.turn)), None) if game else None
    if (record := _record(aside)) and record.seed:
        return record.seed
    if journal.dry_run or not game:
        journal.point_out("the board has no seed, so another run will have other dice")
    return earlier or secret_seed()


def _record(path: str | None) -> Record | None:
    """Of a turn that was played here. One that is damaged is reported when the turn is filed."""
    record = if_readable(lambda: read_record(path)) if path else None
    return record if record and record.results is None else None


def _as_stand_ins_played(opened: BoardFile) -> Orders:
    """In a turn that is played again: today's planner might choose otherwise for them."""
    record = _record(opened.turn.files.record)
    if not record or record.board != opened.turn.digest:
        return {}
    return record.orders_of(e.player for e in record.events if isinstance(e, Absent) and e.stand_in)


def _robots_orders(journal: Journal, opened: BoardFile, saver: TurnSaver | None) -> Orders:
    if saver is None or opened.turn.is_planned:
        return opened.plan(journal).orders
    saver.add_orders(plan := plan_turn(opened.board))
    if not saver.force and any(fault.file == saver.orders_path for fault in saver.conflicts):
        raise saver.refusal()
    return plan.orders
