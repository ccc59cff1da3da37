"""What each province is worth to take, and what stands in the way."""

from collections.abc import Mapping
from typing import NamedTuple

from robotturn.game.board import Province
from robotturn.game.causes import Factor
from robotturn.game.dice import draw
from robotturn.game.distances import distances
from robotturn.game.odds import resistance
from robotturn.robots.planner2 import weights as w
from robotturn.robots.planner2.encirclement import closure
from robotturn.robots.planner2.stance import Stance

_WHIM_STEPS = 1000


class Prize(NamedTuple):
    factors: tuple[float, ...]  # as in PRIZE_FACTORS
    worth: float
    kills: float  # the worth of destroying its defenders
    losses: float  # in taking it
    variance: float  # of those
    opposition: float  # its defenders, as armies of the attacker's effectiveness
    appeal: float  # about 1 for a usual target


PRIZE_FACTORS = (
    Factor.POINTS,
    Factor.LAND,
    Factor.OWNER,
    Factor.POPULATION,
    Factor.DEFENCE,
    Factor.ENCIRCLEMENT,
    Factor.CAPITAL,
    Factor.APPROACH,
    Factor.CONTESTED,
    Factor.INTENT,
    Factor.WHIM,
)


class Prizes(dict[int, Prize]):
    """By province, worked out when first asked for. `changed` stands in for one of the board's
    provinces, to see what a figure of it counts for."""

    def __init__(self, stance: Stance, changed: Province | None = None) -> None:
        self.stance = stance
        self.facts = facts = stance.facts
        self.known = known = facts.board_facts
        self.provinces: Mapping[int, Province] = facts.provinces
        self.owner = known.owner
        if changed:
            self.provinces = {**self.provinces, changed.number: changed}
            self.owner = {**self.owner, changed.number: changed.owner}
        self.enemy_steps = known.steps_from(frozenset(facts.enemies), w.CONTESTED_REACH)
        self.objective_steps = self._objective_steps() if known.has_objectives else {}
        self.rivals = {player.name for player in facts.rival.players} if facts.rival else set()
        self._threats: dict[int, list[tuple[float, int]]] = {}
        self.sector = self._enemy_intent()

    def __missing__(self, number: int) -> Prize:
        facts, stance, province = self.facts, self.stance, self.provinces[number]
        own, future = stance.coefficients, stance.future
        is_enemy = province.owner in facts.enemies
        points, land = self.points(number), self._land()
        taken = (
            stance.outlook.taken_from_rival
            if province.owner in self.rivals
            else stance.outlook.taken_from_enemy
        )
        is_capital = is_enemy and self.known.capitals.get(number) == province.owner
        nearness = w.CONTESTED_REACH - self.enemy_steps.get(number, w.CONTESTED_REACH)
        factors: tuple[float, ...] = (
            points or -self._distraction(),
            land,
            (points + land) * taken * is_enemy,
            stance.outlook.people
            * province.population
            / facts.board.rules.population_per_army
            * future,
            w.GROUND * own.terrain_weight * own.terrain_weight * province.defence * future,
            self.encirclement(number),
            w.CAPITAL * is_capital,
            self._approach(number) * future,
            stance.outlook.contested * min(nearness, w.CONTESTED_REACH - 1) * future,
            stance.outlook.intent * max(-stance.response, 0.0) * (number in self.sector),
            0.0,
        )
        if stance.incompetent:
            factors = (*(0.0 for _ in factors[1:]), w.WHIM * self.mood("target", number))
        worth = 0.0
        for part in factors:
            worth += part
        rate = resistance(facts.board, province) / stance.effectiveness
        losses = province.armies * rate
        variance = losses * (1 + rate)
        if province.owner is not None and number in self.known.unseen:
            variance += losses * losses * w.UNSEEN_DOUBT * w.UNSEEN_DOUBT
        kill = w.BERSERK_KILL if stance.berserk else stance.outlook.kill * future * stance.boldness
        prize = self[number] = Prize(
            factors,
            worth,
            kill * province.armies * (is_enemy and not stance.incompetent),
            losses,
            variance,
            losses / (1 + province.defence),
            max(worth, 0.0) / (2 * w.POINT + w.APPEAL_LOSSES * losses),
        )
        return prize

    def points(self, number: int) -> float:
        if not self.known.has_objectives:
            return 0.0
        share = self.provinces[number].victory_points / self.known.usual_points
        return w.OBJECTIVE * self.stance.focus * share

    def keeping(self, number: int) -> float:
        """What it would lose with this province."""
        capital = w.VETO * (number == self.facts.player.capital)
        return (self.points(number) + self._land()) * 2 * self.stance.guarding + capital

    def threats(self, number: int) -> list[tuple[float, int]]:
        """The garrison that would give each enemy stack an even fight here, with where that stack
        is; the strongest first."""
        if number not in self._threats:
            facts, found = self.facts, []
            holding = facts.player.effectiveness * (1 + self.provinces[number].defence)
            for source in self.known.around[number]:
                if (name := self.owner[source]) is None or name not in facts.enemies:
                    continue
                stack, reach = self.provinces[source], self.known.reach.get(name)
                if number in stack.neighbours if reach is None else (source, number) in reach:
                    skill = facts.board.players[name].effectiveness
                    found.append(((stack.armies + w.REINFORCEMENT) * skill / holding, source))
            self._threats[number] = sorted(found, reverse=True)
        return self._threats[number]

    def danger(self, number: int, garrison: float, taken: frozenset[int]) -> float:
        """From 0 to 1: how easily the enemy could take it, once these are captured."""
        for even, source in self.threats(number):
            if source not in taken:
                return even * even / (even * even + garrison * garrison)
        return 0.0

    def prospects(self, number: int, taken: frozenset[int]) -> float:
        """The appeal of the best target that is left next to it."""
        best = 0.0
        for target in self.facts.targets(number):
            if target not in taken and self[target].appeal > best:
                best = self[target].appeal
        return best

    def mood(self, *choice: object) -> float:
        """Incompetent's, about one choice. It comes from what the player can see, not from dice."""
        facts = self.facts
        drawn = draw(facts.board.turn, facts.player.name, facts.armies, *choice) % _WHIM_STEPS
        return w.LEAST_MOOD + (w.MOST_MOOD - w.LEAST_MOOD) * drawn / _WHIM_STEPS

    def encirclement(self, number: int, after: tuple[int, ...] = ()) -> float:
        keenness = self.stance.coefficients.encirclement_multiplier
        ring = w.RING * keenness * keenness * keenness * self.stance.future
        return ring * closure(self.facts, self.owner, number, after)

    def _land(self) -> float:
        if not self.known.has_objectives:
            return w.POINT
        return w.LAND * self.stance.future / self.stance.focus

    def _distraction(self) -> float:
        """What one that is bent on objectives holds against any other attack."""
        return w.DISTRACTION * max(self.stance.focus - w.WIDE_FOCUS, 0) * self.known.has_objectives

    def _objective_steps(self) -> dict[int, int]:
        friends = self.facts.friends
        wanted = (
            n for n, p in self.provinces.items() if p.victory_points and p.owner not in friends
        )
        return distances(self.known.around, wanted, w.OBJECTIVE_REACH)

    def _approach(self, number: int) -> float:
        if number not in self.objective_steps:
            return 0.0
        pull = w.OBJECTIVE * self.stance.focus
        for _ in range(max(self.objective_steps[number], 1)):
            pull *= w.OBJECTIVE_PULL
        return pull

    def _enemy_intent(self) -> set[int]:
        """For the strongest enemy stack at its border, or one neutral beyond: its own provinces in
        the way; or, if its response is to attack, the stack and the neutral."""
        if not self.stance.response:
            return set()
        found: dict[int, set[int]] = {}
        for province in self.facts.own:
            here = province.number
            for way in (here, *(n for n in self.known.around[here] if self.owner[n] is None)):
                for _, source in self.threats(way):
                    armies = self.provinces[source].armies * (2 if way == here else 1)
                    sector = (source, way) if self.stance.response < 0 else (here,)
                    found.setdefault(armies, set()).update(sector)
        return found[max(found)] if any(found) else set()


def outmatched(danger: float) -> float:
    """0 while a garrison would have the better of the fight, and rising to 1."""
    return max(2 * danger - 1, 0.0)
