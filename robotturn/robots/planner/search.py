"""Finds each stack's good sorties, and the best plan that they make up."""

from collections.abc import Iterator, Sequence

from robotturn.robots.planner.facts import PlayerFacts
from robotturn.robots.planner.prizes import Prizes
from robotturn.robots.planner.sorties import Chain, Scorer, Sortie, Sorties, targets_of
from robotturn.robots.planner.stance import Stance
from robotturn.robots.planner.weights import Weights

_MOST_COMBINATIONS = 2000  # it bounds the search where the rules allow many attacks


class Choice:
    """Each stack's sorties, the best first, and the plan that it chose from them."""

    def __init__(self, scorer: Scorer, options: list[list[Sortie]], chosen: Sorties = ()) -> None:
        self.scorer = scorer
        self.prizes = scorer.prizes
        self.stance = scorer.stance
        self.weights = scorer.weights
        self.facts = scorer.stance.facts
        self.options = options
        self.sorties = [sortie for own in options for sortie in own]
        self.chosen = chosen

    def best(self, given: Sorties = ()) -> Sorties:
        """The best plan that has these sorties."""
        taken = set(targets_of(given))
        busy = {sortie.source for sortie in given}
        stacks = [
            [s for s in options if s.rank > 0 and taken.isdisjoint(s.targets)]
            for options in self.options
            if options and options[0].source not in busy
        ]
        slots = self.stance.slots - sum(len(sortie.targets) for sortie in given)
        found = _combined([options for options in stacks if options], slots, self.stance.weights)
        plan = tuple(sorted((*given, *found), reverse=True))
        return plan or self._worth_making_first()

    def rank(self, plan: Sorties) -> int:
        return sum(sortie.rank for sortie in plan) + (self.scorer.let_off if plan else 0)

    def spares(self) -> Sorties:
        """What its other stacks do in place of attacks that turn out void. None leaves the capital,
        whose moves are ordered as if it had stayed."""
        planned = targets_of(self.chosen)
        if len(planned) < self.stance.slots:
            return ()
        busy = {self.facts.player.capital, *(sortie.source for sortie in self.chosen)}
        taken, found = set(planned), []
        others = (sortie for sortie in self.sorties if sortie.rank > 0)
        for sortie in sorted(others, key=lambda s: -s.rank // len(s.targets)):
            has_room = len(taken) + len(sortie.targets) <= len(planned) + self.stance.weights.spares
            if has_room and sortie.source not in busy and taken.isdisjoint(sortie.targets):
                found.append(sortie)
                busy.add(sortie.source)
                taken |= sortie.targets
        return tuple(found)

    def best_with(self, target: int) -> Sorties | None:
        """None if no sortie that it looked at goes there."""
        going = (s for s in self.sorties if target in s.targets)
        return max((self.best((sortie,)) for sortie in going), key=self.rank, default=None)

    def _worth_making_first(self) -> Sorties:
        best = max(self.sorties, default=None)
        return (best,) if best and self.rank((best,)) > 0 else ()


def choose(stance: Stance, keeps_escort: bool = True) -> Choice:
    """Without its escort is only a what-if, to see whether that is what holds it back."""
    scorer, w, options = scorer_for(stance, keeps_escort), stance.weights, []
    for index, source in enumerate(scorer.free):
        longest = w.longest_sortie if index < w.deep_stacks else 1
        options.append(sorted(_sorties(scorer, source, longest), reverse=True))
    return Choice(scorer, options, Choice(scorer, options).best())


def scorer_for(stance: Stance, keeps_escort: bool = True) -> Scorer:
    prizes = Prizes(stance)
    return Scorer(prizes, _free_armies(prizes, keeps_escort))


def _free_armies(prizes: Prizes, keeps_escort: bool) -> dict[int, int]:
    """What each stack at the front may send, the largest first."""
    facts, stance, w = prizes.facts, prizes.stance, prizes.weights
    if stance.has_head:
        head = facts.provinces[facts.player.head or 0]
        return {head.number: head.armies}
    free: dict[int, int] = {}
    for stack in sorted(facts.own, key=lambda province: -province.armies):
        if not stack.armies or len(free) == w.most_stacks:
            break
        stays = stance.stays(stack)
        if keeps_escort and stack.number == facts.player.capital:
            stays = max(stays, prizes.threats.escort.armies)
        if stack.armies > stays and facts.targets(stack.number):
            free[stack.number] = stack.armies - stays
    # No more stacks than it has attacks can go, so this keeps the reserve whichever they are.
    most = sum(sorted(free.values(), reverse=True)[: stance.slots])
    budget = facts.armies - stance.reserve
    if most > budget:
        free = {number: armies * budget // most for number, armies in free.items()}
    return {number: armies for number, armies in free.items() if armies}


def _sorties(scorer: Scorer, source: int, longest: int) -> Iterator[Sortie]:
    stance = scorer.stance
    beam: list[tuple[Chain, ...]] = [()]
    for _ in range(min(longest, stance.slots)):
        grown = dict.fromkeys(
            more for chains in beam for more in longer(stance.facts, source, chains)
        )
        found = [s for chains in grown if (s := scorer.sortie(source, chains))]
        yield from found
        found.sort(reverse=True)
        beam = [sortie.chains for sortie in found[: stance.weights.beam] if sortie.is_sound]


def longer(
    facts: PlayerFacts, source: int, chains: tuple[Chain, ...]
) -> Iterator[tuple[Chain, ...]]:
    """With one more attack: onward from the end of a chain, or a new chain from the stack."""
    taken = {target for chain in chains for target in chain}
    for index, chain in enumerate(chains):
        for target in facts.targets(chain[-1]):
            if target not in taken:
                yield (*chains[:index], (*chain, target), *chains[index + 1 :])
    for target in facts.targets(source):
        if target not in taken:
            yield tuple(sorted((*chains, (target,))))


def _combined(stacks: Sequence[list[Sortie]], slots: int, w: Weights) -> Sorties:
    """At most one sortie of each stack, with no target twice."""
    slots = min(slots, w.longest_sortie * len(stacks))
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
    for _ in range(_MOST_COMBINATIONS):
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
