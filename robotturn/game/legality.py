"""Why an order is void."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from robotturn.game.board import Board, Player, Rules
from robotturn.game.orders import KINDS, VERBS, Order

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
        return "own-side" if _is_allied(board, player, order.to) else "protected"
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
    if order.do in ("fire", "attack") and _is_allied(board, player, order.to):
        return "own-side"
    if order.do == "fire" and not source.missiles:
        return "no-missiles"
    if order.do == "transform":
        asked = source.population if order.all else min(order.amount, source.population)
        return "no-population" if asked < board.rules.population_per_army else None
    if order.do == "move" and order.to not in attacked:
        return None if board.provinces[order.to].owner == player.name else "destination-not-own"
    return None


def _is_allied(board: Board, player: Player, number: int) -> bool:
    owner = board.provinces[number].owner
    return owner is not None and board.players[owner].side == player.side
