"""What is asked of a replay, and what it finds for one turn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from robotturn.archive.kept_boards import Label
from robotturn.game.board import Board
from robotturn.game.decisions import Decision, Reasons
from robotturn.game.personalities import Personality
from robotturn.game.words import fold
from robotturn.studies.findings import Status
from robotturn.studies.what_if import Role, WhatIf


class Question(NamedTuple):
    turns: range | None = None
    robots: Sequence[str] = ()  # with none, all
    roles: Sequence[Role] = ()  # these make it a what-if
    customs: Mapping[str, Personality] = {}  # for the what-if, besides each board's own
    reasons: Reasons = Reasons.NONE
    afresh: bool = False  # whether to make each orders file anew

    def wants_turn(self, turn: int) -> bool:
        """One whose number cannot be told might be wanted."""
        return not turn or self.turns is None or turn in self.turns

    def robots_on(self, board: Board) -> list[str]:
        asked = set(map(fold, self.robots))
        return [robot.name for robot in board.robots() if not asked or fold(robot.name) in asked]


class Replayed(NamedTuple):
    label: Label
    status: Status
    trouble: str = ""  # what differs, was amended or cannot be read
    attacks: str = ""
    targets: Mapping[str, Sequence[int]] = {}  # of each robot that is asked about
    notes: tuple[str, ...] = ()  # what the board left out
    warnings: tuple[str, ...] = ()
    is_second: bool = False  # another board stands for this turn of its game
    robots: Mapping[str, Decision] = {}  # only if reasons were asked for
    what_if: WhatIf | None = None
    digest: str | None = None
    leads_to: str | None = None  # the digest of the next board, as recorded
    fresh: bytes | None = None  # the orders file made anew, on its way to the Writer
