"""What a personality's coefficients and switches come to on this turn."""

from math import sqrt

from robotturn.game.board import Province
from robotturn.game.dice import draw
from robotturn.game.personalities import Coefficients, Personality
from robotturn.robots.planner.facts import PlayerFacts
from robotturn.robots.planner.weights import ROBOT, STAND_IN, Weights

_MILLION = 1_000_000
_MOODS = 1000
_FUSSIEST = 0.994  # the most that a mood asks of the odds


class Stance:
    def __init__(self, facts: PlayerFacts, personality: Personality) -> None:
        self.facts = facts
        weights = ROBOT if facts.player.is_robot else STAND_IN
        self.weights, self.coefficients = w, own = _switched(weights, personality)
        self.has_head = facts.board.has_head(facts.player)
        self.aggression = min(self._base() * own.aggression_multiplier, own.aggression_ceiling)
        is_holding = facts.rival and facts.lead + own.holding_margin > 0
        self.holding = own.lead_holding if is_holding else 0.0
        self.reserve = self._reserve_of(facts.armies)
        self.future = self._future()
        self.caution = w.caution / (1 + self.aggression * self.aggression)
        by_nature = min(self.aggression, own.aggression_multiplier)
        self.boldness = max(1 + w.boldness * (by_nature - 1), 0)
        self.guarding = 1 + w.holding_guard * self.holding
        self.response = own.intent_response / w.full_response
        keenness = self._keenness()
        self.focus = w.least_focus + w.focus * keenness * keenness
        self.occupation = w.occupation * max(keenness - w.usual_keenness, 0) * self.future
        rings = own.encirclement_multiplier
        self.ring = w.ring * rings * rings * rings * self.future
        self.frontal = w.frontal * max(rings - 1, 0) * self.future
        self.high_ground = 1 + w.high_ground * max(own.terrain_weight - 1, 0)
        rules = facts.board.rules
        self.slots = 1 if self.has_head else rules.max_attacks
        # Reckoned for the middle one of the turn's attacks.
        spent = rules.attack_cost if self.slots > 1 else 0
        self.effectiveness = rules.tired(facts.player.effectiveness, spent)
        self.wear = self._wear()
        self.plenty = 1 + w.plenty * self._superiority()
        self._least_odds = self._usual_odds()
        self.winning_capture = self._winning_capture() if w.victory else None
        is_last_chance = facts.turns_left == 1 and facts.lead <= 0
        is_in_reach = self.winning_capture is not None and facts.adjoins(self.winning_capture)
        # It gathers no ratio when waiting would miss the game's last chance.
        self.main_axis_ratio = 0.0 if is_last_chance or is_in_reach else own.main_axis_ratio

    def least_odds(self, target: int) -> float:
        if self.weights.whim:
            return min(self._least_odds * self.mood("nerve", target), _FUSSIEST)
        known = self.facts.board_facts
        if target in known.unseen and known.owner[target] is not None:
            return max(self._least_odds, self.weights.unseen_odds)
        return self._least_odds

    def commitment(self, source: int) -> float:
        """The share of a stack's unneeded armies that goes along with its attacks."""
        w = self.weights
        if self.has_head or w.berserk_drive:
            return 1.0
        if w.whim:
            return min(self.mood("size", source), 1.0)
        share = sqrt(min(1.0, self.aggression)) / (1 + w.holding_thrift * self.holding)
        share -= w.holding_back * max(w.wholehearted - self.aggression, 0)
        return max(share, 0.0)

    def stays(self, stack: Province) -> int:
        """A reserve that is all far from the fighting is none, so each stack keeps a part."""
        part = int(self._reserve_of(stack.armies) * self.weights.stack_reserve)
        return max(part, self.sentries(stack))

    def hits(self, source: int) -> int:
        """What the stack's own missiles are reckoned to kill, in the first province it attacks."""
        facts, rules = self.facts, self.facts.board.rules
        if facts.player.is_robot or rules.max_fires < self.slots:
            return 0
        return int(facts.provinces[source].missiles * rules.missile_hit_chance)

    def sentries(self, province: Province) -> int:
        return self.weights.sentry if province.victory_points else 0

    def leaving(self, capture: int) -> float:
        """What it holds against any army going on from a province that it has just taken."""
        return self.occupation if self.facts.board_facts.points[capture] else 0.0

    def mood(self, *choice: object) -> float:
        """Incompetent's, about one choice. It comes from what the player can see, not from dice."""
        facts, w = self.facts, self.weights
        drawn = draw(facts.board.turn, facts.player.name, facts.armies, *choice) % _MOODS
        return w.least_mood + (w.most_mood - w.least_mood) * drawn / _MOODS

    def _base(self) -> float:
        facts, w, edge = self.facts, self.weights, 0.0
        if facts.rival:
            edge = max(edge, facts.side.strength / max(facts.rival.strength, 1) - 1)
        if facts.turns_left is not None:
            edge = max(edge, (w.last_turns + 1 - facts.turns_left) / w.last_turns)
        return 1 + (w.most_aggression - 1) * min(edge, 1.0)

    def _winning_capture(self) -> int | None:
        """The province, if there is only one, that the other people still hold."""
        known = self.facts.board_facts
        people = [name for name in self.facts.enemies if not known.board.players[name].is_robot]
        if len(people) == 1 and len(known.owned[people[0]]) == 1:
            return known.owned[people[0]][0].number
        return None

    def _superiority(self) -> float:
        """By how many times its strength passes that of the strongest enemy that it borders."""
        facts = self.facts
        strengths = [camp.strength for camp in facts.camps if facts.borders(camp)]
        return max(facts.side.strength / max(*strengths, 1) - 1, 0) if strengths else 0.0

    def _usual_odds(self) -> float:
        w, nerve = self.weights, self.aggression * self.aggression
        failure = min(w.least_failure + w.failure * nerve * self.aggression, w.most_failure)
        return round(1 - failure / (1 + w.holding_care * self.holding), 2)

    def _future(self) -> float:
        """How much still counts of all that pays only in later turns."""
        left, w = self.facts.turns_left, self.weights
        to_come = 1.0 if left is None else (left - 1) / w.future_turns
        return min(1.0, max(to_come, w.least_future))

    def _reserve_of(self, armies: int) -> int:
        return armies * round(self.coefficients.reserve_share * _MILLION) // _MILLION

    def _keenness(self) -> float:
        """For points: most in one that means to sit on them, and has the nerve to go and get
        them."""
        own, w = self.coefficients, self.weights
        sitting = min(own.lead_holding, w.keenest_holding) + min(max(own.holding_margin, 0), 1)
        nerve = min(own.aggression_multiplier, own.aggression_ceiling, 1)
        return sitting * nerve * nerve

    def _wear(self) -> float:
        """What the effectiveness that one attack costs is worth, where it does not come back."""
        facts, rules, w = self.facts, self.facts.board.rules, self.weights
        now = facts.player.effectiveness
        lost = now - rules.tired(now, rules.attack_cost)
        if not facts.player.is_robot:
            lost -= sum(p.workers for p in facts.own) // rules.workers_per_effectiveness
        if lost <= 0:
            return 0.0
        turns = min((facts.turns_left or w.horizon + 1) - 1, w.horizon)
        to_come = w.income * len(facts.own) * turns
        wasted = lost / now * (min(facts.armies, w.usual_garrison * len(facts.own)) + to_come)
        return min(w.wear * wasted, w.most_wear) * self.future * min(self.caution, 1)


def _switched(weights: Weights, personality: Personality) -> tuple[Weights, Coefficients]:
    """The weights and coefficients that this personality really plays with. A switch turns
    routines off, by setting their weights to nothing, and has a few weights of its own."""
    own = personality.coefficients
    if personality.berserk or personality.incompetent:
        weights = _heedless(weights)
        own = own._replace(reserve_share=0, main_axis_ratio=0, lead_holding=0)
    if personality.berserk:
        # Even one that would never withdraw leaves its post to go forward.
        weights, own = _berserk(weights), own._replace(withdraw_willingness=1)
    else:
        weights = weights._replace(berserk_kill=0, berserk_loss=0, berserk_drive=0)
    if personality.incompetent:
        return _incompetent(weights), own._replace(intent_response=0, encirclement_multiplier=0)
    return weights._replace(whim=0), own


def _heedless(weights: Weights) -> Weights:
    """Neither looks after its armies, its effectiveness or its land, apart from a capital."""
    return weights._replace(
        loss=0,
        wear=0,
        keeping=0,
        caught=0,
        standing=0,
        feeding=0,
        sentry=0,
        move=0,
        move_share=0,
        least_focus=weights.blind_focus,
    )


def _berserk(weights: Weights) -> Weights:
    """It attacks whatever the odds, with all that it has."""
    return weights._replace(
        kill=0,
        caution=0,
        daring=0,
        missed=weights.berserk_missed,
        least_failure=1,
        most_failure=1,
        unseen_odds=0,
    )


def _incompetent(weights: Weights) -> Weights:
    """It sees nothing in a target but its whim, and reads neither the score nor the clock."""
    return weights._replace(
        point=0,
        land=0,
        objective=0,
        people=0,
        ground=0,
        capital=0,
        last_province=0,
        victory=0,
        contested=0,
        kill=0,
        position=0,
        most_aggression=1,
        most_moves=weights.aimless_moves,
        spares=0,
    )
