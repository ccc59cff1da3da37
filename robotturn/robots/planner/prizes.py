"""What each province is worth to take or to keep, and what stands in the way."""

from typing import NamedTuple

from robotturn.game.board import Province
from robotturn.game.distances import rings
from robotturn.game.odds import resistance
from robotturn.robots.planner.stance import Stance
from robotturn.robots.planner.threats import Threats
from robotturn.robots.planner.weights import Gains, total

_LARGEST_POCKET = 12  # provinces; a larger group is not cut off


class Prize(NamedTuple):
    gains: Gains
    worth: float  # their total
    kills: float  # the worth of destroying its defenders
    losses: float  # in taking it
    variance: float  # of those
    opposition: float  # its defenders, as armies of the attacker's effectiveness
    appeal: float  # about 1 for a usual target


class Prizes(dict[int, Prize]):
    """By province, worked out when first asked for."""

    def __init__(self, stance: Stance) -> None:
        self.stance = stance
        self.weights = stance.weights
        self.facts = facts = stance.facts
        self.known = known = facts.board_facts
        self.provinces = facts.provinces
        self.owner = known.owner
        self.threats = Threats(stance)
        self._keeping: dict[int, float] = {}

    def __missing__(self, number: int) -> Prize:
        stance, w, province = self.stance, self.weights, self.provinces[number]
        gains = self._gains(province)
        worth = total(gains)
        rate = resistance(self.facts.board, province) / stance.effectiveness
        losses = province.armies * rate
        variance = losses * (1 + rate)
        if province.owner is not None and number in self.known.unseen:
            variance += losses * losses * w.unseen_doubt * w.unseen_doubt
        kill = w.kill * stance.future * stance.boldness + w.berserk_kill
        prize = self[number] = Prize(
            gains,
            worth,
            kills=kill * province.armies if province.owner in self.facts.enemies else 0.0,
            losses=losses,
            variance=variance,
            opposition=losses / (1 + province.defence),
            appeal=max(worth, 0.0) / (w.usual_prize + w.appeal_losses * losses),
        )
        return prize

    def keeping(self, number: int) -> float:
        """What it would lose with this province."""
        if number not in self._keeping:
            w, is_capital = self.weights, number == self.facts.player.capital
            worth = (self._points(number) + self._land()) * w.keeping * self.stance.guarding
            self._keeping[number] = worth + w.own_capital * is_capital
        return self._keeping[number]

    def prospects(self, number: int, taken: frozenset[int]) -> float:
        """The appeal of the best target that is left next to it."""
        best = 0.0
        for target in self.facts.targets(number):
            if target not in taken and self[target].appeal > best:
                best = self[target].appeal
        return best

    def closure(self, number: int, after: tuple[int, ...] = ()) -> float:
        """1 if taking `number`, after those others, closes a ring; less if it only narrows one."""
        gone, best = {number, *after}, 0.0
        for enemy in self.known.around[number]:
            if self.owner[enemy] in self.facts.enemies and enemy not in gone:
                ways = self.ways_out(enemy, gone)
                if not ways or self._is_cut_off(enemy, number, gone):
                    return 1.0
                best = max(best, self.weights.ring_begun / ways)
        return best

    def ways_out(self, enemy: int, gone: set[int]) -> int:
        owner, friends = self.owner, self.facts.friends
        return sum(owner[n] not in friends for n in self.known.around[enemy] if n not in gone)

    def _is_cut_off(self, enemy: int, link: int, gone: set[int]) -> bool:
        """Whether it is then in a small group, apart from others that `link` joined it to."""
        around, owner = self.known.around, self.owner
        name = owner[enemy]
        if owner[link] != name:
            return False
        others = {n for n in around[link] if owner[n] == name and n != enemy} - gone
        group = [enemy]
        for member in group:
            if not others or len(group) > _LARGEST_POCKET:
                return False
            for other in around[member]:
                if owner[other] == name and other not in gone and other not in group:
                    group.append(other)
                    others.discard(other)
        return bool(others)

    def _gains(self, province: Province) -> Gains:
        facts, stance, w, number = self.facts, self.stance, self.weights, province.number
        terrain, future = stance.coefficients.terrain_weight, stance.future
        is_enemy = province.owner in facts.enemies
        is_capital = is_enemy and self.known.capitals.get(number) == province.owner
        points, land = self._points(number), self._land()
        setback = w.taken_from_rival if province.owner in facts.rivals else w.taken_from_enemy
        per_army = facts.board.rules.population_per_army
        is_hot = stance.response < 0 and number in self.threats.sector
        return Gains(
            points=points or -self._distraction(),
            land=land,
            owner=(points + land) * setback if is_enemy else 0.0,
            population=w.people * province.population / per_army * future,
            defence=w.ground * terrain * terrain * province.defence * future * stance.high_ground,
            encirclement=stance.ring * self.closure(number),
            capital=w.capital if is_capital else 0.0,
            last_province=self._knockout(province) if is_enemy else 0.0,
            approach=self._approach(number) * future,
            contested=w.contested * self._nearness_to_enemy(number) * future,
            intent=w.intent * -stance.response if is_hot else 0.0,
            whim=w.whim * stance.mood("target", number) if w.whim else 0.0,
        )

    def _knockout(self, province: Province) -> float:
        if province.number == self.stance.winning_capture:
            return self.weights.victory
        held = self.known.owned[province.owner or ""]
        is_last = len(held) == 1 and held[0].number == province.number
        return self.weights.last_province * self.stance.future if is_last else 0.0

    def _points(self, number: int) -> float:
        if not self.known.has_objectives:
            return 0.0
        share = self.provinces[number].victory_points / self.known.usual_points
        return self.weights.objective * self.stance.focus * share

    def _land(self) -> float:
        if not self.known.has_objectives:
            return self.weights.point
        return self.weights.land * self.stance.future / self.stance.focus

    def _distraction(self) -> float:
        """What one that is bent on objectives holds against any other attack."""
        if not self.known.has_objectives:
            return 0.0
        return self.weights.distraction * max(self.stance.focus - self.weights.wide_focus, 0)

    def _nearness_to_enemy(self, number: int) -> int:
        reach = self.weights.contested_reach
        steps = self.known.steps_from(self.facts.enemies, reach).get(number, reach)
        return reach - max(steps, 1)

    def _approach(self, number: int) -> float:
        """The pull of the nearest objective that its side does not hold."""
        if not self.known.has_objectives:
            return 0.0
        w = self.weights
        for steps, ring in enumerate(rings(self.known.around, [number], w.objective_reach)):
            if any(map(self.is_wanted, ring)):
                pull = w.objective * self.stance.focus
                for _ in range(max(steps, 1)):
                    pull *= w.objective_pull
                return pull
        return 0.0

    def is_wanted(self, number: int) -> bool:
        province = self.provinces[number]
        return province.victory_points > 0 and province.owner not in self.facts.friends
