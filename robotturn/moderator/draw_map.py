"""A picture of the board, for the moderator or for one side."""

from robotturn.archive.safe_write import MAP
from robotturn.game.board import Board
from robotturn.game.events import Event
from robotturn.game.faults import Refused, if_readable
from robotturn.moderator.filing import write_output
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, human_side, open_board, open_for_players
from robotturn.pictures.map.picture import picture
from robotturn.pictures.map.svg import as_svg
from robotturn.referee.fog import View, side_view


def draw_map(
    journal: Journal,
    board_path: str,
    output: str,
    player: str | None,
    turn: int | None,
    played: bool,
) -> tuple[View, bytes]:
    """Writes it to `output`, unless that is -."""
    opened = (open_board if player is None else open_for_players)(journal, board_path, turn)
    board = opened.board
    side = None if player is None else human_side(board, player)
    if side and not played and (outdated := opened.left_behind(turn)):
        raise Refused(*outdated)
    view = side_view(board, side)
    drawn, plan, events = view, None, None
    if played:
        board, following, record = _played(opened, turn)
        view, drawn = side_view(board, side), side_view(following, side, record)
        events = drawn.events
    elif not (side or board.result):
        plan = opened.plan(journal)
    is_secret = not (side or drawn.result or _is_over(opened))
    if output.lower().endswith(".png"):
        from robotturn.pictures.map.png import as_png, in_latin

        data = as_png(picture(drawn, plan, events, in_latin, is_secret))
    else:
        data = as_svg(picture(drawn, plan, events, is_secret=is_secret))
    if output != "-":
        write_output(journal, output, data, MAP, [opened.path], opened.game)
    return view, data


def _is_over(opened: BoardFile) -> bool:
    """Whether a later turn has ended the game."""
    if not (game := opened.game) or (last := max(game.numbers(), default=0)) <= opened.board.turn:
        return False
    return bool(if_readable(lambda: game.turn(last).board.result))


def _played(opened: BoardFile, asked: int | None) -> tuple[Board, Board, tuple[Event, ...]]:
    """The board's own turn; or, if none is asked for and that is still open, the one before."""
    game, number = opened.turn.game, opened.board.turn
    for each in (number,) if asked else (number, number - 1):
        turn, following = game.turn(each), game.turn(each + 1)
        if opened.path and turn.files.record and turn.files.board and following.files.board:
            return turn.board, following.board, turn.events(following.board)
    raise Refused(f"--played: the archive has no record of turn {number}, with the board after it")
