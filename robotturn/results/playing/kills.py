"""Who has the kill, where corrections or a sheet leave the order of the losses open."""

from collections.abc import Mapping, Sequence

from robotturn.game.board import Board
from robotturn.game.faults import Fault
from robotturn.game.words import listing
from robotturn.referee.ending import has_lost_capital
from robotturn.referee.state import State
from robotturn.results.values import Results

_KEY = "eliminated_by"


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
