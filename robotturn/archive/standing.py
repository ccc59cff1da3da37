"""The orders that stand. Once a turn has an orders file for its board, that file is the truth."""

from collections.abc import Iterator, Mapping, Sequence

from robotturn.formats.orders_file import OrdersFile, RobotEntry
from robotturn.formats.yaml.checker import Remark
from robotturn.game.board import Board, Player
from robotturn.game.decisions import PLANNER, Decision, Plan
from robotturn.game.faults import Fault
from robotturn.game.odds import prospects
from robotturn.game.orders import Difference, Order, breach, first_difference, never_carried_out
from robotturn.game.words import marked

_UNMARKED = "These are not the robot's own orders: the orders file has been edited."


def standing(board: Board, stored: OrdersFile, own: Plan | None) -> Plan:
    """The file's orders and reasons. `own` is what the robots would choose on this board today,
    and None if the file was made from another."""
    decisions = {}
    for robot in board.robots():
        entry = stored.robots.get(robot.name) or RobotEntry((), stored.planner)
        decision = entry.decision(robot.personality)
        mine = own.players[robot.name] if own and decision.is_repeatable else None
        if mine and mine.orders == entry.orders and decision.is_own:
            # The file has no room for what only --why works out.
            decisions[robot.name] = decision._replace(
                prospects=mine.prospects,
                weighed=mine.weighed,
                turned_down=mine.turned_down,
                decided_by=mine.decided_by,
                other_targets=mine.other_targets,
            )
            continue
        if entry.overridden or _edit(robot.name, entry, mine):
            decision = as_override(decision)
        elif mine and mine.status != decision.status != "attacking":
            # A mend has made its old status untrue.
            decision = decision._replace(status="holding", reason="")
        decisions[robot.name] = _on_the_board(board, robot, decision)
    return Plan.of(decisions, stored.planner)


def _on_the_board(board: Board, robot: Player, decision: Decision) -> Decision:
    """With the odds of each attack, or why it is void."""
    orders = decision.orders
    void = never_carried_out(board, robot, orders)
    made = (order for place, order in enumerate(orders) if place not in void)
    return decision._replace(
        prospects=prospects(board, robot, made),
        void=tuple(f"'{order}' is void: {why}." for order, why in worth_naming(orders, void)),
    )


def worth_naming(orders: Sequence[Order], void: Mapping[int, str]) -> Iterator[tuple[Order, str]]:
    """What only waits on a capture lapses with its attack."""
    for place, why in void.items():
        if orders[place].do == "attack" or not orders[place].if_captured:
            yield orders[place], why


def as_override(decision: Decision) -> Decision:
    """With the moderator's reason, in place of all the robot's."""
    reason = "The moderator gave these orders." if decision.overridden else _UNMARKED
    if decision.avoids:
        reason = f"The moderator had it plan without {marked(decision.avoids, 'or')}."
    return Decision(
        decision.personality,
        decision.status,
        decision.because or reason,
        decision.orders,
        planner=decision.planner,
        overridden=True,
        mailed=decision.mailed if decision.mailed == decision.orders else None,
        because=decision.because,
        avoids=decision.avoids,
    )


def _edit(name: str, entry: RobotEntry, own: Decision | None) -> Difference | None:
    """Where the file departs from what robotturn wrote in it, if that is known."""
    written = own and own.orders if entry.mailed is None else entry.mailed
    return None if written is None else first_difference(name, written, entry.orders)


def slips(board: Board, stored: OrdersFile, own: Plan) -> list[Fault]:
    """All that must be mended in the file before its turn is played."""
    found: list[Remark] = [
        (("players",), f"{name} is missing; give it orders: [] to hold", True)
        for name in own.players
        if name not in stored.robots
    ]
    for name, entry in stored.robots.items():
        if name not in own.players:
            found.append((entry.path, f"{name} is no robot on the board; remove it", True))
            continue
        is_checked = entry.planner == PLANNER and not entry.overridden
        if is_checked and (edit := _edit(name, entry, own.players[name])):
            told = f"you changed the orders of {edit.told('it was', 'and is now')}"
            cure = (
                f"To keep that, add the line overridden: true to {name}, above its orders. "
                "To go back to the robot's own, run override with --undo"
            )
            place = ("orders", edit.number - 1) if edit.new else ()
            found.append(((*entry.path, *place), f"{told}. {cure}", not place))
        found += _void(board, name, entry, own)
    return stored.checker.placed(found)


def void_orders(board: Board, stored: OrdersFile, own: Plan, name: str) -> list[Fault]:
    return stored.checker.placed(list(_void(board, name, stored.robots[name], own)))


def _void(board: Board, name: str, entry: RobotEntry, own: Plan) -> Iterator[Remark]:
    """An order that was mailed before a mend cannot be called back. But no mend moves a border."""
    robot = board.players[name]
    if entry.orders == (mine := own.players[name].orders):
        return
    for place, why in flaws(board, robot, entry, mine).items():
        order = entry.orders[place]
        if order not in (entry.mailed or ()) or breach(board, robot, order, set()):
            yield (*entry.path, "orders", place), f"{name}: '{order}' {why}", False


def flaws(board: Board, robot: Player, entry: RobotEntry, own: Sequence[Order]) -> dict[int, str]:
    """By the order's place. An attack's figure is mailed as it is, so it must be the true one."""
    found = {
        place: f"could never be carried out, as {why}; change it or take it out"
        for place, why in never_carried_out(board, robot, entry.orders).items()
    }
    if not entry.overridden:
        return found
    made = (order for place, order in enumerate(entry.orders) if place not in found)
    estimates = {(p.source, p.target, p.attackers) for p in prospects(board, robot, made)}
    left: dict[int, int] = {}  # the most that a province can hold by then
    for place, order in enumerate(entry.orders):
        if order.do != "attack" or place in found:
            continue
        source, amount = board.provinces[order.province], order.amount
        most = left.get(source.number, source.armies)
        holds = f"{source.number} {'would hold' if source.number in left else 'holds'}"
        cure = f"To send {amount}, leave out all; to send all, leave out the number"
        if not most or (amount > most and not order.all):
            found[place] = f"could never be carried out, as {holds} only {most}"
        elif source.owner != robot.name:
            is_recounted = order not in own and _as_meant([order])[0] in _as_meant(own)
            is_estimate = (source.number, order.to, amount) in estimates
            if is_recounted and amount and not is_estimate and entry.planner == PLANNER:
                found[place] = f"is for all, so it sends all that are left. {cure}"
        elif order.all and amount not in (0, most):
            found[place] = f"is for all, but {holds} {most}. {cure}"
        sent = order.taken(most)
        left[source.number] = most - sent
        left[order.to] = left.get(order.to, 0) + sent
    return found


def after_a_mend(
    board: Board, stored: OrdersFile, stands: Plan, own: Plan
) -> tuple[Plan, list[Difference]]:
    """The plan for the mended board, on which the robots would choose `own`; and where they would
    now choose otherwise. A robot that the mend has seated gets its own plan."""
    own = own.as_stored(stored.orders)
    decisions, changed = dict(own.players), []
    for name, entry in stored.robots.items():
        decision, mine = stands.players[name], own.players[name].orders
        mailed = entry.orders
        if decision.overridden:
            # Its `reason` may have been typed by hand.
            decision = entry.decision(decision.personality) if entry.overridden else decision
            is_void = flaws(board, board.players[name], entry._replace(overridden=True), mine)
            decisions[name] = decision._replace(mailed=mailed if is_void else None)
        elif not decision.is_repeatable:
            decisions[name] = decision._replace(mailed=mailed)
        elif change := first_difference(name, _as_meant(mailed), _as_meant(mine)):
            decisions[name], place = decision._replace(mailed=mailed), change.number - 1
            old, new = change.old and mailed[place], change.new and mine[place]
            changed.append(change._replace(old=old, new=new))
    return Plan.of(decisions, stands.planner), changed


def _as_meant(orders: Sequence[Order]) -> list[Order]:
    """An order for all is the same order, however many that comes to."""
    return [order._replace(amount=0) if order.all else order for order in orders]
