"""A recorded turn, played once more from its orders or its results."""

from robotturn.formats.record_file import Record
from robotturn.game.board import Board
from robotturn.game.events import Outcome


def played_again(board: Board, record: Record, file: str = "") -> Outcome:
    """Raises Refused if the results do not fit the board."""
    if record.results is None:
        from robotturn.referee.phases import resolve

        return resolve(board, record.orders)
    from robotturn.formats.results.stored import read_results
    from robotturn.referee.entered.turn import enter

    robots = {robot.name: record.orders.get(robot.name, ()) for robot in board.robots()}
    return enter(board, robots, read_results(record.results, board, record.orders, file))
