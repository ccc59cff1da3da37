"""The last turn, for a side that would not win by holding. Its stand-ins plan as one, and take the
assaults that are likeliest to win if nobody else attacks. Reserves, nerve and losses no longer
count."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import accumulate, combinations, pairwise
from math import prod, sqrt
from operator import add, mul
from typing import NamedTuple

from robotturn.game.decisions import Decision
from robotturn.game.odds import odds, resistance
from robotturn.game.orders import Order
from robotturn.game.words import percent, standing
from robotturn.robots.planner.attacks import shots
from robotturn.robots.planner.decide import with_army
from robotturn.robots.planner.facts import BoardFacts, PlayerFacts
from robotturn.robots.planner.search import Choice, longer
from robotturn.robots.planner.sorties import Chain, Sortie, Sorties, targets_of
from robotturn.robots.planner.stance import Stance
from robotturn.robots.planner.threats import escort
from robotturn.robots.planner.weights import total

_BEAM = 24  # the sorties of each length that it tries to make longer
_LONGEST = 5
_MOST_HELPERS = 2
_MOST_BRANCHES = 6  # the targets that a fork is chosen from
_STEPS = 8  # of a wave, in summing over its losses
_SAFE = 0.98  # odds that need no help
_UNSEEN = 0.8  # the chance that a player's hidden province is no stronger than it guesses

_MOST_STACKS = 12  # of each colour
_KEPT = 4  # plans of each kind
_GRADES = 16  # of the way to a win, which tell the kinds apart
_MARGIN = 0.001  # the share of its chance that it would give for a usual province's points
_DRAW = 0.02  # the chance to win that a sure draw is worth
_LUCKS = (-1.35, -0.35, 0.35, 1.35)  # four equally likely showings of missiles, in deviations
_HOPELESS = 1e-5
_ESCORT_STAYS = 0.9  # if the side keeps this much of its chance

# The points made up on each side that it must pass; and last, the people's provinces taken.
Gain = tuple[int, ...]


class Battles(dict[int, tuple[int, float]]):
    """By province: its defenders, and the losses in beating them. `skill` is the attacker's."""

    def __init__(self, known: BoardFacts, skill: int) -> None:
        self.known, self._skill = known, skill

    def __missing__(self, number: int) -> tuple[int, float]:
        self.reckon(number, self.known.provinces[number].armies, self._skill)
        return self[number]

    def reckon(self, number: int, defenders: int, skill: int) -> None:
        holding = resistance(self.known.board, self.known.provinces[number])
        self[number] = defenders, defenders * holding / skill

    def odds(self, armies: int, chain: Chain) -> float:
        """No round remembers the last, so battles in a row are much as one."""
        defenders = sum(self[target][0] for target in chain)
        return odds(armies, defenders, defenders, self.losses(chain))

    def is_guess(self, number: int) -> bool:
        return number in self.known.unseen and self.known.owner[number] is not None

    def losses(self, chain: Chain) -> float:
        return total(self[target][1] for target in chain)


class Assault(NamedTuple):
    """A sortie. One that is a single chain may have stacks that first wear down one of its
    targets, or else fork in two from its end."""

    sortie: Sortie
    helpers: Sorties = ()
    fork: Sortie | None = None

    def by_colour(self, known: BoardFacts) -> Iterator[tuple[str, Sortie]]:
        """In the order of attack."""
        for sortie in (*self.helpers, self.sortie):
            yield known.owner[sortie.source] or "", sortie
        if self.fork:
            yield known.owner[self.sortie.source] or "", self.fork

    def chances(self, battles: Battles) -> Iterator[tuple[Chain, list[float]]]:
        """That each chain gets as far as each of its targets. A fork is told as a longer chain."""
        for chain, armies in zip(self.sortie.chains, self.sortie.sent, strict=True):
            chances = [self._reaching(chain[: n + 1], armies, battles) for n in range(len(chain))]
            if self.fork:
                (first, second), (detached, _) = self.fork.chains, self.fork.sent
                spur = battles.odds(detached, first)
                chances += [
                    min(chances[-1] * spur, battles.odds(armies, chain + first)),
                    spur * battles.odds(armies - detached, chain + second),
                ]
                chain += first + second
            trust = accumulate((_UNSEEN if battles.is_guess(n) else 1.0 for n in chain), mul)
            yield chain, list(accumulate(map(mul, chances, trust), min))

    def chance(self, battles: Battles) -> float:
        """That it takes every target."""
        return prod(chances[-1] for _, chances in self.chances(battles))

    def _reaching(self, chain: Chain, armies: int, battles: Battles) -> float:
        """Waves against one province are as one, but only the wave that wins can go on."""
        if not self.helpers or (gate := self.helpers[0].chains[0][0]) not in chain:
            return battles.odds(armies, chain)
        waves, at = [helper.sent[0] for helper in self.helpers], chain.index(gate)
        together, onward = battles.odds(armies + sum(waves), chain), chain[at + 1 :]
        if not battles.losses(onward):
            return together
        waves.append(max(armies - round(battles.losses(chain[:at])), 0))
        has_ally = any(len(helper.targets) > 1 for helper in self.helpers)
        orders = (waves, waves[::-1]) if has_ally else (waves,)  # the order of play is drawn
        chance = total(_through(order, gate, onward, battles) for order in orders) / len(orders)
        return min(chance, together)


def _through(waves: list[int], gate: int, onward: Chain, battles: Battles) -> float:
    """That a wave takes the gate with enough left to go on, summed over what the gate may cost."""
    chance, spent = 0.0, 0
    for wave in waves:
        for low, high in pairwise(spent + wave * step // _STEPS for step in range(_STEPS + 1)):
            costs_that = battles.odds(high, (gate,)) - battles.odds(low, (gate,))
            chance += costs_that * battles.odds(spent + wave - (low + high) // 2, onward)
        spent += wave
    return chance


def assaults(
    stance: Stance, source: int, stacks: Mapping[int, int], battles: Battles
) -> Iterator[tuple[Assault, float]]:
    """Each with its chance. `stacks` are the armies that each of its side's provinces may send."""
    points = battles.known.points
    beam: list[tuple[Chain, ...]] = [()]
    for _ in range(min(stance.slots, _LONGEST)):
        hopes = {}
        for chains in sorted({more for was in beam for more in longer(stance.facts, source, was)}):
            if len(chains) > stacks[source]:
                continue
            alone = Assault(_shared_out(source, chains, stacks[source], battles))
            chance = alone.chance(battles)
            hopes[chains] = chance * (1 + sum(points[n] for n in alone.sortie.targets))
            yield alone, chance
            if len(chains) == 1:
                helped = _with_help(alone.sortie, stacks, battles) if chance < _SAFE else ()
                for other in (*helped, *_forks(stance, alone.sortie, battles)):
                    yield other, other.chance(battles)
        beam = nlargest(_BEAM, hopes, key=hopes.__getitem__)


def _with_help(sortie: Sortie, stacks: Mapping[int, int], battles: Battles) -> Iterator[Assault]:
    """Against the hardest target that other stacks border. Only the colour that captures can go
    on, so an ally orders the rest of the chain too."""
    known, (chain,) = battles.known, sortie.chains
    beside = {t: [n for n in known.gates(t) if n in stacks and n != sortie.source] for t in chain}
    gate = max(chain, key=lambda target: battles.losses((target,)) * bool(beside[target]))
    helpers: Sorties = ()
    for number in nlargest(_MOST_HELPERS, beside[gate], key=stacks.__getitem__):
        is_ally = known.owner[number] != known.owner[sortie.source]
        way = chain[chain.index(gate) :] if is_ally else (gate,)
        helpers += (Sortie.unscored(number, (way,), (stacks[number],)),)
        yield Assault(sortie, helpers)


def _forks(stance: Stance, sortie: Sortie, battles: Battles) -> Iterator[Assault]:
    """The easier branch is sent its share first, and the harder all that are left."""
    (chain,), points = sortie.chains, battles.known.points
    left = sortie.sent[0] - round(battles.losses(chain))
    if left < 2 or len(chain) + 2 > stance.slots:
        return
    beyond = (n for n in stance.facts.targets(chain[-1]) if points[n] and n not in chain)
    for first, second in combinations(nlargest(_MOST_BRANCHES, beyond, key=points.__getitem__), 2):
        fork = _shared_out(chain[-1], ((first,), (second,)), left, battles)
        yield Assault(sortie, fork=fork._replace(chains=fork.chains[::-1], sent=fork.sent[::-1]))


def _shared_out(source: int, chains: tuple[Chain, ...], armies: int, battles: Battles) -> Sortie:
    """The hardest chain first. Each gets its losses, and a part of the rest by how they vary."""
    chains = tuple(sorted(chains, key=battles.losses, reverse=True))
    losses = [battles.losses(chain) for chain in chains]
    free, needed = armies - len(chains), total(losses)
    if not needed:
        shares = [free / len(chains)] * len(chains)
    elif needed >= free:
        shares = [free * loss / needed for loss in losses]
    else:
        over = (free - needed) / total(map(sqrt, losses))
        shares = [loss + over * sqrt(loss) for loss in losses]
    rest = [1 + int(share) for share in shares[1:]]
    return Sortie.unscored(source, chains, (armies - sum(rest), *rest))


class LastChance(NamedTuple):
    chance: float  # to win
    draw: float  # the chance to end level, or better
    sorties: dict[str, Sorties]  # by colour, in the order of attack
    shots: dict[str, list[Order]]  # of every colour that planned
    leader: str
    lead: int  # 0 or less

    @property
    def worth(self) -> float:
        return max(self.chance, _DRAW * self.draw)

    def decision(self, usual: Choice) -> Decision:
        """A colour that has no attack in the plan makes its usual ones."""
        colour = usual.facts.player.name
        if colour not in self.sorties:
            return with_army(usual, self.shots[colour])
        score, aim = standing(self.lead, self.leader), f"win: {percent(self.chance)}"
        if self.worth > self.chance:
            score, aim = f"{score}, and can hardly win", f"draw: {percent(self.draw)}"
        reason = (
            f"On the last turn its side is {score}, so it takes the plan that is likeliest to "
            f"{aim}, as it reckons from its report, if nobody else attacks."
        )
        all_out = Choice(usual.scorer, usual.options, self.sorties[colour])
        return with_army(all_out, self.shots[colour])._replace(reason=reason)


class _Plan(NamedTuple):
    chance: float  # that it takes every target
    gain: Gain  # if it does
    assaults: tuple[Assault, ...] = ()
    places: frozenset[int] = frozenset()  # its stacks and its targets
    attackers: tuple[str, ...] = ()  # the colour of each attack


def last_chance(stances: Sequence[Stance]) -> LastChance | None:
    """`stances` are those of one side's stand-ins. None if it leads, or no plan would help."""
    goal = _Goal(stances[0].facts, attacks=sum(stance.slots for stance in stances))
    if not goal.is_in_reach:
        return None
    stacks = {p.number: p.armies for stance in stances for p in stance.facts.own}
    escorted = stacks | {
        capital: stacks[capital] - escort(stance, next_turn=False).armies
        for stance in stances
        if (capital := stance.facts.player.capital) in stacks
    }
    best = _likeliest_to_win(goal, stances, stacks)
    by_holding = _HOPELESS if goal.gaps[0] else _DRAW
    if not best or best.worth <= by_holding:
        return None
    guarded = _likeliest_to_win(goal, stances, escorted) if escorted != stacks else None
    return guarded if guarded and guarded.worth >= _ESCORT_STAYS * best.worth else best


class _Goal:
    """To pass each side that is not behind it, or to put all the other people out."""

    def __init__(self, facts: PlayerFacts, attacks: int) -> None:
        self.known = known = facts.board_facts
        own, contenders = facts.side, facts.board.contenders()
        others = (known.sides[side] for side in contenders if side != own.name)
        ahead = (camp for camp in others if camp.points >= own.points)
        self.leaders = sorted(ahead, key=lambda camp: -camp.points)
        self.gaps = [camp.points - own.points for camp in self.leaders]
        self.nothing: Gain = (0,) * (len(self.leaders) + 1)
        people = facts.enemies.intersection(camp.name for camp in known.humans)
        land = {province.number for name in people for province in known.owned[name]}
        can_clear = facts.board.rules.last_side_wins and len(land) <= attacks
        self._last_land = land if can_clear else set()
        most = 2 * sum(nlargest(attacks, known.points.values()))
        is_needed = own.name in contenders and bool(self.leaders)
        self.is_in_reach = is_needed and (can_clear or most >= self.gaps[0])

    def gain(self, number: int) -> Gain:
        side, points = self.known.board.side_in(number), self.known.points[number]
        made_up = (2 * points if camp.name == side else points for camp in self.leaders)
        return *made_up, int(number in self._last_land)

    def is_met(self, gain: Gain) -> bool:
        has_passed = all(made > gap for made, gap in zip(gain, self.gaps, strict=False))
        return has_passed or 0 < len(self._last_land) == gain[-1]

    def is_no_loss(self, gain: Gain) -> bool:
        is_level = all(made >= gap for made, gap in zip(gain, self.gaps, strict=False))
        return is_level or self.is_met(gain)

    def grade(self, gain: Gain) -> tuple[int, int, int]:
        """Coarse where points are many, so that few plans need be kept."""
        grain = max(self.gaps[0] // _GRADES, int(self.known.usual_points) // 2, 1)
        result = self.is_met(gain) + self.is_no_loss(gain)
        return result, min(gain[0] // grain, 3 * _GRADES), gain[-1]


def _likeliest_to_win(
    goal: _Goal, stances: Sequence[Stance], stacks: Mapping[int, int]
) -> LastChance | None:
    """Stack by stack, it keeps the surest few ways to each gain, and then weighs the best."""
    stacks = {number: armies for number, armies in stacks.items() if armies > 0}
    plans = [_Plan(1.0, goal.nothing)]
    for stance in stances:
        facts, battles = stance.facts, Battles(goal.known, stance.effectiveness)
        front = (p.number for p in facts.own if p.number in stacks and facts.targets(p.number))
        for source in nlargest(_MOST_STACKS, front, key=stacks.__getitem__):
            found = _useful(goal, assaults(stance, source, stacks, battles))
            longer = _joined(plans, _surest(goal, found, facts.player.name), stance.slots)
            plans = _surest(goal, [*plans, *longer], facts.player.name)
    weighed = (_weighed(goal, stances, plan) for plan in plans if goal.is_no_loss(plan.gain))
    return max(weighed, key=lambda found: found[0], default=(0, None))[1]


def _useful(goal: _Goal, found: Iterable[tuple[Assault, float]]) -> Iterator[_Plan]:
    """Each as a plan by itself, if all its chains end in a gain."""
    for assault, chance in found:
        if assault.fork or all(any(goal.gain(chain[-1])) for chain in assault.sortie.chains):
            sorties = list(assault.by_colour(goal.known))
            targets = frozenset(target for _, sortie in sorties for target in sortie.targets)
            gain = tuple(map(sum, zip(*map(goal.gain, targets), strict=True)))
            places = targets.union(sortie.source for _, sortie in sorties)
            attackers = tuple(colour for colour, sortie in sorties for _ in sortie.targets)
            yield _Plan(chance, gain, (assault,), places, attackers)


def _joined(plans: list[_Plan], options: list[_Plan], slots: int) -> Iterator[_Plan]:
    for option in options:
        fitting = [plan for plan in plans if plan.places.isdisjoint(option.places)]
        for colour, count in Counter(option.attackers).items():
            fitting = [plan for plan in fitting if plan.attackers.count(colour) + count <= slots]
        for plan in fitting:
            yield _Plan(
                plan.chance * option.chance,
                _sum(plan.gain, option.gain),
                plan.assaults + option.assaults,
                plan.places | option.places,
                plan.attackers + option.attackers,
            )


def _surest(goal: _Goal, plans: Iterable[_Plan], colour: str) -> list[_Plan]:
    """A few for each grade of gain, and each number of this colour's attacks."""
    kinds, grades = defaultdict(list), {}
    for plan in sorted(plans, key=lambda plan: (-plan.chance, len(plan.attackers))):
        if plan.gain not in grades:
            grades[plan.gain] = goal.grade(plan.gain)
        kinds[grades[plan.gain], plan.attackers.count(colour)].append(plan)
    return [plan for kind in kinds.values() for plan in kind[:_KEPT]]


def _weighed(goal: _Goal, stances: Sequence[Stance], plan: _Plan) -> tuple[float, LastChance]:
    """With its missiles, and with every way in which it could win though a battle is lost."""
    made = [each for assault in plan.assaults for each in assault.by_colour(goal.known)]
    sorties = {colour: tuple(s for name, s in made if name == colour) for colour, _ in made}
    fired, every = {}, tuple(sortie for _, sortie in made)
    for stance in stances:
        colour = stance.facts.player.name
        fired[colour] = shots(stance, sorties.get(colour, ()), every)
    missiles = Counter[int]()
    for shot in (shot for orders in fired.values() for shot in orders):
        missiles[shot.to] += shot.amount
    lucks = _LUCKS if plan.places.intersection(missiles) else (0,)
    outcomes = [
        (gain, share / len(lucks))
        for luck in lucks
        for gain, share in _outcomes(goal, plan, _as_fought(stances[0], sorties, missiles, luck))
    ]
    chance = total(share for gain, share in outcomes if goal.is_met(gain))
    draw = total(share for gain, share in outcomes if goal.is_no_loss(gain))
    margin = total(share * gain[0] for gain, share in outcomes) / goal.known.usual_points
    found = LastChance(chance, draw, sorties, fired, goal.leaders[0].name, -goal.gaps[0])
    return round(found.worth * (1 + _MARGIN * margin), 9), found


def _as_fought(
    stance: Stance, sorties: Mapping[str, Sorties], missiles: Counter[int], luck: float
) -> Battles:
    """After the missiles, and with the effectiveness that is left for each attack."""
    known = stance.facts.board_facts
    rules, battles = known.board.rules, Battles(known, stance.effectiveness)
    for colour, plan in sorties.items():
        for made, target in enumerate(targets_of(plan)):
            skill = rules.tired(known.board.players[colour].effectiveness, rules.attack_cost * made)
            usual = missiles[target] * rules.missile_hit_chance
            hits = max(round(usual + luck * sqrt(usual * (1 - rules.missile_hit_chance))), 0)
            battles.reckon(target, max(known.provinces[target].armies - hits, 0), skill)
    return battles


def _outcomes(goal: _Goal, plan: _Plan, battles: Battles) -> Iterable[tuple[Gain, float]]:
    """Each gain that it may end with, and the chance."""
    outcomes = {goal.nothing: 1.0}
    for chain, chances in (each for assault in plan.assaults for each in assault.chances(battles)):
        gains = accumulate(map(goal.gain, chain), _sum, initial=goal.nothing)
        before, outcomes = outcomes, defaultdict(float)
        for more, got, went_on in zip(gains, [1.0, *chances], [*chances, 0.0], strict=True):
            for gain, share in before.items():
                outcomes[_sum(gain, more)] += share * (got - went_on)
    return outcomes.items()


def _sum(gain: Gain, more: Gain) -> Gain:
    return tuple(map(add, gain, more))
