"""The one place that joins the robots, the stand-ins and the referee."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from robotturn.game.board import AIMS, MAX_COUNT, Board, Player
from robotturn.game.decisions import Decision, Plan, Reasons
from robotturn.game.faults import GameOver, Refused
from robotturn.game.orders import KINDS, Order, Orders, targets
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import quoted, suggestion
from robotturn.robots import classic

if TYPE_CHECKING:
    from robotturn.game.events import Outcome


def plan_turn(board: Board, *, why: bool = False) -> Plan:
    """Every robot's orders and reasons. `why` adds the options that personalities turned down
    and the coefficients that decided. Raises Refused if the game is over."""
    ensure_going_on(board)
    return plan_robots(board, Reasons.FULL if why else Reasons.TABLE)


def plan_robots(board: Board, reasons: Reasons = Reasons.NONE) -> Plan:
    return Plan.of(decide_all(board, board.robots(), reasons))


def play_turn(board: Board, orders: Plan | Orders) -> "Outcome":
    """Plays a turn, given a plan or orders by player. A robot that is left out follows its own
    plan; a human that is left out gets its stand-in, or holds. Raises Refused."""
    from robotturn.referee.phases import resolve

    ensure_going_on(board)
    given = orders.orders if isinstance(orders, Plan) else orders
    _check(board, given)
    absent = [p for n, p in board.players.items() if n not in given and (p.is_robot or p.stand_in)]
    planned = {name: decision.orders for name, decision in decide_all(board, absent).items()}
    return resolve(board, {**planned, **given})


def ensure_going_on(board: Board) -> None:
    if board.result:
        raise GameOver(f"the game is over: {board.result}")


def decide_all(
    board: Board,
    players: Iterable[Player],
    reasons: Reasons = Reasons.NONE,
    real: Orders | None = None,
    avoided: frozenset[int] = frozenset(),
) -> dict[str, Decision]:
    """In this order, which counts where the stand-ins of one side plan together. For a what-if,
    `real` are the orders that its reasons are set against. Robots do not attack the `avoided`."""
    owners, barred = board.owners(), board.protected_homes() | avoided
    planner, players = None, list(players)
    decisions = {}
    for player in players:
        if (player.stand_in or player.personality) == CLASSIC:
            decision = classic.decide(board, player, owners, barred)
        else:
            # Games of classic robots never load the planner.
            from robotturn.robots.planner.plan import Planner

            planner = planner or Planner(board, avoided, players)
            was = targets(real.get(player.name, ())) if real else ()
            decision = planner.decide(player, reasons, was)
        if board.has_head(player):
            decision = classic.within_limits(board.rules, decision)
        decisions[player.name] = decision
    return decisions


def _check(board: Board, given: Mapping[str, Iterable[Order]]) -> None:
    """Against the rules is void, and the referee's business; malformed is refused here."""
    faults = []
    for name, orders in given.items():
        if name not in board.players:
            faults.append(f"{quoted(name)} is not a player; {suggestion(name, board.players)}")
        faults += [f"{name}: {o!r} is not an order" for o in orders if not _is_well_formed(o)]
    if faults:
        raise Refused(*faults)


def _is_well_formed(order: object) -> bool:
    if not isinstance(order, Order) or order.do not in KINDS:
        return False
    in_range = type(order.amount) is int and 0 <= order.amount <= MAX_COUNT
    return in_range and (order.do != "aim" or order.at in AIMS)
