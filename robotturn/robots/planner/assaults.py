"""What one stack could take with all its armies, alone or with others' help, and how likely."""

from collections.abc import Iterator, Mapping
from heapq import nlargest
from math import prod, sqrt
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

    def losses(self, chain: Chain) -> float:
        return total(self[target][1] for target in chain)


class Assault(NamedTuple):
    """A sortie, and the stacks that first wear down one of its targets."""

    sortie: Sortie
    helpers: Sorties = ()

    def chances(self, battles: Battles) -> Iterator[tuple[Chain, list[float]]]:
        """That each chain gets as far as each of its targets."""
        known, wave = battles.known, sum(helper.sent[0] for helper in self.helpers)
        for chain, armies in zip(self.sortie.chains, self.sortie.sent, strict=True):
            chances, trust, too_soon = [1.0], 1.0, 0.0
            for step, target in enumerate(chain, 1):
                if battles[target][0]:
                    trust, too_soon = trust * (1 - too_soon), 0.0
                if wave and target == self.helpers[0].chains[0][0]:
                    # If a first wave wins by itself, the rest stay behind. An ally may come second.
                    has_ally = any(len(helper.targets) > 1 for helper in self.helpers)
                    alone = battles.odds(armies, chain[:step]) if has_ally else 0.0
                    armies, too_soon = armies + wave, max(battles.odds(wave, (target,)), alone)
                if target in known.unseen and known.owner[target]:
                    trust *= _UNSEEN
                chances.append(min(trust * battles.odds(armies, chain[:step]), chances[-1]))
            yield chain, chances[1:]

    def chance(self, battles: Battles) -> float:
        """That it takes every target."""
        return prod(chances[-1] for _, chances in self.chances(battles))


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
            if chance < _SAFE and len(chains) == 1:
                for helped in _with_help(alone.sortie, stacks, battles.known):
                    yield helped, helped.chance(battles)
        beam = nlargest(_BEAM, hopes, key=hopes.__getitem__)


def _with_help(sortie: Sortie, stacks: Mapping[int, int], known: BoardFacts) -> Iterator[Assault]:
    """Only the colour that captures can go on, so an ally orders the rest of the chain too."""
    (chain,) = sortie.chains
    for step, target in enumerate(chain):
        beside = (
            number
            for number in known.around[target]
            if number in stacks and number != sortie.source and target in known.borders[number]
        )
        helpers: Sorties = ()
        for number in nlargest(_MOST_HELPERS, beside, key=stacks.__getitem__):
            is_ally = known.owner[number] != known.owner[sortie.source]
            way = chain[step:] if is_ally else (target,)
            helpers += (Sortie.unscored(number, (way,), (stacks[number],)),)
            yield Assault(sortie, helpers)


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
