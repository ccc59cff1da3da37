"""Plays a turn from its results. The referee's own phases do all that the results leave open; the
moderator's corrections, kills and changes of seat are applied after them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from robotturn.game.board import MAX_COUNT, MAX_EFFECTIVENESS, Board, Player, Province
from robotturn.game.events import Beheaded, Outcome
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders
from robotturn.game.words import figure, listing
from robotturn.referee import ending
from robotturn.referee.actions import State
from robotturn.referee.ending import has_lost_capital
from robotturn.referee.phases import after_battles, concluded
from robotturn.results.playing.fights import Fights
from robotturn.results.values import NOWHERE, SEAT, Results, Step

_KEY = "eliminated_by"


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


def corrected(played: State, results: Results, faults: list[Fault]) -> State:
    board = played.next_board()._replace(turn=played.board.turn)
    provinces, players = dict(board.provinces), dict(board.players)
    last_lost = dict(played.last_lost)
    for number, keys in results.provinces.items():
        was = provinces[number]
        provinces[number] = was._replace(**_values(was, keys, results, faults))
        if was.owner not in (None, provinces[number].owner):
            last_lost[was.owner or ""] = number
    for name, keys in results.players.items():
        own = {key: value for key, value in keys.items() if key != SEAT}
        players[name] = players[name]._replace(**_values(players[name], own, results, faults))
    new = board._replace(provinces=provinces, players=players)
    held = new.holdings() if results.players else {}
    for name in (name for name in results.players if players[name].is_robot):
        lack = results.fault(name, "personality", "a classic robot needs a head")
        had_one = board.has_head(board.players[name])
        faults += _head_faults(new, name, held.get(name, []), results, None if had_one else lack)
    state = State(new)
    state.events, state.last_lost = played.events, last_lost
    for name, head in played.heads.items():
        if name not in state.heads and players[name].head == head and board.has_head(players[name]):
            state.record(Beheaded(name, head, "lost-head"))
    return state


def _values(
    was: Province | Player, keys: Mapping[str, Any], results: Results, faults: list[Fault]
) -> dict[str, Any]:
    values = dict(keys)
    for key, step in keys.items():
        if isinstance(step, Step):
            low, high = (1, MAX_EFFECTIVENESS) if key == "effectiveness" else (0, MAX_COUNT)
            values[key] = round(getattr(was, key) + step.by, 6)
            if not low <= values[key] <= high:
                told = f"{key} would go from {figure(getattr(was, key))} to {figure(values[key])}"
                limit = f"below {low}" if values[key] < low else f"above {high:,}"
                subject = was.number if isinstance(was, Province) else was.name
                faults.append(results.fault(subject, key, f"{told}, and cannot be {limit}"))
    return values


def _head_faults(
    board: Board, name: str, held: list[int], results: Results, lack: Fault | None
) -> Iterator[Fault]:
    """A head that cannot be would leave its robot headless for good. `lack` is the fault if it is
    given none, for one that had no need of a head until now."""
    robot, keys = board.players[name], results.players.get(name, {})
    if keys.get("head") and not board.has_head(robot):
        yield results.fault(name, "head", f"it plays {robot.personality}, which has no head")
    elif keys.get("head") not in (None, *held):
        told = f"it does not own {keys['head']} after the turn, so that cannot be its head"
        yield results.fault(name, "head", told)
    elif lack and held and board.has_head(robot) and "head" not in keys:
        choices = f"with one of its provinces ({listing(held, 'or', most=40)}), or with none"
        yield lack._replace(message=f"{lack.message}; add '{name}: head {held[0]}' {choices}")


def settle_kills(
    state: State,
    before: Board,
    losses: Mapping[str, Sequence[int]],
    results: Results,
    faults: list[Fault],
) -> dict[str, str | None]:
    """The killers that the moderator has named. `losses` are the provinces that each player may
    have lost last."""
    named = {name: keys[_KEY] for name, keys in results.players.items() if _KEY in keys}
    were_in, are_in = before.owners(), set(state.owner.values())
    for name in state.board.players:
        if name in were_in and has_lost_capital(state, name):
            continue
        if name in are_in and named.get(name):
            told = "it still owns a province after the turn, so it is not eliminated"
            faults.append(results.fault(name, _KEY, told))
        elif name in were_in and name not in are_in:
            takers = {state.owner[number]: number for number in sorted(losses[name])}
            if name not in named and len(takers) > 1:
                faults.append(_question(name, takers))
            state.last_lost[name] = takers.get(named.get(name), min(takers.values()))
    faults += (results.fault(n, _KEY, "it cannot kill itself") for n in named if named[n] == n)
    return named


def _question(name: str, takers: Mapping[str | None, int]) -> Fault:
    lost = listing(f"{number} to {taker or 'neutral'}" for taker, number in takers.items())
    return Fault(
        f"{name} is out, having lost {lost}. The kill goes with the last of those; add one of:",
        excerpt="\n".join(f"{name}: {_KEY} {taker or 'none'}" for taker in takers),
    )


def with_seats_taken(board: Board, results: Results) -> Board:
    """For the next turn's board, whose ending is already judged. Raises Refused."""
    lines = {name: keys[SEAT] for name, keys in results.players.items() if SEAT in keys}
    sides = {board.players[name].side: name for name in lines}
    if faults := list(_misplaced(board, results, sides)):
        raise Refused(*faults)
    if not lines or board.result:
        return board
    robots = {
        colour.name: _robot(colour, lines[sides[colour.side]], results)
        for colour in board.players.values()
        if colour.side in sides
    }
    seated = board._replace(players={**board.players, **robots})
    if not (left := seated.sides_left()):
        told = "no person would be left in the game; to end it, give the board a result"
        raise Refused(results.fault(next(iter(lines)), SEAT, told))
    held = seated.holdings()
    for name in robots:
        line = results.places.get((sides[board.players[name].side], SEAT), NOWHERE)
        lack = line._replace(message=f"as a robot, {name} needs a head")
        faults += _head_faults(seated, name, held.get(name, []), results, lack)
    if faults:
        raise Refused(*faults)
    if len(left) == 1 < len(seated.human_sides()):
        # The others are out, so the last person would win by the next turn, for no deed.
        seated = seated._replace(rules=seated.rules._replace(last_side_wins=False))
    return seated


def _robot(colour: Player, personality: str, results: Results) -> Player:
    head = results.players.get(colour.name, {}).get("head")
    vacant = colour._replace(side=colour.name, stand_in=None, resigned=False)
    return vacant._replace(kind="robot", personality=personality, head=head)


def _misplaced(board: Board, results: Results, sides: Mapping[str, str]) -> Iterator[Fault]:
    for name, keys in results.players.items():
        player = board.players[name]
        if player.side not in sides:
            if "head" in keys and not player.is_robot:
                yield results.fault(name, "head", "head is not for a human")
        elif SEAT in keys and keys[SEAT] != results.players[sides[player.side]][SEAT]:
            told = f"all of side {player.side} goes to robots of one kind; keep one such line"
            yield results.fault(name, SEAT, told)
        elif keys.get("stand_in"):
            yield results.fault(name, "stand_in", "it becomes a robot, which has no stand_in")
