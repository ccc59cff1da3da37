"""What the robots decided, with the reasons as data. Every output renders these values."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Literal, NamedTuple

from robotturn.game.orders import Order
from robotturn.game.personalities import Coefficients
from robotturn.game.words import sentence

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


class Character(NamedTuple):
    """How a robot's attacks differ from Average's, and the coefficients or switch behind that."""

    average_attacks: list[int]
    coefficients: list[str]
    text: str


class Decision(NamedTuple):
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
    steps: tuple[str, ...] = ()  # planner 1's reasoning, step by step
    turned_down: tuple[str, ...] = ()
    accounts: Mapping[int, str] = {}  # planner 1's line on each target, attacked or turned down
    why_holds: str = ""  # `reason`, less the word that it holds
    decided_by: Mapping[str, str] | None = None  # coefficient -> the change; only when asked
    other_targets: Mapping[str, str] = {}  # those of them that change what it attacks
    whys: Mapping[int, str] = {}  # the reason for an order, by its place in `orders`
    dropped: Mapping[int, str] = {}  # in a what-if: why it leaves out a real attack, by target
    aside: str | None = None  # why it departs from the manual's routine; `reason` ends with it
    character: Character | None = None
    why_plays: str | None = None  # Auto's reason for its type

    @property
    def targets(self) -> set[int]:
        return {order.to for order in self.orders if order.do == "attack"}

    @property
    def own_reason(self) -> str:
        """`reason`, for where the status stands beside it."""
        return sentence(self.why_holds or self.reason)

    @property
    def attack_reasons(self) -> list[str | None]:
        """One for each prospect. Planner 1 has only the robot's one reason."""
        places = [index for index, order in enumerate(self.orders) if order.do == "attack"]
        return [self.whys.get(index) for index in places[: len(self.prospects)]]


class Collision(NamedTuple):
    province: int
    players: tuple[str, ...]


class Plan(NamedTuple):
    """Every robot's decision, in the board's order."""

    players: Mapping[str, Decision]
    collisions: tuple[Collision, ...]

    @property
    def orders(self) -> dict[str, tuple[Order, ...]]:
        return {name: decision.orders for name, decision in self.players.items()}
