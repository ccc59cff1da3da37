"""Fair homes: never adjacent, spread out, and with two exits where the map allows."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush

from robotturn.game.board import Province, touching
from robotturn.game.dice import Dice
from robotturn.game.distances import distances, regions
from robotturn.game.faults import Refused

_TRIES = 24
_EFFORT = 200_000  # provinces times seats, over all tries; big maps need few


def mainland(land: Mapping[int, Province], homes: Sequence[int] = ()) -> Mapping[int, Province]:
    """Where all can reach each other: the part of the map that has these homes, or the largest."""
    parts = regions({number: province.neighbours for number, province in land.items()})
    if len(parts) == 1:
        return land
    part = max(parts, key=lambda part: (not part.isdisjoint(homes[:1]), len(part), -min(part)))
    if cut_off := [home for home in homes if home not in part]:
        told = f"the homes {homes[0]} and {cut_off[0]} cannot both be reached from each other"
        raise Refused(f"--home: {told}; choose others, or give the map a border between them")
    return {
        number: p._replace(neighbours=tuple(n for n in p.neighbours if n in part))
        for number, p in land.items()
        if number in part
    }


class Seating:
    def __init__(
        self, provinces: Mapping[int, Province], dice: Dice, placed: Sequence[int] = ()
    ) -> None:
        self.provinces = provinces
        self.dice = dice
        self.placed = placed  # the homes that are there already
        self.around = touching(provinces)

    def homes(self, seats: int) -> list[int] | None:
        """The fairest of several tries; None if there is no room."""
        everywhere = list(self.provinces)
        roomy = [n for n in everywhere if len(self.provinces[n].neighbours) >= 2]
        tries = max(1, min(_TRIES, _EFFORT // (seats * len(everywhere))))
        for sites in (roomy, everywhere):
            for place in (self._spread, self._packed):
                found = [homes for _ in range(tries) if len(homes := place(sites, seats)) == seats]
                if found:
                    return max(found, key=self._fairness)
        return None

    def room(self, homes: list[int]) -> dict[int, float]:
        """How many provinces each home is nearest to; those in between are shared."""
        shares = dict.fromkeys(homes, 0.0)
        far = distances(self.around, homes)
        nearest: dict[int, set[int]] = {}
        for number, steps in far.items():
            nearer = [nearest[other] for other in self.around[number] if far[other] < steps]
            nearest[number] = set().union(*nearer) if steps else {number}
            for home in nearest[number]:
                shares[home] += 1 / len(nearest[number])
        return shares

    def _spread(self, sites: list[int], seats: int) -> list[int]:
        """Each home as far as can be from those before it."""
        gaps = dict.fromkeys(self.provinces, len(self.provinces) + 1)
        homes = list(self.placed)
        for home in homes:
            self._narrow(gaps, home)
        ranked = enumerate(self.dice.shuffled(sites))
        queue = sorted((-gaps[n], rank, n) for rank, n in ranked if gaps[n] > 1)
        while queue and len(homes) < seats:
            gap, rank, site = heappop(queue)
            if gaps[site] == -gap:
                homes.append(site)
                self._narrow(gaps, site)
            elif gaps[site] > 1:
                heappush(queue, (-gaps[site], rank, site))
        return homes

    def _narrow(self, gaps: dict[int, int], home: int) -> None:
        """Goes out from a new home only as far as it is the nearest."""
        gaps[home] = 0
        reached = [home]
        for number in reached:
            for other in self.around[number]:
                if gaps[other] > gaps[number] + 1:
                    gaps[other] = gaps[number] + 1
                    reached.append(other)

    def _packed(self, sites: list[int], seats: int) -> list[int]:
        """For a tight map: each home where it rules out fewest others."""
        barred = {number for home in self.placed for number in (home, *self.around[home])}
        sites = [site for site in sites if site not in barred]
        ranks = {site: rank for rank, site in enumerate(self.dice.shuffled(sites))}
        free = {site: sum(other in ranks for other in self.around[site]) for site in ranks}
        queue = sorted((crowd, ranks[site], site) for site, crowd in free.items())
        homes = list(self.placed)
        while queue and len(homes) < seats:
            crowd, _, home = heappop(queue)
            if free.get(home) != crowd:
                continue
            homes.append(home)
            for gone in [n for n in (home, *self.around[home]) if free.pop(n, None) is not None]:
                for other in filter(free.__contains__, self.around[gone]):
                    free[other] -= 1
                    heappush(queue, (free[other], ranks[other], other))
        return homes

    def _fairness(self, homes: list[int]) -> tuple[int, float]:
        # Three borders apart is enough: beyond that, equal room matters more.
        beside = [number for home in homes for number in self.around[home]]
        apart = 3 if len(set(beside)) == len(beside) else 2
        shares = self.room(homes).values()
        return apart, round(min(shares) / max(shares), 6)
