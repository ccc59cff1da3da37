"""A what-if: the same board with other personalities, and how their attacks compare."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from robotturn.formats.fields import chosen
from robotturn.game.board import Board, Player
from robotturn.game.faults import Refused
from robotturn.game.words import fold


class Role(NamedTuple):
    robot: str | None  # None is every robot
    personality: str


def roles(
    typed: Sequence[str], players: Mapping[str, Player], personalities: Iterable[str]
) -> list[Role]:
    """From each [PLAYER=]NAME. Raises Refused."""
    found: list[Role] = []
    robots = [name for name, player in players.items() if player.is_robot]
    # One for all robots first, so that one for a single robot wins whatever their order.
    for what_if in sorted(typed, key=lambda text: "=" in text):
        who, _, name = what_if.rpartition("=")
        if not who and ":" in name and fold(name) not in map(fold, personalities):
            raise Refused(f"--personality: write it as {name.replace(':', '=', 1)}")
        personality = chosen("--personality", name, personalities)
        robot = chosen("--personality: the robot", who, robots) if who else None
        if any(role.robot == robot and role.personality != personality for role in found):
            raise Refused(f"--personality is given twice for {robot or 'all robots'}; keep one")
        found.append(Role(robot, personality))
    return found


def casting(board: Board, given: Sequence[Role]) -> dict[str, str]:
    """The personality of each of this board's robots that is given one."""
    return {
        robot.name: role.personality
        for role in given
        for robot in board.robots()
        if role.robot is None or fold(role.robot) == fold(robot.name)
    }


def recast(board: Board, personalities: dict[str, str]) -> Board:
    cast = {name: board.players[name]._replace(personality=p) for name, p in personalities.items()}
    return board._replace(players={**board.players, **cast})
