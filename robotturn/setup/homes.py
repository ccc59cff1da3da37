"""Fair homes: never adjacent, spread out, and with two exits where the map allows."""

from collections.abc import Mapping
from functools import cache

from robotturn.game.board import Province, touching
from robotturn.game.dice import Dice
from robotturn.game.distances import distances

_TRIES = 24
_EFFORT = 200_000  # provinces times seats, over all tries; big maps need few


class Seating:
    def __init__(self, provinces: Mapping[int, Province], dice: Dice) -> None:
        self.provinces = provinces
        self.dice = dice
        self.around = touching(provinces)
        self.reach = cache(lambda home: distances(self.around, [home]))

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
        reaches = [self.reach(home) for home in homes]
        for number, least in distances(self.around, homes).items():
            nearest = [h for h, far in zip(homes, reaches, strict=True) if far.get(number) == least]
            for home in nearest:
                shares[home] += 1 / len(nearest)
        return shares

    def _spread(self, sites: list[int], seats: int) -> list[int]:
        """Each home as far as can be from those before it."""
        gaps = dict.fromkeys(self.dice.shuffled(sites), len(self.provinces) + 1)
        homes: list[int] = []
        while gaps and len(homes) < seats:
            homes.append(max(gaps, key=gaps.__getitem__))
            far = self.reach(homes[-1])
            gaps = {n: min(gap, far.get(n, gap)) for n, gap in gaps.items() if far.get(n, 2) > 1}
        return homes

    def _packed(self, sites: list[int], seats: int) -> list[int]:
        """For a tight map: each home where it rules out fewest others."""
        free = dict.fromkeys(self.dice.shuffled(sites))
        homes: list[int] = []
        while free and len(homes) < seats:
            home = min(free, key=lambda n: sum(other in free for other in self.around[n]))
            homes.append(home)
            for number in (home, *self.around[home]):
                free.pop(number, None)
        return homes

    def _fairness(self, homes: list[int]) -> tuple[int, float]:
        far = len(self.provinces)
        gaps = (self.reach(a).get(b, far) for a in homes for b in homes if a != b)
        shares = self.room(homes).values()
        # Three borders apart is enough: beyond that, equal room matters more.
        return min(min(gaps, default=0), 3), round(min(shares) / max(shares), 6)
