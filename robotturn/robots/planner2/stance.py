"""What a personality's coefficients come to on this turn."""

from math import sqrt

from robotturn.game.board import Province
from robotturn.game.personalities import Personality
from robotturn.robots.planner2 import weights as w
from robotturn.robots.player_facts import PlayerFacts

_MILLION = 1_000_000


class Stance:
    def __init__(self, facts: PlayerFacts, personality: Personality) -> None:
        self.facts = facts
        self.coefficients = own = personality.coefficients
        self.outlook = w.ROBOT if facts.player.is_robot else w.STAND_IN
        self.berserk = personality.berserk
        self.incompetent = personality.incompetent
        self.has_head = facts.board.has_head(facts.player)
        self.has_brakes = not (self.berserk or self.incompetent)
        self.aggression = min(self._base() * own.aggression_multiplier, own.aggression_ceiling)
        is_holding = facts.rival and self.has_brakes and facts.lead + own.holding_margin > 0
        self.holding = own.lead_holding if is_holding else 0.0
        nerve = self.aggression * self.aggression
        failure = min(w.LEAST_FAILURE + w.FAILURE * nerve * self.aggression, w.MOST_FAILURE)
        self.least_odds = round(1 - failure / (1 + w.HOLDING_CARE * self.holding), 2)
        self.commitment = sqrt(min(1.0, self.aggression)) / (1 + w.HOLDING_THRIFT * self.holding)
        self.reserve = self._share_of(facts.armies)
        left = facts.turns_left
        to_come = 1.0 if left is None else (left - 1) / w.FUTURE_TURNS
        self.future = min(1.0, max(to_come, w.LEAST_FUTURE))
        self.caution = 0.0 if self.berserk else 2 / (1 + nerve)
        self.boldness = max(
            1 + w.BOLDNESS * (min(self.aggression, own.aggression_multiplier) - 1), 0
        )
        self.guarding = (1 + w.HOLDING_GUARD * self.holding) * self.has_brakes
        self.response = own.intent_response / w.FULL_RESPONSE * (not self.incompetent)
        self.focus = self._focus()
        self.slots = 1 if self.has_head else facts.board.rules.max_attacks
        # Reckoned for the middle one of the turn's attacks.
        rules = facts.board.rules
        spent = rules.attack_cost if self.slots > 1 else 0
        self.effectiveness = rules.tired(facts.player.effectiveness, spent)
        self.wear = self._wear()

    def stays(self, stack: Province) -> int:
        """A reserve that is all far from the fighting is none, so each stack keeps a part."""
        if not self.has_brakes:
            return 0
        return max(int(self._share_of(stack.armies) * w.STACK_RESERVE), bool(stack.victory_points))

    def _base(self) -> float:
        facts, edge = self.facts, 0.0
        if facts.rival and not self.incompetent:
            edge = max(edge, facts.side.strength / max(facts.rival.strength, 1) - 1)
        if facts.turns_left is not None and not self.incompetent:
            edge = max(edge, (w.LAST_TURNS + 1 - facts.turns_left) / w.LAST_TURNS)
        return 1 + (w.MOST_AGGRESSION - 1) * min(edge, 1.0)

    def _share_of(self, armies: int) -> int:
        share = round(self.coefficients.reserve_share * _MILLION)
        return armies * share // _MILLION if self.has_brakes else 0

    def _focus(self) -> float:
        """How much objectives outweigh other land: most for one that means to sit on its points,
        and has the nerve to go and get them."""
        own = self.coefficients
        grip = min(own.lead_holding, w.GRIP) + min(max(own.holding_margin, 0), 1)
        nerve = min(own.aggression_multiplier, own.aggression_ceiling, 1)
        if not self.has_brakes:
            return w.BLIND_FOCUS
        keenness = grip * nerve * nerve
        return 1 + w.FOCUS * keenness * keenness

    def _wear(self) -> float:
        """What the effectiveness that one attack costs is worth, where it does not come back."""
        facts, rules = self.facts, self.facts.board.rules
        now = facts.player.effectiveness
        lost = now - rules.tired(now, rules.attack_cost)
        if not facts.player.is_robot:
            lost -= sum(p.workers for p in facts.own) // rules.workers_per_effectiveness
        if lost <= 0 or not self.has_brakes:
            return 0.0
        turns = min((facts.turns_left or w.HORIZON + 1) - 1, w.HORIZON)
        to_come = w.INCOME * len(facts.own) * turns
        wasted = lost / now * (min(facts.armies, w.USUAL_GARRISON * len(facts.own)) + to_come)
        return min(w.EFFECTIVENESS * wasted, w.MOST_WEAR) * self.future * min(self.caution, 1)
