"""Finds each stack's good sorties, and the best plan that they make up."""

from collections.abc import Iterator, Sequence
from math import ceil

from robotturn.robots.planner2 import weights as w
from robotturn.robots.planner2.prizes import Prizes
from robotturn.robots.planner2.sorties import Chain, Scorer, Sortie

Sorties = tuple[Sortie, ...]


class Search:
    def __init__(self, prizes: Prizes) -> None:
        self.prizes = prizes
        self.facts = prizes.facts
        self.slots = prizes.stance.slots
        spare = self._spare()
        self.scorer = Scorer(prizes, spare, main_force=next(iter(spare), 0))
        self.options = [
            sorted(self._sorties(source, w.LONGEST_SORTIE if index < w.DEEP_STACKS else 1))[::-1]
            for index, source in enumerate(spare)
        ]
        self.chosen = self.best()

    def best(self, without: frozenset[int] = frozenset(), given: Sorties = ()) -> Sorties:
        """The best plan that has these sorties, and attacks none of those provinces."""
        taken = without.union(*(sortie.targets for sortie in given))
        busy = {sortie.source for sortie in given}
        stacks = [
            [s for s in options if s.rank > 0 and taken.isdisjoint(s.targets)]
            for options in self.options
            if options and options[0].source not in busy
        ]
        slots = self.slots - sum(len(sortie.targets) for sortie in given)
        found = _combined([options for options in stacks if options], slots)
        return tuple(sorted((*given, *found), reverse=True))

    def best_with(self, target: int, without: frozenset[int] = frozenset()) -> Sorties | None:
        """None if no sortie that it looked at goes there."""
        leading = []
        for options in self.options:
            going = [s for s in options if target in s.targets and without.isdisjoint(s.targets)]
            leading += going
        plans = (self.best(without, (sortie,)) for sortie in leading)
        return max(plans, key=rank_of, default=None)

    def _spare(self) -> dict[int, int]:
        """What each stack at the front may send, the largest first."""
        facts, stance = self.facts, self.prizes.stance
        if stance.has_head:
            head = facts.provinces[facts.player.head or 0]
            return {head.number: head.armies}
        free: dict[int, int] = {}
        for stack in sorted(facts.own, key=lambda province: -province.armies):
            if not stack.armies or len(free) == w.MOST_STACKS:
                break
            stays = stance.stays(stack)
            if stack.number == facts.player.capital:
                threats = self.prizes.threats(stack.number)
                stays = max(stays, ceil(w.CAPITAL_GUARD * threats[0][0]) if threats else 1)
            if stack.armies > stays and facts.targets(stack.number):
                free[stack.number] = stack.armies - stays
        # No more stacks than it has attacks can go, so this keeps the reserve whichever they are.
        most = sum(sorted(free.values(), reverse=True)[: self.slots])
        budget = facts.armies - stance.reserve
        if most > budget:
            free = {number: armies * budget // most for number, armies in free.items()}
        return {number: armies for number, armies in free.items() if armies}

    def _sorties(self, source: int, longest: int) -> Iterator[Sortie]:
        beam: list[tuple[Chain, ...]] = [()]
        for _ in range(min(longest, self.slots)):
            grown = dict.fromkeys(
                longer for chains in beam for longer in self.longer(source, chains)
            )
            found = [s for chains in grown if (s := self.scorer.sortie(source, chains))]
            yield from found
            found.sort(reverse=True)
            sound = (sortie for sortie in found[: w.BEAM] if is_sound(sortie))
            beam = [sortie.chains for sortie in sound]

    def longer(self, source: int, chains: tuple[Chain, ...]) -> Iterator[tuple[Chain, ...]]:
        """With one more attack: onward from the end of a chain, or a new chain from the stack."""
        taken = {target for chain in chains for target in chain}
        for index, chain in enumerate(chains):
            for target in self.facts.targets(chain[-1]):
                if target not in taken:
                    yield (*chains[:index], (*chain, target), *chains[index + 1 :])
        for target in self.facts.targets(source):
            if target not in taken:
                yield tuple(sorted((*chains, (target,))))


def is_sound(sortie: Sortie) -> bool:
    return min(sortie.costs) > -w.VETO


def rank_of(plan: Sorties) -> int:
    return sum(sortie.rank for sortie in plan)


def targets_of(plan: Sorties) -> list[int]:
    """In the order of attack."""
    return [target for sortie in plan for chain in sortie.chains for target in chain]


def _combined(stacks: Sequence[list[Sortie]], slots: int) -> Sorties:
    """At most one sortie of each stack, with no target twice."""
    slots = min(slots, w.LONGEST_SORTIE * len(stacks))
    # The most that the stacks from each one on could add with so many slots, clashes aside.
    bounds = [[0] * (slots + 1)]
    for options in reversed(stacks):
        later, tops = bounds[0], {len(s.targets): s.rank for s in reversed(options)}
        row = [
            max([later[left], *(top + later[left - n] for n, top in tops.items() if n <= left)])
            for left in range(slots + 1)
        ]
        bounds.insert(0, row)
    best: tuple[int, Sorties] = 0, ()
    waiting: list[tuple[int, int, int, Sorties, frozenset[int]]] = [(0, slots, 0, (), frozenset())]
    for _ in range(w.MOST_COMBINATIONS):
        if not waiting:
            break
        index, left, rank, plan, taken = waiting.pop()
        if rank > best[0]:
            best = rank, plan
        if rank + bounds[index][left] <= best[0]:
            continue
        later = bounds[index + 1]
        ways = [(rank + later[left], (index + 1, left, rank, plan, taken))]
        for sortie in stacks[index]:
            rest, total = left - len(sortie.targets), rank + sortie.rank
            if rest >= 0 and total + later[rest] > best[0] and taken.isdisjoint(sortie.targets):
                way = index + 1, rest, total, (*plan, sortie), taken | sortie.targets
                ways.append((total + later[rest], way))
        waiting += (way for _, way in sorted(ways, key=lambda way: way[0]))
    return best[1]
