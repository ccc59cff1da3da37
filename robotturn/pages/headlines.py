"""The top of a report: what was gained and lost, who has fallen, and the score."""

from collections.abc import Iterator

from robotturn.game.events import Fallen
from robotturn.game.words import counted
from robotturn.referee.fog import View
from robotturn.render.page import Line, titled

_MOST_NAMED = 30


def headlines(view: View) -> Iterator[Line]:
    if view.result:
        yield Line(f"The game is over: {view.result}. Nothing is hidden now.", "bold green")
    yield from map(Line, _gains_and_losses(view))
    yield from (Line(news, "bold yellow") for news in _fallen(view))
    yield Line(f"Score: {_score(view)}.{_turn_limit(view)}")


def _gains_and_losses(view: View) -> Iterator[str]:
    if view.earlier_owners is None:
        return
    gained, lost = [], []
    for number, province in view.provinces.items():
        was = view.earlier_owners.get(number)
        was_own = view.side_of(was) == view.side
        if view.is_own(province) and not was_own:
            gained.append(f"{titled(province)} from {was or 'neutral'}")
        elif was_own and not view.is_own(province):
            lost.append(f"{titled(province)} to {province.owner or 'neutral'}")
    yield f"Gained (net): {_each(gained)}."
    yield f"Lost (net): {_each(lost)}."


def _each(changes: list[str]) -> str:
    """A name may end in a number, or hold a comma."""
    more = [f"and {len(changes) - _MOST_NAMED} more"] if changes[_MOST_NAMED:] else []
    return "; ".join(changes[:_MOST_NAMED] + more) or "nothing"


def _fallen(view: View) -> Iterator[str]:
    """A side may be named like its first colour, and outlive it."""
    in_play = {player.side for player in view.players.values() if not player.eliminated}
    names = (event.player for event in view.events if isinstance(event, Fallen))
    for player in (view.players[name] for name in names if name in view.players):
        if player.side == view.side and player.side in in_play:
            yield f"Your colour {player.name} is eliminated. You play on."
        elif player.side in in_play:
            yield f"{player.side}'s colour {player.name} is eliminated. The side plays on."
        elif player.side != view.side:
            yield f"{player.name} is eliminated."
    if view.side not in in_play:
        yield "You are eliminated, and have no more orders to give."


def _score(view: View) -> str:
    points = view.points()
    sides = dict.fromkeys(player.side for player in view.players.values() if player.kind == "human")
    ranked = sorted(sides, key=lambda side: -points[side])
    out = {p.side: ", but has resigned and cannot win" for p in view.players.values() if p.resigned}
    return "; ".join(f"{s} has {counted(points[s], 'point')}{out.get(s, '')}" for s in ranked)


def _turn_limit(view: View) -> str:
    if view.result or not view.turn_limit:
        return ""
    is_last = view.turn == view.turn_limit
    return " This is the last turn." if is_last else f" The last turn is turn {view.turn_limit}."
