"""What the robots decided, with the reasons as data. Every output renders these values."""

from collections.abc import Mapping
from enum import IntEnum
from itertools import zip_longest
from typing import Literal, NamedTuple

from robotturn.game.orders import Order, Orders, targets
from robotturn.game.personalities import CLASSIC, Coefficients
from robotturn.game.words import listing, sentence

# The label of today's planner in an orders file. Raise it whenever tests/cases/plans.json changes.
PLANNER = 4
HOLDS = "Holds: "  # starts the reason of a personality that makes no attack
MAILED = "These orders were mailed before an earlier turn was mended, and they stand."

Status = Literal[
    "attacking", "holding", "no-armies", "barred", "cornered", "headless", "eliminated"
]
# What a robot with a head makes of one of its neighbours.
Verdict = Literal["open", "chosen", "own", "protected", "robot", "higher", "passed"]


class Reasons(IntEnum):
    """How much of a personality's plan is explained. Each step adds to the last, and takes time."""

    NONE = 0
    CHANGES = 1  # where a what-if's attacks are not the real ones
    ATTACKS = 2  # each attack, or why it holds
    TABLE = 3  # its largest move, and the personality's part
    FULL = 4  # the nearest misses, and the coefficients that decide


class Prospect(NamedTuple):
    """An attack as its maker reckons it. `estimated`: after an earlier battle or missiles."""

    source: int
    target: int
    attackers: int
    defenders: int
    odds: float
    estimated: bool = False
    holder: str | None = None
    is_on_a_person: bool = False


class Character(NamedTuple):
    """How a robot's attacks differ from Average's, and the coefficients or switch behind that."""

    average_attacks: list[int]
    coefficients: list[str]
    text: str


class Decision(NamedTuple):
    """A robot's turn with its reasons, whether just planned or read from an orders file."""

    personality: str
    status: Status
    reason: str
    orders: tuple[Order, ...] = ()
    considered: tuple[tuple[int, Verdict], ...] = ()
    prospects: tuple[Prospect, ...] = ()
    coefficients: Coefficients | None = None
    plays_as: str | None = None
    situation: str | None = None
    figures: Mapping[str, int | float | str] = {}  # what Auto read
    weighed: tuple[str, ...] = ()  # all the causes of each attack; only when asked
    turned_down: tuple[str, ...] = ()
    decided_by: Mapping[str, str] | None = None  # coefficient -> the change; only when asked
    other_targets: Mapping[str, str] = {}  # those of them that change what it attacks
    whys: Mapping[int, str] = {}  # the reason for an order, by its place in `orders`
    dropped: Mapping[int, str] = {}  # in a what-if: why it leaves out a real attack, by target
    aside: str | None = None  # a rule that bears on its whole turn; `reason` ends with it
    character: Character | None = None
    why_plays: str | None = None  # Auto's reason for its type
    planner: int = PLANNER
    overridden: bool = False
    mailed: tuple[Order, ...] | None = None  # its orders, if a mend has changed the board since
    void: tuple[str, ...] = ()  # its orders that cannot be carried out, each with the cause
    because: str | None = None  # the moderator's reason for an override
    avoids: tuple[int, ...] = ()  # the targets that an override had it plan without
    routine: tuple[Order, ...] = ()  # a head's orders in full, where the rules' limits forbid some

    @property
    def is_repeatable(self) -> bool:
        """Whether this release can work the robot's own orders out again."""
        return self.planner == PLANNER or self.personality == CLASSIC

    @property
    def is_own(self) -> bool:
        """Whether these are the orders that it would choose on this board today."""
        return self.is_repeatable and not self.overridden and self.mailed is None

    @property
    def targets(self) -> set[int]:
        return set(targets(self.orders))

    @property
    def own_reason(self) -> str:
        """`reason`, for where the status stands beside it."""
        return sentence(self.reason.removeprefix(HOLDS)) if self.reason else ""

    @property
    def attack_reasons(self) -> list[str | None]:
        """One for each prospect. Some orders files have only the robot's one reason."""
        said = ((self.orders[place], why) for place, why in self.whys.items())
        whys = {(order.province, order.to): why for order, why in said if order.do == "attack"}
        return [whys.get((attack.source, attack.target)) for attack in self.prospects]

    @property
    def sole_reason(self) -> str:
        """Its own reason, unless that only repeats its first attack's."""
        return "" if any(self.attack_reasons) else self.without_aside.own_reason

    @property
    def without_aside(self) -> "Decision":
        return self._replace(reason=self.reason.removesuffix(self.aside or "").rstrip(), aside=None)

    @property
    def reasons_once(self) -> list[str | None]:
        """`attack_reasons`, with one that several attacks share only under the last of them."""
        whys = self.attack_reasons
        return [why if why != later else None for why, later in zip_longest(whys, whys[1:])]

    @property
    def remarks(self) -> list[str]:
        """What a season's tables say of it, besides its attacks."""
        dropped = (f"Why not #{number}? {why}" for number, why in self.dropped.items())
        told = (*dropped, self.aside, self.character and self.character.text, self.why_plays)
        return [*filter(None, told), *self.cautions]

    @property
    def cautions(self) -> list[str]:
        return [*[MAILED] * (self.mailed is not None), *self.void]


class Collision(NamedTuple):
    province: int
    players: tuple[str, ...]


class Plan(NamedTuple):
    """Every robot's decision, in the board's order."""

    players: Mapping[str, Decision]
    collisions: tuple[Collision, ...]
    planner: int = PLANNER

    @classmethod
    def of(cls, players: Mapping[str, Decision], planner: int = PLANNER) -> "Plan":
        attackers: dict[int, dict[str, None]] = {}
        for name, each in players.items():
            for number in [a.target for a in each.prospects] if each.void else targets(each.orders):
                attackers.setdefault(number, {})[name] = None
        shared = sorted(number for number, names in attackers.items() if len(names) > 1)
        return cls(players, tuple(Collision(n, tuple(attackers[n])) for n in shared), planner)

    def as_stored(self, stored: Orders) -> "Plan":
        """A head's whole routine is its own choice too, though the referee voids a part of it."""
        whole = {
            name: each._replace(orders=each.routine)
            for name, each in self.players.items()
            if each.routine and each.routine == stored.get(name)
        }
        return self._replace(players={**self.players, **whole}) if whole else self

    @property
    def notes(self) -> list[str]:
        """Whose orders are not simply the robot's choice on this board."""
        notes = []
        if names := [name for name, each in self.players.items() if each.overridden]:
            notes.append(f"the moderator overrode the orders of {listing(names)}")
        if names := [name for name, each in self.players.items() if each.mailed is not None]:
            notes.append(f"the orders of {listing(names)} were mailed before a mend, and stand")
        return notes

    @property
    def orders(self) -> dict[str, tuple[Order, ...]]:
        return {name: decision.orders for name, decision in self.players.items()}
