"""A what-if: the same board with other personalities, set against the orders that stand."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from robotturn.formats.board.read import ParsedBoard, missing_heads, with_first_heads
from robotturn.formats.fields import chosen
from robotturn.game.board import Board, Player
from robotturn.game.decisions import Decision, Plan, Reasons
from robotturn.game.faults import Refused
from robotturn.game.orders import targets
from robotturn.game.personalities import BUILT_IN, Personality
from robotturn.game.words import fold
from robotturn.turn import decide_all


class Role(NamedTuple):
    robot: str | None  # None is every robot
    personality: str


class Compared(NamedTuple):
    real: Decision
    would: Decision
    is_recast: bool

    @property
    def differs(self) -> bool:
        return self.real.targets != self.would.targets


class WhatIf(NamedTuple):
    robots: Mapping[str, Compared]
    unanswered: Mapping[str, str]  # by robot, why it cannot be played so

    @property
    def would(self) -> dict[str, Decision]:
        return {name: each.would for name, each in self.robots.items()}

    @property
    def real(self) -> dict[str, Decision]:
        """Of each robot that is given another personality or other orders."""
        return {
            name: real
            for name, (real, would, _) in self.robots.items()
            if (real.personality, real.orders) != (would.personality, would.orders)
        }

    def other_targets(self) -> list[dict[str, Any]]:
        """For JSON."""
        return [
            {"player": name, "was": targets(each.real.orders), "would": targets(each.would.orders)}
            for name, each in self.robots.items()
            if each.differs
        ]


class Count(NamedTuple):
    was: int
    would: int


class Sum(NamedTuple):
    game: str
    player: str
    personality: str
    turns: int  # on which it was in the game
    differing: int
    attacks: Count
    on_people: Count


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


def with_customs(board: Board, customs: Mapping[str, Personality], given: Sequence[Role]) -> Board:
    """One of the board's name takes its place, but must change no robot unasked."""
    asked = casting(board, given)
    for robot in board.robots():
        name, own = robot.personality, board.personalities.get(robot.personality)
        if customs.get(name, own) != own and robot.name not in asked:
            told = f"--personalities has another {name} than the board's, which {robot.name} plays"
            raise Refused(f"{told}; rename it in that file")
    return board._replace(personalities={**board.personalities, **customs})


def recast(parsed: ParsedBoard, personalities: Mapping[str, str]) -> ParsedBoard:
    board = parsed.board
    cast = {name: board.players[name]._replace(personality=p) for name, p in personalities.items()}
    board = board._replace(players={**board.players, **cast})
    return parsed._replace(board=with_first_heads(board, parsed.players))


def what_if(
    parsed: ParsedBoard,
    real: Plan,
    given: Sequence[Role],
    robots: Sequence[str],
    reasons: Reasons,
    tells_dropped: bool = False,
) -> WhatIf:
    """A robot that is not recast is planned again, as it may react to those that are; but orders
    that are not its own choice stand. `tells_dropped`: why each real attack is left out."""
    cast, unanswered = _cast(parsed, given)
    board, asked = recast(parsed, cast).board, [name for name in robots if name not in unanswered]
    planned = (board.players[n] for n in asked if n in cast or real.players[n].is_own)
    against = real.orders if tells_dropped else None
    would = {**real.players, **decide_all(board, planned, reasons, against)}
    return WhatIf(
        {name: Compared(real.players[name], would[name], name in cast) for name in asked},
        {name: why for name, why in unanswered.items() if name in robots},
    )


def _cast(parsed: ParsedBoard, given: Sequence[Role]) -> tuple[dict[str, str], dict[str, str]]:
    """The robots that can be given their personality, and why the others cannot."""
    board = parsed.board
    known = {fold(name): name for name in (*BUILT_IN, *board.personalities)}
    cast, unanswered = {}, {}
    for robot, personality in casting(board, given).items():
        if fold(personality) in known:
            cast[robot] = known[fold(personality)]
        else:
            unanswered[robot] = f"the board has no personality called {personality}"
    for robot in missing_heads(recast(parsed, cast)):
        if not board.has_head(board.players[robot]):
            unanswered[robot] = "a classic robot needs a head, and the board gives none"
    return {robot: cast[robot] for robot in cast if robot not in unanswered}, unanswered


def sums(turns: Iterable[tuple[str, WhatIf]]) -> list[Sum]:
    """For each robot of each game that is given a personality, or would attack otherwise."""
    seasons: defaultdict[tuple[str, str], list[Compared]] = defaultdict(list)
    for game, answer in turns:
        for name, compared in answer.robots.items():
            if compared.would.status != "eliminated":
                seasons[game, name].append(compared)
    return [
        _summed(game, robot, season)
        for (game, robot), season in seasons.items()
        if any(compared.is_recast or compared.differs for compared in season)
    ]


def _summed(game: str, robot: str, season: list[Compared]) -> Sum:
    was = [attack for compared in season for attack in compared.real.prospects]
    would = [attack for compared in season for attack in compared.would.prospects]
    return Sum(
        game,
        robot,
        season[-1].would.personality,
        len(season),
        sum(compared.differs for compared in season),
        Count(len(was), len(would)),
        Count(*(sum(attack.is_on_a_person for attack in attacks) for attacks in (was, would))),
    )
