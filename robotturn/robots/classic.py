"""The classic robot of the World of Kaomaris manual."""

from collections.abc import Set

from robotturn.game.board import Board, Player, Province, Rules
from robotturn.game.decisions import Decision, Status, Verdict
from robotturn.game.odds import prospects
from robotturn.game.orders import Order
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import first_fitting, fitted, listing, marked, sentence

TRANSFORMED = 48
MOVED_BACK = 5

OPEN: Verdict = "open"


def verdicts(board: Board, robot: str, source: Province, protected: Set[int]) -> dict[int, Verdict]:
    """Each neighbour, lowest first: OPEN to this robot's attack, or the reason why not."""
    found: dict[int, Verdict] = {}
    for number in source.neighbours:
        owner = board.provinces[number].owner
        if owner == robot:
            found[number] = "own"
        elif number in protected:
            found[number] = "protected"
        elif owner is not None and board.players[owner].is_robot:
            found[number] = "robot"
        else:
            found[number] = OPEN
    if OPEN in found.values():
        return found
    return {number: OPEN if verdict == "robot" else verdict for number, verdict in found.items()}


def candidates(board: Board, robot: str, source: Province, protected: Set[int]) -> list[int]:
    """What a robot may attack from this province, lowest first."""
    found = verdicts(board, robot, source, protected)
    return [number for number, verdict in found.items() if verdict == OPEN]


def decide(board: Board, robot: Player, owners: Set[str], protected: Set[int]) -> Decision:
    if robot.name not in owners:
        return eliminated(robot)
    if robot.head is None:
        return idle(board, robot, "headless", "It has lost its head, and never attacks again.")
    head = board.provinces[robot.head]
    if head.owner != robot.name:
        holder = "is neutral" if head.owner is None else f"belongs to {head.owner}"
        reason = f"Its head, #{head.number}, now {holder}, so it never attacks again."
        return idle(board, robot, "headless", reason)
    found = verdicts(board, robot.name, head, protected)
    if OPEN not in found.values():
        return idle(board, robot, *_shut_in(board, head, found))
    if not head.armies:
        return idle(board, robot, "no-armies", f"Its head, #{head.number}, holds no army.")
    target = min(number for number, verdict in found.items() if verdict == OPEN)
    considered: tuple[tuple[int, Verdict], ...] = tuple(
        (number, "chosen" if number == target else "higher" if verdict == OPEN else verdict)
        for number, verdict in found.items()
    )
    reason = _reason(board, target, found)
    return attack(board, robot, head, target, reason)._replace(considered=considered)


def eliminated(player: Player) -> Decision:
    killer = f"; the kill went to {player.eliminated_by}" if player.eliminated_by else ""
    return Decision(CLASSIC, "eliminated", f"It owns no province{killer}.")


def idle(board: Board, robot: Player, status: Status, reason: str) -> Decision:
    return Decision(CLASSIC, status, reason, opening_orders(board, robot))


def attack(board: Board, robot: Player, head: Province, target: int, reason: str) -> Decision:
    """The manual's routine against one target."""
    goal = board.provinces[target]
    transform = Order("transform", target, amount=TRANSFORMED, if_captured=True)
    opening = opening_orders(board, robot)
    whys = {len(opening): reason}
    orders = [
        *opening,
        Order("attack", head.number, target, head.armies, all=True),
        transform,
        transform,
    ]
    aside = None
    if head.number in goal.neighbours:
        orders.append(Order("move", target, head.number, MOVED_BACK, if_captured=True))
    else:
        aside = "The border is one-way, so no armies move back."
        reason += f" {aside}"
    orders.append(Order("aim", target, at="missiles", if_captured=True))
    made = prospects(board, robot, [orders[len(opening)]])
    return Decision(
        CLASSIC, "attacking", reason, tuple(orders), prospects=made, whys=whys, aside=aside
    )


def within_limits(rules: Rules, decision: Decision) -> Decision:
    """The routine, less what the game's limits forbid."""
    routine, orders, most = decision.orders, list(decision.orders), rules.max_transforms
    if decision.status != "attacking" or (rules.max_attacks and rules.max_moves and most > 1):
        return decision
    if not rules.max_attacks:
        opening = tuple(order for order in orders if order.do == "aim" and not order.if_captured)
        reason = "The rules allow no attack."
        return Decision(decision.personality, "holding", reason, opening, routine=routine)
    transforms = [order for order in orders if order.do == "transform"][most:]
    moves = [order for order in orders if order.do == "move"][rules.max_moves :]
    for order in transforms + moves:
        orders.remove(order)
    limits = ["one transform" if most else "no transform"] * bool(transforms)
    if not (limits := limits + ["no move"] * bool(moves)):
        return decision
    told = f"The rules allow {listing(limits)}."
    return decision._replace(
        orders=tuple(orders),
        routine=routine,
        reason=f"{decision.reason} {told}".strip(),
        aside=f"{decision.aside or ''} {told}".strip(),
    )


def opening_orders(board: Board, robot: Player) -> tuple[Order, ...]:
    home = robot.home
    if board.turn == 1 and home is not None and board.provinces[home].owner == robot.name:
        return (Order("aim", home, at="missiles"),)
    return ()


def _shut_in(board: Board, head: Province, found: dict[int, Verdict]) -> tuple[Status, str]:
    its_head = f"head, #{head.number},"
    if not found:
        return "cornered", f"Its {its_head} has no neighbour."
    homes = [number for number, verdict in found.items() if verdict == "protected"]
    if not homes:
        told = f"it owns every neighbour of its {its_head} and wakes if it loses"
        return "cornered", sentence(first_fitting(f"{told} {marked(found, 'or')}", f"{told} one"))
    until = f"protected to the end of turn {board.rules.headhunting_turns}"
    return "barred", f"Its {its_head} can reach only {marked(homes, most=2)}, {until}."


def _reason(board: Board, target: int, found: dict[int, Verdict]) -> str:
    owner = board.provinces[target].owner
    is_alone = list(found.values()).count(OPEN) == 1
    which = "only" if is_alone else "lowest-numbered"
    passed = [number for number in found if number < target or is_alone]
    spared, homes = ([n for n in passed if found[n] == kind] for kind in ("robot", "protected"))
    protected = f"{marked(homes)} {'are protected homes' if homes[1:] else 'is a protected home'}"
    if owner is not None and board.players[owner].is_robot:
        told = f"its head can attack only robots, and #{target} is the {which} one"
        return sentence(fitted(told, protected) if homes else told)
    told = f"#{target} is the {which} target"
    each = [f"robots hold {marked(spared)}"] * bool(spared) + [protected] * bool(homes)
    kinds = listing(["robots' land"] * bool(spared) + ["protected homes"] * bool(homes))
    wordings = ["; ".join([start, *each]) for start in (f"{told} next to its head", told)]
    return sentence(first_fitting(*wordings, f"{told}, but for {kinds}"))
