"""The five orders, their wording, which colour gets each, and how two sets of them differ."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from robotturn.game.board import Board, Rules


class Verb(NamedTuple):
    wording: str  # with the fields of Order that it takes
    example: str
    counts: str = ""  # what its amount is of
    limit: Callable[[Rules], int] | None = None  # for each player and turn

    @property
    def has_target(self) -> bool:
        return "{to}" in self.wording

    @property
    def parts(self) -> list[str]:
        return [word[1:-1] for word in self.wording.split() if word[0] == "{"]


# In the order in which a turn plays them.
VERBS = {
    "fire": Verb(
        wording="fire {amount} from {province} at {to}",
        example="fire 6 from 1 at 3",
        counts="missiles",
        limit=lambda rules: rules.max_fires,
    ),
    "attack": Verb(
        wording="attack {to} from {province} with {amount}",
        example="attack 2 from 1 with 15",
        counts="armies",
        limit=lambda rules: rules.max_attacks,
    ),
    "transform": Verb(
        wording="transform {amount} in {province}",
        example="transform 48 in 2",
        counts="population",
        limit=lambda rules: rules.max_transforms,
    ),
    "move": Verb(
        wording="move {amount} from {province} to {to}",
        example="move 5 from 2 to 1",
        counts="armies",
        limit=lambda rules: rules.max_moves,
    ),
    "aim": Verb(wording="aim {province} at {at}", example="aim 1 at defence"),
}
KINDS = tuple(VERBS)
ANY_VERB = "|".join(VERBS)  # for patterns


class Order(NamedTuple):
    """`do` is one of KINDS. `province` is where it starts; `amount` is of armies, population or
    missiles; `to` is for fire, attack and move, and `at` for aim."""

    do: str
    province: int
    to: int = 0
    amount: int = 0
    at: str = ""
    all: bool = False
    if_captured: bool = False

    def __str__(self) -> str:
        return f"if captured, {self.words()}" if self.if_captured else self.words()

    def words(self, amount: str = "") -> str:
        """Without its condition. `amount` stands in place of its own."""
        own = str(self.amount)
        if self.all:
            own = f"all {own}" if self.amount else "all"
        wording = VERBS[self.do].wording if self.do in VERBS else "{do} in {province}"
        return wording.format_map({**self._asdict(), "amount": amount or own})


Orders = Mapping[str, Sequence[Order]]


def targets(orders: Sequence[Order]) -> list[int]:
    return [order.to for order in orders if order.do == "attack"]


def relay(orders: Sequence[Order], index: int) -> list[int]:
    """The places of the moves that carry mostly the same armies as this one, from first to last."""
    legs, half = [index], orders[index].amount // 2
    large = [i for i, order in enumerate(orders) if order.do == "move" and order.amount > half]
    for i in reversed(large):
        if i < legs[0] and orders[i].to == orders[legs[0]].province:
            legs.insert(0, i)
    for i in large:
        if i > legs[-1] and orders[i].province == orders[legs[-1]].to:
            legs.append(i)
    return legs if orders[legs[0]].province != orders[legs[-1]].to else [index]


class Difference(NamedTuple):
    """A player's first order that differs; `number` counts from 1."""

    player: str
    number: int
    old: Order | None
    new: Order | None

    def told(self, old_label: str, new_label: str) -> str:
        old, new = (f"'{order}'" if order else "no order" for order in (self.old, self.new))
        return f"{self.player}, order {self.number}: {old_label} {old}, {new_label} {new}"


def first_difference(player: str, old: Sequence[Order], new: Sequence[Order]) -> Difference | None:
    for number, (before, after) in enumerate(zip_longest(old, new), 1):
        if before != after:
            return Difference(player, number, before, after)
    return None


def differences(old: Orders, new: Orders) -> Iterator[Difference]:
    for player in {**new, **old}:
        if change := first_difference(player, old.get(player, ()), new.get(player, ())):
            yield change


def dealt(board: Board, side: str, orders: Sequence[Order]) -> dict[str, list[int]]:
    """For each colour in play, the places of its orders. An order goes to the colour that owns
    its province, or is the first to attack it."""
    owners = board.owners()
    places: dict[str, list[int]] = {
        colour.name: [] for colour in board.human_sides()[side] if colour.name in owners
    }
    starts = filter(None, (board.provinces.get(order.province) for order in orders))
    holders = {p.number: p.owner for p in starts if p.owner and p.owner in places}
    for order in orders:
        if order.do == "attack" and order.province in holders:
            holders.setdefault(order.to, holders[order.province])
    for place, order in enumerate(orders):
        places[holders.get(order.province) or next(iter(places))].append(place)
    return places


def by_colour(board: Board, side: str, orders: Sequence[Order]) -> dict[str, list[Order]]:
    shares = dealt(board, side, orders)
    return {name: [orders[place] for place in places] for name, places in shares.items()}
