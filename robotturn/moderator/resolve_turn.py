"""Playing a turn from the players' orders, and filing it."""

from collections.abc import Sequence

from robotturn.archive.save_turn import TurnSaver
from robotturn.game.board import Board
from robotturn.game.decisions import Plan
from robotturn.game.events import Event, Outcome, absences
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders, differences
from robotturn.game.words import listing, quoted
from robotturn.mail.inbox import Inbox
from robotturn.moderator.filing import file_turn
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, board_lock, open_board
from robotturn.turn import ensure_going_on, plan_robots, plan_turn, play_turn


def resolve_turn(
    journal: Journal,
    board_path: str,
    orders: Sequence[str],
    *,
    turn: int | None = None,
    strict: bool = False,
    if_ready: bool = False,
    force: bool = False,
    dry_run: bool = False,
) -> tuple[Board, Outcome]:
    with board_lock(board_path):
        opened = open_board(journal, board_path, turn)
        ensure_going_on(opened.board)
        inbox = Inbox(opened.board, orders)
        if strict and inbox.problems:
            raise Refused(*inbox.problems)
        journal.warn(*inbox.problems, *inbox.warnings)
        for writer, lines in inbox.remarks.items():
            journal.tell(f"{writer} also wrote: {quoted(' '.join(lines), 200)}")
        if if_ready and inbox.missing:
            raise Refused(
                f"the turn is not ready: there are no orders yet from {listing(inbox.missing)}"
            )
        outcome = play_and_file(journal, opened, inbox.orders, inbox.events, force, dry_run)
        if inbox.has_late_orders and not inbox.orders and opened.path and not dry_run:
            journal.warn(
                f"turn {opened.board.turn} was played with nobody's orders, as those given were "
                "for an earlier turn. If you ran this twice, send no reports; when the orders are "
                f"in, play it again with resolve --turn {opened.board.turn} --force"
            )
        return opened.board, outcome


def play_and_file(
    journal: Journal,
    opened: BoardFile,
    orders: Orders,
    mail_events: Sequence[Event],
    force: bool = False,
    dry_run: bool = False,
    how_to_force: str = "use resolve --force",
) -> Outcome:
    """`orders` are the people's. The folder must be locked."""
    board = opened.board
    plan = plan_robots(board)
    absent = absences(board, orders)
    for colour in absent:
        instead = f"its stand-in, {colour.stand_in}, plays" if colour.stand_in else "it holds"
        journal.warn(f"no orders for {colour.player}, so {instead}")
    saver = None
    if opened.path:
        saver = TurnSaver(opened.path, opened.archive_copy(), board, force, how_to_force)
    robots = _robots_orders(journal, saver, plan) if saver else plan.orders
    outcome = play_turn(board, {**robots, **orders})
    outcome = outcome._replace(events=(*mail_events, *absent, *outcome.events))
    if saver is None:
        journal.tell("nothing written, as the board is not from a file")
        return outcome
    saver.add_outcome(outcome)
    file_turn(journal, saver, dry_run)
    return outcome


def _robots_orders(journal: Journal, saver: TurnSaver, plan: Plan) -> Orders:
    stored = saver.robots_orders()
    if stored is None:
        saver.add_orders(plan_turn(saver.board))
        is_stale = any(fault.file == saver.orders_path for fault in saver.conflicts)
        if is_stale and not saver.force:
            raise saver.refusal()
        return plan.orders
    changes = list(differences(stored.orders, plan.orders))
    if changes and stored.planner != (planner := saver.board.planner_of()):
        told = f"was made by planner {stored.planner}, and is followed for the robots"
        advice = f"The board's planner {planner} plays them from next turn"
        journal.warn(Fault(f"{told}. {advice}", saver.orders_path))
    for change in changes:
        planner = saver.board.planner_of(saver.board.players[change.player])
        if change.player not in stored.overridden and stored.planners[change.player] == planner:
            told = change.told("the file has", "the robot would order")
            advice = "The file is followed; mark the robot overridden: true, or replay will differ"
            journal.warn(Fault(f"{told}. {advice}", saver.orders_path))
    return stored.orders
