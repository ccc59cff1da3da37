"""The board as a stand-in must imagine it: its side's report, with guesses for the rest."""

from collections.abc import Iterable
from typing import TypeVar

from robotturn.game.board import Board, Player, Province
from robotturn.game.personalities import AUTO, CLASSIC
from robotturn.referee.fog import SeenProvince, View

Figure = TypeVar("Figure", int, float)

_FIRST_NEUTRAL_ARMIES = 7  # as in a new game; used only when it can see no neutral
_NEUTRAL_FULLNESS = 0.6  # of max_population


def estimated_board(view: View) -> Board:
    """What it cannot see of a neutral is like the neutrals that it can see. What it cannot see
    of another player is like its own provinces away from the front."""
    seen = view.provinces
    own = [p for p in seen.values() if p.population is not None]
    near = [p for p in seen.values() if p.population is None and p.armies is not None]
    hostile = {p.number for p in near if p.owner is not None}
    rear = [p for p in own if hostile.isdisjoint(p.neighbours)] or own
    rules = view.rules
    defence = _middle((p.defence for p in near), 0.0)
    grown = _FIRST_NEUTRAL_ARMIES + rules.neutral_growth * (view.turn - 1)
    neutral = (
        _middle((p.armies for p in near if p.owner is None), grown),
        int(rules.max_population * _NEUTRAL_FULLNESS),
    )
    held = (
        sum(p.armies or 0 for p in rear) // max(len(rear), 1),
        _middle((p.population for p in own), 0),
    )
    provinces = {
        number: _province(p, *(neutral if p.owner is None else held), defence)
        for number, p in seen.items()
    }
    skill = max(player.effectiveness or 0 for player in view.players.values())
    homes = {seen[number].owner: number for number in view.protected}
    players = {
        name: Player(
            name,
            p.kind,
            p.side,
            home=homes.get(name),
            capital=p.capital,
            head=p.head,
            personality=AUTO if p.classic is False else CLASSIC,
            effectiveness=p.effectiveness or skill,
            resigned=bool(p.resigned),
        )
        for name, p in view.players.items()
    }
    return Board(players, provinces, view.turn, turn_limit=view.turn_limit, rules=rules)


def unseen(view: View) -> frozenset[int]:
    return frozenset(number for number, p in view.provinces.items() if p.armies is None)


def _middle(figures: Iterable[Figure | None], default: Figure) -> Figure:
    known = sorted(figure for figure in figures if figure is not None)
    return known[len(known) // 2] if known else default


def _province(p: SeenProvince, armies: int, population: int, defence: float) -> Province:
    return Province(
        p.number,
        p.neighbours,
        p.owner,
        armies if p.armies is None else p.armies,
        population if p.population is None else p.population,
        p.workers or 0,
        p.missiles or 0,
        p.victory_points or 0,
        defence if p.defence is None else p.defence,
        p.aim or "none",
    )
