"""The strategic layer: aggression, holding a lead, the reserve, enemy intent and the main axis."""

from typing import NamedTuple

from robotturn.game.personalities import Personality
from robotturn.game.words import armies, percent
from robotturn.robots.planner1.province_value import ProvinceValues
from robotturn.robots.player_facts import PlayerFacts

_LAST_TURNS = 5  # time is running out over these
_BOLDNESS = 16.0  # at aggression 1, the losses that halve a province's appeal
_RISK = 0.24  # the chance of failure that a point of aggression accepts
_FULL_RESPONSE = 0.2  # the intent_response that meets the whole of a threat
_DISTANT = 0.6  # the weight of a stack that is still one province away


class Sector(NamedTuple):
    """Where the enemy is heading: its stack, and our province in the way."""

    stack: int
    province: int
    armies: int


class Axis(NamedTuple):
    source: int
    target: int


class Strategy:
    def __init__(self, facts: PlayerFacts, personality: Personality) -> None:
        self.facts = facts
        self.personality = personality
        self.coefficients = personality.coefficients
        self.values = ProvinceValues(facts, personality.coefficients)
        has_plan = not personality.incompetent
        self.aggression = self._aggression()
        self.holding = self._holding() if has_plan else 0.0
        self._keeps_reserve = has_plan and not personality.berserk
        self.reserve = self.reserve_of(facts.armies)
        self.least_odds = self._least_odds()
        self.sector = self._enemy_intent() if has_plan else None
        self._appeals: dict[int, float] = {}
        self.axis = self._main_axis() if has_plan else None

    def _aggression(self) -> float:
        facts, own = self.facts, self.facts.side.strength
        edge = 0.0
        if facts.rival and own > facts.rival.strength:
            edge = own / max(facts.rival.strength, 1) - 1
        if facts.turns_left is not None:
            edge = max(edge, (_LAST_TURNS + 1 - facts.turns_left) / _LAST_TURNS)
        base = 1 + min(edge, 1.0) / 2
        wanted = base * self.coefficients.aggression_multiplier
        return min(wanted, self.coefficients.aggression_ceiling)

    def _holding(self) -> float:
        is_ahead = self.facts.lead + self.coefficients.holding_margin > 0
        return self.coefficients.lead_holding if self.facts.rival and is_ahead else 0.0

    def reserve_of(self, armies: int) -> int:
        """Of the whole army, and of each stack: a reserve far from the fighting is none."""
        millionths = round(self.coefficients.reserve_share * 1_000_000)
        return armies * millionths // 1_000_000 if self._keeps_reserve else 0

    def _least_odds(self) -> float:
        """In whole per cent, so that the figure it gives is the figure it used."""
        risk = min(0.04 + _RISK * self.aggression, 0.6)
        return round(1 - risk / (1 + 0.3 * self.holding), 2)

    @property
    def commitment(self) -> float:
        """The share of the armies that an attack does not need that go with it all the same."""
        return min(1.0, self.aggression / (1 + 0.12 * self.holding))

    def _enemy_intent(self) -> Sector | None:
        """The strongest stack that can attack us, now or after one more capture."""
        facts, around, owner = (
            self.facts,
            self.facts.board_facts.around,
            self.facts.board_facts.owner,
        )
        sector, gravest = None, (0.0, 0)
        for province in facts.own:
            here = province.number
            approaches = [(facts.threat(here), 1.0)]
            approaches += [(facts.threat(n), _DISTANT) for n in around[here] if owner[n] is None]
            for threat, weight in approaches:
                # Not the weakest province: reinforcing it would move the sector every turn.
                gravity = (threat.armies * weight, facts.board_facts.points[here])
                if threat.armies and gravity > gravest:
                    sector, gravest = Sector(threat.source, here, threat.armies), gravity
        return sector

    def response(self, number: int) -> float:
        """Above 0: the share of the enemy's stack to meet in this province of ours.
        Below 0: how much harder to attack this one."""
        sector, strength = self.sector, self.coefficients.intent_response / _FULL_RESPONSE
        if sector is None:
            return 0.0
        if strength > 0:
            return strength if number == sector.province else 0.0
        is_there = number == sector.stack or sector.stack in self.facts.contacts(number)
        return strength if is_there else 0.0

    def appeal(self, target: int) -> float:
        """Worth against cost. The bolder it is, the less the cost counts."""
        if target not in self._appeals:
            worth = self.values.worth(target)
            boldness = 1 + _BOLDNESS * self.aggression * self.aggression
            # A leader would rather not stick its neck out.
            exposure = self.holding * (1 + self.facts.threat(target).even_garrison) / 4
            keenness = 1 - min(self.response(target), 0.0)
            cost = worth.cost + exposure
            self._appeals[target] = keenness * worth.total * boldness / (boldness + cost)
        return self._appeals[target]

    def _main_axis(self) -> Axis | None:
        """The most appealing front, counting where its armies already stand."""
        facts = self.facts
        axis, best = None, 0.0
        for province in facts.own:
            mass = 0.25 + province.armies / max(facts.armies, 1)
            for target in facts.targets(province.number):
                is_enemy = facts.board_facts.owner[target] in facts.enemies
                # A province that a few armies can take is a side show, not an axis.
                fight = min(self.values.worth(target).losses / (province.armies + 1), 1.0)
                score = self.appeal(target) * mass * (1.5 if is_enemy else 1) * (0.2 + fight)
                if score > best:
                    axis, best = Axis(province.number, target), score
        return axis

    def ratio_sought(self, source: int, target: int) -> float:
        """The ratio of forces that it gathers first; 0 off the main axis. The axis takes in every
        attack from its source, and those on its target and the provinces round that."""
        if self.axis is None:
            return 0.0
        start, goal = self.axis
        is_on_axis = source == start or target in (goal, *self.facts.board_facts.around[goal])
        return self.coefficients.main_axis_ratio if is_on_axis else 0.0

    def stance(self) -> str:
        if self.personality.incompetent:
            return "Has no plan"
        if self.personality.berserk:
            return "Drives forward with everything"
        wants = f"wants {percent(self.least_odds)} odds"
        if not self.holding:
            return wants.capitalize()
        lead = self.facts.lead
        score = f"a lead of {lead}" if lead > 0 else f"{-lead} behind" if lead else "level"
        return f"Holds {'' if lead > 0 else 'on when '}{score}, so {wants}"

    def steps(self) -> list[str]:
        facts = self.facts
        steps = [f"{self.stance()}; its aggression is {self.aggression:.2f}."]
        if self.reserve:
            steps.append(f"Keeps at least {self.reserve} of {facts.armies} armies out of attacks.")
        if self.axis:
            steps.append(f"Its main axis runs from {self.axis.source} to {self.axis.target}.")
        if self.sector:
            stack, province, size = self.sector
            steps.append(f"Expects the {armies(size)} in {stack} to head for {province}.")
        return steps
