"""What the moderator has edited by hand between turns."""

from collections.abc import Iterator

from robotturn.archive.last_turn import LastTurn
from robotturn.archive.paths import GamePaths
from robotturn.archive.save_turn import stored_board
from robotturn.game.changes import Change, changes


def edits_after(paths: GamePaths, turn: int) -> Iterator[tuple[int, list[Change]]]:
    """For each later board, where the record before it can tell them from the turn's doing."""
    later = sorted(file.turn for file in paths.files() if file.turn > turn and not file.part)
    files = {paths.board(n): n for n in later} | dict.fromkeys(paths.working_copies(), turn)
    for path, number in files.items():
        board = stored_board(path, number)
        if board and board.turn > turn and (led_to := LastTurn(path, board).led_to):
            yield board.turn, list(changes(led_to, board))
