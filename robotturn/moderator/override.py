"""Giving one robot other orders than its own, or its own back."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from robotturn.archive.game import Turn
from robotturn.archive.standing import as_override, flaws, slips, standing
from robotturn.formats.order_text import OrderReader
from robotturn.formats.orders_file import RobotEntry, orders_bytes, read_orders_file
from robotturn.formats.text_files import read_regular
from robotturn.game.board import Board, Player
from robotturn.game.decisions import PLANNER, Decision, Plan, Reasons
from robotturn.game.faults import Fault, Refused
from robotturn.game.odds import prospects
from robotturn.game.orders import KINDS, SPARE, VERBS, Order, explained, targets, void_already
from robotturn.game.words import fold, listing, printable, quoted
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, board_lock, open_for_orders, robot_named
from robotturn.results.reading.corrections import province_named
from robotturn.robots import classic
from robotturn.turn import decide_all

_HOW_TO_FORCE = "run next with --force first"
_LONGEST_REASON = 500


def override(
    journal: Journal,
    board_path: str,
    robot: str,
    *,
    typed: Sequence[str] = (),
    avoid: Sequence[str] = (),
    because: str | None = None,
    undo: bool = False,
    turn: int | None = None,
) -> tuple[Board, Plan, str]:
    """The plan that now stands, and the robot's proper name."""
    because = printable(because or "").strip() or None
    _ensure_one_change(bool(typed), bool(avoid), because, undo)
    with board_lock(board_path):
        opened = open_for_orders(journal, board_path, turn, False, how_to_force=_HOW_TO_FORCE)
        board, name = opened.board, robot_named(opened.board.players, robot, "ROBOT")
        own = opened.turn.own_plan(Reasons.TABLE)
        before = _standing(opened, own, name)
        old, mine = before.players.get(name), own.players[name]
        if undo:
            new = _before_the_override(opened.turn, name, old, mine)
        elif typed:
            new = _marked(mine, _given(board, board.players[name], typed), because)
            if old and old.targets and new.orders and not new.targets:
                journal.point_out(f"{name} now makes no attack, as these replace all its orders")
        elif avoid:
            numbers = {province_named(board, text) for text in avoid}
            new = _avoiding(journal, board, name, old or mine, mine, numbers, because)
        elif old and old.overridden:
            new = as_override(old._replace(because=because))
        else:
            raise Refused(f"--because is the reason for an override, and {name} has none")
        decisions = {n: new if n == name else before.players[n] for n in own.players}
        plan = Plan.of(decisions, before.planner)
        data, own = orders_bytes(board, plan), own.as_stored(plan.orders)
        _file(journal, opened, name, data)
        return board, standing(board, read_orders_file("", data), own), name


def _ensure_one_change(has_orders: bool, avoids: bool, because: str | None, undo: bool) -> None:
    if has_orders + avoids + undo > 1:
        cure = "For several provinces repeat --avoid, and put quotes round a name with a space"
        raise Refused(
            "give orders, --avoid or --undo, but only one of the three" + f". {cure}" * avoids
        )
    if not (has_orders or avoids or undo or because):
        raise Refused('give its orders, as in "attack 18"; or hold, --avoid PROVINCE or --undo')
    if undo and because:
        raise Refused("--undo brings back the robot's own reason, so it cannot go with --because")
    if len(because or "") > _LONGEST_REASON:
        raise Refused(f"--because may have at most {_LONGEST_REASON} characters")


def _standing(opened: BoardFile, own: Plan, name: str) -> Plan:
    """As the file has it. A slip in this robot's part is no matter, as that is to be replaced."""
    turn, board = opened.turn, opened.board
    if not opened.path:
        raise Refused("the board is not from a file, so it has no orders to change")
    if turn.is_played:
        raise Refused(f"turn {turn.number} has been played, so its orders cannot be changed")
    if not (stored := turn.stored):
        return own
    if not turn.is_planned:
        told = f"was made from another board; undo the change, or {_HOW_TO_FORCE}"
        raise Refused(Fault(told, turn.files.orders))
    mended = {**stored.robots, name: RobotEntry(own.players[name].orders, PLANNER)}
    if faults := slips(board, stored._replace(robots=mended), own):
        raise Refused(*faults)
    return stored.plan(board)


def _marked(
    mine: Decision, orders: Sequence[Order], because: str | None, avoids: tuple[int, ...] = ()
) -> Decision:
    idle = "holding" if mine.status == "attacking" else mine.status
    given = Decision(mine.personality, "attacking" if targets(orders) else idle, "", tuple(orders))
    return as_override(given._replace(overridden=True, because=because, avoids=avoids))


def _avoiding(
    journal: Journal,
    board: Board,
    name: str,
    old: Decision,
    mine: Decision,
    numbers: set[int],
    because: str | None,
) -> Decision:
    """What it had to avoid before still counts, or it would go back there."""
    if not old.avoids and numbers.isdisjoint(old.targets | mine.targets):
        told = f"{name} does not attack {listing(sorted(numbers), 'or')} as it is"
        cure = "To keep it from there in another plan, repeat --avoid in one command"
        raise Refused(f"{told}, so nothing changed. {cure}")
    avoids = tuple(sorted({*numbers, *old.avoids}))
    if not numbers.issuperset(old.avoids):
        journal.point_out(f"{name} now avoids {listing(avoids)}; --undo starts afresh")
    planned = decide_all(board, [board.players[name]], avoided=frozenset(avoids))[name]
    return _marked(mine, planned.orders, because or (old.because if old.avoids else None), avoids)


def _before_the_override(turn: Turn, name: str, old: Decision | None, mine: Decision) -> Decision:
    """As it was stored: planning would not bring back another planner's, or what was mailed."""
    earlier = (stored.plan(turn.board).players.get(name) for _, stored in turn.superseded_orders())
    last = next((each for each in chain([old], earlier) if each and not each.overridden), mine)
    is_edited = last.is_own and last.orders not in (mine.orders, mine.routine or None)
    return mine if is_edited else last


def _file(journal: Journal, opened: BoardFile, name: str, data: bytes) -> None:
    turn, board, saver = opened.turn, opened.board, opened.saver(False, _HOW_TO_FORCE)
    path, (files, _) = saver.orders_path, saver.prepared()
    if turn.stored and orders_bytes(board, turn.stored.plan(board)) == data:
        journal.tell(f"{name} has these orders already; nothing changed")
        return
    for file, stored in turn.superseded_orders():
        if orders_bytes(board, stored.plan(board)) == data:
            data = read_regular(file)  # with any comments, and in its own release's layout
            break
    if journal.may_write():
        replaced = [path] if turn.stored else []
        write_files(journal, {**files, path: data}, replaced, saver.mode, stay=replaced)


def _given(board: Board, robot: Player, typed: Sequence[str]) -> list[Order]:
    if robot.name not in board.owners():
        raise Refused(f"{robot.name} owns no province, so it can give no orders")
    # Without quotes, the shell cuts an order into its words.
    texts = typed if any(" " in text for text in typed) else [" ".join(typed)]
    if "hold" in map(fold, texts):
        if len(texts) > 1:
            raise Refused("hold cancels all its orders, so it cannot go with others")
        return []
    reader = OrderReader(board.provinces, board.rules)
    orders = [_read(reader, text, board.head_of(robot)) for text in texts]
    captures = targets(orders)
    orders = [o._replace(if_captured=True) if o.province in captures else o for o in orders]
    _refuse(robot, orders, _impossible(board, robot, orders))
    orders = list(_with_figures(board, robot, orders))
    routine: list[Order] = []
    if board.has_head(robot) and len(captures) == 1:
        source = next(board.provinces[order.province] for order in orders if order.do == "attack")
        routine += classic.attack(board, robot, source, captures[0], "").orders
        orders = _with_routine(board, robot, orders, routine)
    # The manual has a robot give its routine whatever is there.
    excess = {place: why for place, why in _too_many(board, orders) if orders[place] not in routine}
    _refuse(robot, orders, excess)
    return orders


def _refuse(robot: Player, orders: Sequence[Order], faults: dict[int, str]) -> None:
    if faults:
        raise Refused(*(f"{robot.name}: '{orders[i]}' {faults[i]}" for i in sorted(faults)))


def _read(reader: OrderReader, text: str, head: int | None) -> Order:
    """An attack from a head may leave out where it starts, and with how many."""
    endings = (f" from {head}", " with all", f" from {head} with all") if head else ()
    # A reason writes a province as #7, but a province's name may have a # too.
    for words in (text, re.sub(r"#(?=\d)", "", text)):
        attacks = (order for end in endings if (order := reader.order(words + end)))
        if order := reader.order(words) or next((o for o in attacks if o.do == "attack"), None):
            return order
    raise Refused(f"{quoted(text, 80)}: {reader.trouble(words)}")


def _impossible(board: Board, robot: Player, orders: Sequence[Order]) -> dict[int, str]:
    found = flaws(board, robot, RobotEntry(tuple(orders), PLANNER, overridden=True), ())
    for place, reason in void_already(board, robot, orders):
        if reason == SPARE:
            why = explained(reason, board, robot.name, orders[place])
            found[place] = f"would not be carried out, as {why}; take it out"
    return found


def _too_many(board: Board, orders: Sequence[Order]) -> Iterator[tuple[int, str]]:
    """The transforms and moves that ask for more than is there, even if no army is lost."""
    people = {order.province: board.provinces[order.province].population for order in orders}
    armies = Counter({number: board.provinces[number].armies for number in people})
    for number in targets(orders):
        armies[number] = 0
    for place, order in sorted(enumerate(orders), key=lambda each: KINDS.index(each[1].do)):
        there = people if order.do == "transform" else armies
        most = there[order.province]
        if order.do in ("transform", "move") and (order.amount > most or not most):
            counts = VERBS[order.do].counts
            yield place, f"asks for too many, as {order.province} can have only {most} {counts}"
        taken = order.taken(most)
        there[order.province] -= taken
        if order.do == "transform":
            armies[order.province] += taken // board.rules.population_per_army
        else:
            armies[order.to] += taken


def _with_figures(board: Board, robot: Player, orders: Sequence[Order]) -> Iterator[Order]:
    """What all comes to, for a referee who has no word for it."""
    reckoned = iter(prospects(board, robot, orders))
    for order in orders:
        if order.do == "attack":
            armies = next(reckoned).attackers
            order = order._replace(amount=armies) if order.all else order
        elif order.do == "transform" and order.all:
            order = order._replace(amount=board.provinces[order.province].population)
        yield order


def _with_routine(
    board: Board, robot: Player, given: list[Order], routine: list[Order]
) -> list[Order]:
    """Each step of the manual's follows, unless that province is given an order of its kind."""
    covered = {(order.do, order.province) for order in given}
    steps = [order for order in routine if (order.do, order.province) not in covered]
    opening = [order for order in steps if not order.if_captured]
    rest = sorted((*given, *steps[len(opening) :]), key=lambda order: KINDS.index(order.do))
    orders = opening + rest
    spares = {place for place, reason in void_already(board, robot, orders) if reason == SPARE}
    return [order for place, order in enumerate(orders) if place not in spares]
