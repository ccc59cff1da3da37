"""What one stack could take with all its armies, alone or with others' help, and how likely."""

from collections.abc import Iterator, Mapping
from heapq import nlargest
from itertools import accumulate, combinations, pairwise
from math import prod, sqrt
from operator import mul
from typing import NamedTuple

from robotturn.game.odds import odds, resistance
from robotturn.robots.planner.factors import total
from robotturn.robots.planner.facts import BoardFacts
from robotturn.robots.planner.search import longer
from robotturn.robots.planner.sorties import Chain, Sortie, Sorties
from robotturn.robots.planner.stance import Stance

_BEAM = 24  # the sorties of each length that it tries to make longer
_LONGEST = 5
_MOST_HELPERS = 2
_MOST_BRANCHES = 6  # the targets that a fork is chosen from
_STEPS = 8  # of a wave, in summing over its losses
_SAFE = 0.98  # odds that need no help
_UNSEEN = 0.8  # the chance that a player's hidden province is no stronger than it guesses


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
    beside = {
        t: [
            n
            for n in known.around[t]
            if n in stacks and n != sortie.source and t in known.borders[n]
        ]
        for t in chain
    }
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
