"""What is legal on a board, but is usually a slip."""

from robotturn.formats.board.read import NO_TURN_GIVEN, ParsedBoard
from robotturn.game.faults import Fault


def board_warnings(parsed: ParsedBoard) -> list[Fault]:
    board, checker = parsed.board, parsed.checker
    if not board.turn:
        checker.warn((), NO_TURN_GIVEN)
    elif parsed.typed_turn not in (None, board.turn):
        message = f"the board says turn {parsed.typed_turn}, but --turn {board.turn} is used"
        checker.warn(("turn",), message)
    parsed.provinces.warn_of_one_way(parsed.one_way)
    owners = board.owners()
    homes: dict[int, str] = {}
    for name, player in board.players.items():
        path = parsed.players.paths[name]
        if player.home and homes.setdefault(player.home, name) != name:
            message = f"{name} and {homes[player.home]} have the same home, {player.home}"
            checker.warn((*path, "home"), message)
        if name in owners and player.eliminated_by:
            checker.warn((*path, "eliminated_by"), f"{name} has eliminated_by, yet owns a province")
        if player.resigned and player.email and not board.result:
            message = f"{name} has an email, yet has resigned and cannot win; remove one of the two"
            checker.warn((*path, "resigned"), message)
        if name in owners and player.capital and board.provinces[player.capital].owner != name:
            message = f"{name} does not own its capital, and is out unless it takes it this turn"
            checker.warn((*path, "capital"), message)
    return checker.warnings()
