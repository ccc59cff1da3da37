"""Robots take the seats of a person who has dropped out."""

from collections.abc import Iterator, Mapping

from robotturn.game.board import Board, Player
from robotturn.game.faults import Fault, Refused
from robotturn.results.playing.corrections import head_choices
from robotturn.results.values import SEAT, Results


def with_seats_taken(board: Board, results: Results) -> Board:
    """For the next turn's board, whose ending is already judged. Raises Refused."""
    lines = {name: keys[SEAT] for name, keys in results.players.items() if SEAT in keys}
    sides = {board.players[name].side: name for name in lines}
    if faults := list(_misplaced(board, results, sides)):
        raise Refused(*faults)
    if not lines or board.result:
        return board
    robots = {
        colour.name: _robot(colour, lines[sides[colour.side]], results)
        for colour in board.players.values()
        if colour.side in sides
    }
    seated = board._replace(players={**board.players, **robots})
    owners, humans = seated.owners(), seated.human_sides()
    left = [side for side, colours in humans.items() if any(c.name in owners for c in colours)]
    if not left:
        told = "no person would be left in the game; to end it, give the board a result"
        raise Refused(results.fault(next(iter(lines)), SEAT, told))
    for name in robots:
        faults += _head_faults(seated, name, sides[board.players[name].side], results)
    if faults:
        raise Refused(*faults)
    if len(left) == 1 < len(humans):
        # The others are out, so the last person would win by the next turn, for no deed.
        seated = seated._replace(rules=seated.rules._replace(last_side_wins=False))
    return seated


def _robot(colour: Player, personality: str, results: Results) -> Player:
    head = results.players.get(colour.name, {}).get("head")
    return colour._replace(
        kind="robot",
        side=colour.name,
        personality=personality,
        stand_in=None,
        head=head,
        resigned=False,
    )


def _misplaced(board: Board, results: Results, sides: Mapping[str, str]) -> Iterator[Fault]:
    for name, keys in results.players.items():
        player = board.players[name]
        if player.side not in sides:
            if "head" in keys and not player.is_robot:
                yield results.fault(name, "head", "head is not for a human")
        elif SEAT in keys and keys[SEAT] != results.players[sides[player.side]][SEAT]:
            told = f"all of side {player.side} goes to robots of one kind; keep one such line"
            yield results.fault(name, SEAT, told)
        elif keys.get("stand_in"):
            yield results.fault(name, "stand_in", "it becomes a robot, which has no stand_in")


def _head_faults(board: Board, name: str, line: str, results: Results) -> Iterator[Fault]:
    """`line` is the colour that was named in giving up the seat."""
    robot, held = board.players[name], board.holdings().get(name, [])
    if not board.has_head(robot):
        if robot.head:
            yield results.fault(name, "head", f"it will play {robot.personality}, with no head")
    elif robot.head not in (None, *held):
        told = f"it does not own {robot.head} after the turn, so that cannot be its head"
        yield results.fault(name, "head", told)
    elif held and "head" not in results.players.get(name, {}):
        told = f"as a robot, {name} needs a head; {head_choices(name, held)}"
        yield results.places.get((line, SEAT), Fault(""))._replace(message=told)
