"""A recorded turn, played or told once more from its orders or its results."""

from contextlib import suppress

from robotturn.formats.record_file import Record
from robotturn.game.board import Board
from robotturn.game.events import Event, Outcome, with_reprieves
from robotturn.game.faults import Refused


def played_again(board: Board, record: Record, file: str = "") -> Outcome:
    """Raises Refused if the results do not fit the board."""
    if record.results is None:
        from robotturn.referee.phases import resolve

        return resolve(board._replace(seed=record.seed or board.seed), record.orders)
    from robotturn.formats.results.stored import read_results
    from robotturn.referee.entered.turn import enter

    robots = {robot.name: record.orders.get(robot.name, ()) for robot in board.robots()}
    return enter(board, robots, read_results(record.results, board, record.orders, file))


def told_events(record: Record, board: Board | None, following: Board | None) -> tuple[Event, ...]:
    """The record's, with what only its sheet and the next board show."""
    events = record.events
    if board and record.results is not None:
        from robotturn.formats.results.stored import read_results
        from robotturn.referee.entered.retold import retold

        with suppress(Refused):  # replay reports it
            if (results := read_results(record.results, board, record.orders, "")).is_position:
                events = tuple(retold(board, record.orders, results, events))
    return tuple(with_reprieves(events, following)) if following else events
