"""The five orders: their wording, which colour gets each, why one is void, and how two sets of them
differ."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import zip_longest
from typing import NamedTuple

from robotturn.game.board import Board, Player, Rules

# No wording here may tell a player more than its report does.
VOID_REASONS = {
    "no-province": "there is no province {missing}",
    "not-adjacent": "there is no border from {province} to {to}",
    "robot-fires": "a robot never fires",
    "robot-effectiveness": "a robot never gains effectiveness",
    "protected": "{to} is a protected home",
    "not-captured": "{player} did not capture {province} this turn",
    "not-own": "{player} does not own {province}",
    "own-side": "{to} belongs to the same side",
    "destination-not-own": "{player} does not own {to}",
    "zero": "it is an order for none",
    "no-armies": "there is no army in {province}",
    "no-missiles": "there is no missile in {province}",
    "no-population": "it takes {per_army} population to make an army",
    "over-limit": "it is past the limit of {limit} a turn",
}
SPARE = "over-limit"

SPARES_EXPLAINED = "A spare is past the limit. It is played only in place of one that is void."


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

    def taken(self, there: int) -> int:
        """How many it gets, of those that are there."""
        return there if self.all else min(self.amount, there)

    def words(self, amount: str = "") -> str:
        """Without its condition. `amount` stands in place of its own."""
        own = str(self.amount)
        if self.all:
            own = f"all {own}" if self.amount else "all"
        wording = VERBS[self.do].wording if self.do in VERBS else "{do} in {province}"
        return wording.format_map({**self._asdict(), "amount": amount or own})


Orders = Mapping[str, Sequence[Order]]


def attacks_in(orders: Iterable[Order]) -> list[Order]:
    return [order for order in orders if order.do == "attack"]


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


def explained(reason: str, board: Board, player: str, order: Order) -> str:
    return VOID_REASONS[reason].format(
        player=player,
        province=order.province,
        to=order.to,
        missing=order.to if order.province in board.provinces else order.province,
        per_army=board.rules.population_per_army,
        limit=limit(board.rules, order.do),
    )


def limit(rules: Rules, kind: str) -> int | None:
    most = VERBS[kind].limit
    return most(rules) if most else None


def spares(rules: Rules, orders: Sequence[Order]) -> Iterator[Order]:
    listed: Counter[str] = Counter()
    for order in orders:
        listed[order.do] += 1
        most = limit(rules, order.do)
        if most is not None and listed[order.do] > most:
            yield order


def breach(board: Board, player: Player, order: Order, protected: Set[int]) -> str | None:
    """The rule that an order breaks whatever happens in the turn."""
    source = board.provinces.get(order.province)
    if source is None:
        return "no-province"
    if order.do == "aim":
        return "robot-effectiveness" if player.is_robot and order.at == "effectiveness" else None
    if VERBS[order.do].has_target and order.to not in source.neighbours:
        return "not-adjacent" if order.to in board.provinces else "no-province"
    if order.do == "fire" and player.is_robot:
        return "robot-fires"
    if order.do in ("fire", "attack") and order.to in protected:
        return "own-side" if board.side_in(order.to) == player.side else "protected"
    return None if order.amount or order.all else "zero"


def void_already(
    board: Board, player: Player, orders: Sequence[Order]
) -> Iterator[tuple[int, str]]:
    """(index, reason) for each order that is void even if the player wins every battle, or SPARE
    for one that is played only if an earlier one turns out void."""
    protected = board.protected_homes()
    attacked: set[int] = set()
    used: Counter[str] = Counter()
    for index in sorted(range(len(orders)), key=lambda i: KINDS.index(orders[i].do)):
        order = orders[index]
        reason = breach(board, player, order, protected) or _doomed(board, player, order, attacked)
        if not reason and used[order.do] == limit(board.rules, order.do):
            reason = SPARE
        if reason:
            yield index, reason
        else:
            used[order.do] += 1
        if order.do == "attack" and reason in (None, SPARE):
            attacked.add(order.to)


def never_carried_out(board: Board, robot: Player, orders: Sequence[Order]) -> dict[int, str]:
    """Why, by the order's place. The manual has a robot transform whatever its capture holds."""
    found = {}
    for place, reason in void_already(board, robot, orders):
        order, why = orders[place], explained(reason, board, robot.name, orders[place])
        if reason == "no-population" and not order.if_captured:
            people = board.provinces[order.province].population
            found[place] = f"{why}, and {order.province} has {people}"
        elif reason not in (SPARE, "no-population"):
            found[place] = why
    return found


def _doomed(board: Board, player: Player, order: Order, attacked: Set[int]) -> str | None:
    source = board.provinces[order.province]
    if order.province not in attacked:
        if order.if_captured:
            return "not-captured"
        if source.owner != player.name:
            return "not-own"
        if order.do == "attack" and not source.armies:
            return "no-armies"
    if order.do in ("fire", "attack") and board.side_in(order.to) == player.side:
        return "own-side"
    if order.do == "fire" and not source.missiles:
        return "no-missiles"
    if order.do == "transform":
        asked = order.taken(source.population)
        return "no-population" if asked < board.rules.population_per_army else None
    if order.do == "move" and order.to not in attacked:
        return None if board.provinces[order.to].owner == player.name else "destination-not-own"
    return None
