"""Placing victory points so that no side is nearer to them than another."""

from collections import Counter

from robotturn.game.board import Board, touching
from robotturn.game.dice import Dice
from robotturn.game.distances import distances
from robotturn.game.faults import Refused
from robotturn.setup.homes import mainland

_SWAPS = 3000
_EFFORT = 1_000_000  # sides times provinces, or sides times swaps
_FAR = 8  # on a crowded map, all beyond this is alike


def with_objectives(board: Board, wanted: int) -> Board:
    """A point each for this many provinces, none of them a home."""
    dice = Dice(board.seed, "objectives")
    land = mainland(board.provinces, [p.home for p in board.players.values() if p.home])
    sites = dice.shuffled(n for n, province in land.items() if province.owner is None)
    if wanted > len(sites):
        which = "are not homes" + ", and that all can reach" * (len(land) < len(board.provinces))
        raise Refused(f"--objectives: the map has only {len(sites)} provinces that {which}")
    balance = _Balance(board)
    for site in sites[:wanted]:
        balance.toggle(site)
    unfairness = balance.unfairness()
    for _ in range(min(_SWAPS, _EFFORT // 10 // len(balance.steps)) if wanted < len(sites) else 0):
        old, new = dice.between(0, wanted - 1), dice.between(wanted, len(sites) - 1)
        balance.toggle(sites[old], sites[new])
        if (after := balance.unfairness()) <= unfairness:
            unfairness, sites[old], sites[new] = after, sites[new], sites[old]
        else:
            balance.toggle(sites[new], sites[old])
    provinces = dict(board.provinces)
    for site in balance.placed:
        provinces[site] = provinces[site]._replace(victory_points=1)
    return board._replace(provinces=provinces)


class _Balance:
    """Between the human sides; against robots alone, between all players."""

    def __init__(self, board: Board) -> None:
        sides = list(board.human_sides().values())
        if len(sides) < 2:
            sides = [[player] for player in board.players.values()]
        self.around = touching(board.provinces)
        self.far = len(self.around) if len(sides) * len(self.around) <= _EFFORT else _FAR
        self.steps = [distances(self.around, (p.home or 0 for p in s), self.far) for s in sides]
        self.placed: set[int] = set()
        self.nearest: Counter[int] = Counter()
        self.distance: Counter[int] = Counter()
        self.touching = 0

    def toggle(self, *sites: int) -> None:
        for site in sites:
            sign = -1 if site in self.placed else 1
            self.placed ^= {site}
            self.touching += sign * len(self.placed.intersection(self.around[site]))
            steps = [known.get(site, self.far) for known in self.steps]
            least = min(steps)
            for side, far in enumerate(steps):
                self.distance[side] += sign * far
                self.nearest[side] += sign * (far == least)

    def unfairness(self) -> tuple[int, int, int]:
        """First as many nearest to each side, then spread out, then as far from each in all."""
        nearest, distance = self.nearest.values(), self.distance.values()
        return max(nearest) - min(nearest), self.touching, max(distance) - min(distance)
