"""The eight phases of a turn."""

from robotturn.game.board import MAX_COUNT, MAX_EFFECTIVENESS, Board
from robotturn.game.dice import draw
from robotturn.game.events import Ended, Outcome, Voided
from robotturn.game.orders import SPARE, Order, Orders, breach, explained, limit
from robotturn.referee import ending
from robotturn.referee.actions import ACTIONS, State

_MILLION = 1_000_000


def resolve(board: Board, orders: Orders) -> Outcome:
    """Plays exactly these orders: a player who has none does nothing."""
    state = State(board)
    order_of_play = sorted(board.players, key=lambda n: draw(board.seed, board.turn, "order", n))
    given = [(name, order) for name in order_of_play for order in orders.get(name, ())]
    _carry_out(state, given, "fire")
    _carry_out(state, given, "attack")
    after_battles(state, given)
    ending.eliminate(state, board.owners(), {})
    return concluded(state, order_of_play, orders)


def after_battles(state: State, given: list[tuple[str, Order]]) -> None:
    for name in state.effectiveness:
        state.tire(name, state.rules.entropy)
    _work(state)
    _carry_out(state, given, "transform")
    _grow(state)
    _carry_out(state, given, "move")
    _carry_out(state, given, "aim")


def concluded(state: State, order_of_play: list[str], orders: Orders) -> Outcome:
    following = state.next_board()
    if result := ending.result(following):
        following = following._replace(result=result)
        state.record(Ended(result.winner, result.reason))
    everyone = {name: tuple(orders.get(name, ())) for name in following.players}
    return Outcome(following, tuple(order_of_play), everyone, tuple(state.events))


def _carry_out(state: State, given: list[tuple[str, Order]], kind: str) -> None:
    most = limit(state.rules, kind)
    used = dict.fromkeys(state.board.players, 0)
    for name, order in given:
        if order.do != kind:
            continue
        reason = _obstacle(state, name, order)
        if not reason:
            reason = SPARE if used[name] == most else ACTIONS[kind](state, name, order)
        if reason:
            why = explained(reason, state.board, name, order)
            state.record(Voided(name, str(order), reason, why))
        else:
            used[name] += 1


def _obstacle(state: State, name: str, order: Order) -> str | None:
    if reason := breach(state.board, state.board.players[name], order, state.protected):
        return reason
    if order.if_captured and (name, order.province) not in state.captured:
        return "not-captured"
    return None if state.owner[order.province] == name else "not-own"


def _work(state: State) -> None:
    rules, board = state.rules, state.board
    for number, aim in state.aim.items():
        owner = state.owner[number]
        if owner is None or aim == "none":
            continue
        workers = board.provinces[number].workers
        if aim == "missiles":
            made = workers // rules.workers_per_missile
            state.missiles[number] = min(state.missiles[number] + made, MAX_COUNT)
        elif aim == "defence":
            if state.defence[number] < rules.max_defence:
                built = round(state.defence[number] + workers * rules.defence_per_worker, 6)
                state.defence[number] = min(built, rules.max_defence)
        elif not board.players[owner].is_robot:
            gained = state.effectiveness[owner] + workers // rules.workers_per_effectiveness
            state.effectiveness[owner] = min(gained, MAX_EFFECTIVENESS)


def _grow(state: State) -> None:
    rules, armies, population = state.rules, state.armies, state.population
    # In whole millionths, since 0.29 * 100 in floats rounds down to 28.
    growth = round(rules.population_growth * _MILLION)
    for number, owner in state.owner.items():
        if owner is None:
            armies[number] = min(armies[number] + rules.neutral_growth, MAX_COUNT)
        elif (people := population[number]) < rules.max_population:
            born = people * growth // _MILLION + rules.population_regrowth
            population[number] = min(people + born, rules.max_population)
