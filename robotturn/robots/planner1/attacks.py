"""The tactical layer's attacks: chosen and sized by their odds."""

from collections.abc import Callable, Mapping
from heapq import heappop, heappush
from math import ceil, sqrt

from robotturn.game.decisions import Prospect
from robotturn.game.dice import Dice
from robotturn.game.odds import odds, resistance
from robotturn.game.orders import Order
from robotturn.game.words import figure, listing, percent
from robotturn.robots.planner1.strategy import Strategy

_SAFETY = 2.0  # standard deviations of its losses that an attack brings along, if it can
_KEEN_ODDS = 0.1  # the odds given up where it means to attack the enemy's stack harder
_NEVER_BELOW = 0.3
_FLEETING = 0.75  # the worth lost by a capture that cannot be held at all
_BIG_STACK = 5.0

# Given a province and what is attacked from it: the armies that stay.
Guard = Callable[[int, int], int]


class Attack:
    """`parent` is the attack that must first capture this one's source."""

    def __init__(self, source: int, target: int, parent: "Attack | None") -> None:
        self.source = source
        self.target = target
        self.parent = parent
        self.root: int = parent.root if parent else source
        self.has_onward = False
        self.after: list[int] = []  # the targets that had first call on its armies
        self.armies = 0
        self.defenders = 0
        self.effectiveness = 0
        self.resistance = 1.0
        self.odds = 0.0

    @property
    def losses(self) -> float:
        return self.defenders * self.resistance / self.effectiveness

    @property
    def survivors(self) -> int:
        return max(1, self.armies - round(self.losses))

    @property
    def chance(self) -> float:
        """That it is made, and wins."""
        return self.odds * (self.parent.chance if self.parent else 1.0)

    def reckon(self, armies: int) -> None:
        self.armies = armies
        self.odds = odds(armies, self.defenders, self.effectiveness, self.resistance)

    def order(self) -> Order:
        onward = self.parent is not None
        return Order("attack", self.source, self.target, self.armies, if_captured=onward)


class Offensive:
    """Takes the best attack that is left until the slots or the armies run out."""

    def __init__(self, strategy: Strategy, guard: Guard, hits: Mapping[int, int]) -> None:
        self.strategy = strategy
        self.facts = facts = strategy.facts
        self.guard = guard
        self.hits = hits
        self.attacks: list[Attack] = []
        self.taken: set[int] = set()
        self.garrisons = {province.number: province.armies for province in facts.own}
        self.budget = facts.armies - strategy.reserve
        self.refusals: dict[tuple[int, int], tuple[Attack, str]] = {}
        self._queue: list[tuple[float, int, int, Attack]] = []
        for province in facts.own:
            if province.armies:
                self._offer(province.number, None)
        self._choose()
        if strategy.personality.berserk:
            self._drive_forward()
        self._commit_the_rest()

    @property
    def _has_slot(self) -> bool:
        return len(self.attacks) < self.facts.board.rules.max_attacks

    def _offer(self, source: int, parent: Attack | None) -> None:
        for target in self.facts.targets(source):
            self._queue_up(Attack(source, target, parent))

    def _queue_up(self, attack: Attack) -> None:
        if score := self._score(attack):
            heappush(self._queue, (-score, attack.target, attack.source, attack))

    def _choose(self) -> None:
        while self._queue and self._has_slot:
            queued, _, _, attack = heappop(self._queue)
            # Earlier choices may have taken its armies, so it is scored again.
            score = self._score(attack)
            if score == -queued:
                self._launch(attack, min(attack.armies, self._enough(attack)))
                self._offer(attack.target, attack)
            elif score:
                heappush(self._queue, (-score, attack.target, attack.source, attack))
        for _, _, _, attack in self._queue:
            if self._score(attack):
                self._refuse(attack, "slots")

    def _reckon(self, attack: Attack) -> Attack:
        """As the next attack of the turn, with all that it could have."""
        facts = self.facts
        target, rules = facts.provinces[attack.target], facts.board.rules
        spent = rules.attack_cost * len(self.attacks)
        attack.effectiveness = rules.tired(facts.player.effectiveness, spent)
        attack.resistance = resistance(facts.board, target)
        attack.defenders = target.armies - self.hits.get(attack.target, 0)
        attack.reckon(self._available(attack))
        return attack

    def _score(self, attack: Attack) -> float:
        """0 if it is turned down."""
        strategy = self.strategy
        if attack.target in self.taken or (attack.parent and attack.parent.has_onward):
            return 0.0
        self._reckon(attack)
        appeal = strategy.appeal(attack.target)
        if not appeal:
            return self._refuse(attack, "contact")
        if attack.chance < self.least_odds(attack):
            return self._refuse(attack, "odds")
        if attack.armies < self._mass(attack):
            return self._refuse(attack, "ratio")
        if strategy.personality.incompetent:
            return whim(strategy, "target", attack.source, attack.target)
        return appeal * attack.chance * self._hold_factor(attack) * self._big_stack_bonus(attack)

    def _hold_factor(self, attack: Attack) -> float:
        """Less than 1 for a capture that the enemy could take straight back."""
        even_garrison = self.facts.threat(attack.target).even_garrison
        if self.facts.turns_left == 1 or attack.survivors >= even_garrison:
            return 1.0
        return 1 - _FLEETING * (1 - attack.survivors / even_garrison)

    def _big_stack_bonus(self, attack: Attack) -> float:
        """Slots are scarcer than armies, so a big stack has first call on them."""
        return 1 + _BIG_STACK * sqrt(attack.armies / max(self.facts.armies, 1))

    def least_odds(self, attack: Attack) -> float:
        if self.strategy.personality.incompetent:
            mood = whim(self.strategy, "nerve", attack.source, attack.target)
            return round(min(self.strategy.least_odds * mood, 0.99), 2)
        keenness = min(self.strategy.response(attack.target), 0.0)
        return max(round(self.strategy.least_odds + _KEEN_ODDS * keenness, 2), _NEVER_BELOW)

    def is_reckless(self, attack: Attack) -> bool:
        return attack.chance < self.least_odds(attack) or attack.armies < self._mass(attack)

    def _refuse(self, attack: Attack, cause: str) -> float:
        attack.after = [made.target for made in self.attacks if made.source == attack.source]
        self.refusals[attack.source, attack.target] = attack, cause
        return 0.0

    def _spare(self, attack: Attack) -> int:
        """What the province at the start of this attack's chain can still send."""
        first = attack
        while first.parent:
            first = first.parent
        reserve = self.strategy.reserve_of(self.facts.provinces[first.source].armies)
        staying = max(reserve, self.guard(first.source, first.target))
        return max(0, min(self.garrisons[first.source] - staying, self.budget))

    def _available(self, attack: Attack) -> int:
        if attack.parent is None:
            return self._spare(attack)
        arriving = attack.parent.survivors + self._spare(attack)
        return max(0, arriving - self.guard(attack.source, attack.target))

    def _mass(self, attack: Attack) -> int:
        """The armies that make the ratio of forces which it seeks there."""
        ratio = self.strategy.ratio_sought(attack.root, attack.target)
        return ceil(round(ratio * self._opposition(attack), 6))

    def _opposition(self, attack: Attack) -> float:
        """The defenders, counted in armies of the attacker's effectiveness."""
        ground = 1 + self.facts.provinces[attack.target].defence
        return attack.losses / ground

    def _enough(self, attack: Attack) -> int:
        spread = sqrt(attack.losses * (1 + attack.resistance / attack.effectiveness))
        enough = max(ceil(attack.losses + _SAFETY * spread) + 1, self._mass(attack))
        wanted = self.least_odds(attack) / (attack.parent.chance if attack.parent else 1.0)
        figures = attack.defenders, attack.effectiveness, attack.resistance
        while enough < attack.armies and odds(enough, *figures) < wanted:
            enough += 1 + enough // 10
        return enough

    def _launch(self, attack: Attack, armies: int) -> None:
        if attack.parent is None:
            attack.armies = 0
            self._reinforce(attack, armies)
        else:
            there = attack.parent.survivors - self.guard(attack.source, attack.target)
            self._reinforce(attack.parent, max(0, armies - there))
            attack.parent.has_onward = True
            attack.reckon(max(armies, there))
        self.attacks.append(attack)
        self.taken.add(attack.target)

    def _reinforce(self, attack: Attack, armies: int) -> None:
        """Sends more armies from the start of the chain, all the way to this attack."""
        self.garrisons[attack.root] -= armies
        self.budget -= armies
        link: Attack | None = attack
        while link:
            link.reckon(link.armies + armies)
            link = link.parent

    def _drive_forward(self) -> None:
        """Berserk: every stack that is still at the front goes too, whatever the odds."""
        busy = {attack.root for attack in self.attacks}
        for stack in sorted(self.facts.own, key=lambda province: -province.armies):
            if self._has_slot and stack.number not in busy:
                targets = self.facts.targets(stack.number)
                options = [self._reckon(Attack(stack.number, target, None)) for target in targets]
                options = [attack for attack in options if attack.armies]
                if options:
                    best = max(options, key=lambda a: (a.target not in self.taken, a.odds))
                    self._launch(best, best.armies)

    def _commit_the_rest(self) -> None:
        strategy = self.strategy
        leading: dict[int, Attack] = {}
        for attack in self.attacks:
            if attack.root not in leading or attack.parent is leading[attack.root]:
                leading[attack.root] = attack
        for attack in leading.values():
            share = strategy.commitment
            if strategy.personality.berserk:
                share = 1.0
            elif strategy.personality.incompetent:
                share = min(1.0, whim(strategy, "size", attack.source))
            self._reinforce(attack, int(self._spare(attack) * share))

    def prospect(self, attack: Attack) -> Prospect:
        estimated = attack.parent is not None or attack.target in self.hits
        figures = attack.armies, attack.defenders, attack.odds
        return Prospect(attack.source, attack.target, *figures, estimated)

    def turned_down(self) -> list[tuple[Attack, str]]:
        """The attacks that it did not make, the nearest misses first."""
        left = [entry for entry in self.refusals.values() if entry[0].target not in self.taken]
        return sorted(left, key=lambda entry: (-entry[0].chance, entry[0].target, entry[0].source))

    def objection(self, attack: Attack, cause: str) -> str:
        if cause == "contact":
            return "that borders the enemy, and it avoids contact"
        after = f"after the attack on {listing(attack.after)}, " if attack.after else ""
        if not attack.armies:
            return f"{after}the armies in {attack.source} stay as its guard or reserve"
        figures = f"{after}{attack.armies} against {attack.defenders}"
        if cause == "ratio":
            return f"{figures} is {self.ratio(attack)}"
        if cause == "odds":
            wanted = self.least_odds(attack)
            both = " with the battle before it" if attack.parent else ""
            here = "" if wanted == self.strategy.least_odds else f", and here it wants {wanted:.0%}"
            return f"{figures} has only {percent(min(attack.chance, wanted - 0.01))}{both}{here}"
        return f"{figures} has {percent(attack.odds)}, but no attack slot is left for it"

    def ratio(self, attack: Attack) -> str:
        """Empty where no ratio is sought. Rounded down, so that a miss never reads as a hit."""
        sought = self.strategy.ratio_sought(attack.root, attack.target)
        if not sought or not attack.defenders:
            return ""
        tenths = int(round(10 * attack.armies / self._opposition(attack), 6))
        return f"a force ratio of {figure(tenths / 10)}, and it seeks {figure(sought)}"


def whim(strategy: Strategy, *choice: object) -> float:
    """Incompetent's mood about one choice, from 0.2 to 1.8. These are not the battle's dice."""
    board, player = strategy.facts.board, strategy.facts.player
    return 0.2 + 1.6 * Dice(board.seed, board.turn, "whim", player.name, *choice).roll()
