"""Plays a turn from its results. The referee's own phases do all that the results leave open."""

from robotturn.game.board import Board
from robotturn.game.events import Outcome
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders
from robotturn.referee import ending
from robotturn.referee.phases import after_battles, concluded
from robotturn.referee.state import State
from robotturn.results.playing.corrections import corrected, settle_kills, with_seats_taken
from robotturn.results.playing.fights import Fights
from robotturn.results.values import Results


def enter(
    board: Board, robots: Orders, results: Results, faults: list[Fault] | None = None
) -> Outcome:
    """Raises Refused, with every result that cannot be and every one that is missing. If `faults`
    is given, it lists them there instead, and plays each as nearly as it can."""
    found = [] if faults is None else faults

    def stop_at_a_fault() -> None:
        if found and faults is None:
            raise Refused(*found)

    fights = Fights(board, robots, results, plays_on=faults is not None)
    fights.play()
    found += fights.faults
    stop_at_a_fault()
    state = fights.state
    orders = {name: list(fights.made.get(name, ())) for name in board.players}
    for given in results.orders:
        orders[fights.colour(given.player, given.order.province)].append(given.order)
    orders |= {name: list(given) for name, given in robots.items()}
    if results.is_position:
        state.effectiveness = State(board).effectiveness
    else:
        after_battles(state, [(name, order) for name, given in orders.items() for order in given])
    losses = fights.losses
    for number, keys in results.provinces.items():
        if (loser := state.owner[number]) and keys.get("owner", loser) != loser:
            losses.setdefault(loser, []).append(number)
    state = corrected(state, results, found)
    stop_at_a_fault()
    killers = settle_kills(state, board, losses, results, found)
    stop_at_a_fault()
    ending.eliminate(state, board.owners(), killers)
    order_of_play = dict.fromkeys((*fights.attackers, *board.players))
    outcome = concluded(state, list(order_of_play), orders)
    return outcome._replace(board=with_seats_taken(outcome.board, results))
