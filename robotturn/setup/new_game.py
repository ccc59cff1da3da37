"""Turn 1: the seats, who takes them, their homes, and what every province starts with. Homes never
touch, are spread out, and have two exits where the map allows."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count, cycle, islice
from typing import NamedTuple

from robotturn.game.board import Board, Player, Provinces, Rules, touching
from robotturn.game.dice import Dice, draw
from robotturn.game.distances import distances, regions
from robotturn.game.faults import Refused
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import fold

_TRIES = 24
_SEATING_EFFORT = 200_000  # provinces times seats, over all tries; big maps need few

SEATS = 10
PROVINCES = 60
# With the old 1, a game's armies dwindle to a seventh by turn 20.
RULES = Rules(population_regrowth=8)
_DRAWS = 24
_SWAPS = 3000
_EFFORT = 1_000_000  # sides times provinces, or sides times swaps
_FAR = 8  # on a crowded map, all beyond this is alike


def mainland(land: Provinces, homes: Sequence[int] = ()) -> Provinces:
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
    def __init__(self, provinces: Provinces, dice: Dice, placed: Sequence[int] = ()) -> None:
        self.provinces = provinces
        self.dice = dice
        self.placed = placed  # the homes that are there already
        self.around = touching(provinces)

    def homes(self, seats: int) -> list[int] | None:
        """The fairest of several tries; None if there is no room."""
        everywhere = list(self.provinces)
        roomy = [n for n in everywhere if len(self.provinces[n].neighbours) >= 2]
        tries = max(1, min(_TRIES, _SEATING_EFFORT // (seats * len(everywhere))))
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


class Variant(NamedTuple):
    people: int
    colours: int


SEATING = {"duel": Variant(2, 3), "duel-lite": Variant(2, 2), "trinity": Variant(3, 2)}

_ROBOT_NAMES = ("Red", "Green", "Blue", "Gold", "Grey", "Teal", "Plum", "Rust", "Jade", "Sand")


def colours(person: Player, number: int) -> list[Player]:
    """Ada, Ada 2, Ada 3."""
    return [person, *(person._replace(name=f"{person.name} {n}") for n in range(2, number + 1))]


def with_robots(
    humans: Sequence[Player], seats: int, dealt: Sequence[str], own: Mapping[str, str] = {}
) -> list[Player]:
    """The personalities go in turn to the robots that have none of their `own`."""
    taken = {fold(human.name) for human in humans}
    names = (name for name in _robot_names() if fold(name) not in taken)
    robots, deck = islice(names, max(seats - len(humans), 0)), cycle(dealt or [CLASSIC])
    return [*humans, *(Player(n, "robot", n, personality=own.get(n) or next(deck)) for n in robots)]


def _robot_names() -> Iterator[str]:
    yield from _ROBOT_NAMES
    yield from (f"Robot {number}" for number in count(len(_ROBOT_NAMES) + 1))


def fair_homes(
    land: Provinces, players: Sequence[Player], seed: int, placed: Mapping[str, int] = {}
) -> list[int]:
    """A home for each player. Humans get those of most alike room, evened out between sides.
    `placed` are the moderator's own choices."""
    seated = dict(placed)
    dice = Dice(seed, "homes")
    joined = mainland(land, list(seated.values()))
    seating = Seating(joined, dice, list(seated.values()))
    homes = seating.homes(len(players))
    if homes is None:
        other = ", or place them all with --home" if seated else ""
        part = f", of which {len(joined)} can reach each other," * (len(joined) < len(land))
        raise Refused(
            f"a map of {len(land)} provinces{part} has no room for {len(players)} homes that "
            f"do not touch; ask for fewer with --seats, or use a bigger map{other}"
        )
    room = seating.room(homes)
    homes = [home for home in homes if home not in seated.values()]
    homes.sort(key=lambda home: round(room[home], 6), reverse=True)
    shares = {player.side: 0.0 for player in players}
    for player in (player for player in players if player.name in seated):
        shares[player.side] += room[seated[player.name]]
    humans = [player for player in players if not player.is_robot and player.name not in seated]
    size = max(len(humans), 1)
    starts = range(len(homes) - size + 1)
    start = min(
        starts, key=lambda s: round(room[homes[s]] - room[homes[s + size - 1]], 6), default=0
    )
    waiting = dice.shuffled(humans)
    for home in homes[start : start + len(humans)]:
        human = min(waiting, key=lambda h: round(shares[h.side], 6))
        waiting.remove(human)
        shares[human.side] += room[home]
        seated[human.name] = home
    rest = iter(dice.shuffled(home for home in homes if home not in seated.values()))
    return [seated.get(player.name) or next(rest) for player in players]


def seatings(
    land: Provinces, players: Sequence[Player], seed: int, placed: Mapping[str, int]
) -> Iterator[list[int]]:
    """`fair_homes`, and then others that differ from it in more than names."""
    kinds = [(p.is_robot, p.personality if p.is_robot else p.side) for p in players]
    yield (homes := fair_homes(land, players, seed, placed))
    seen = {frozenset(zip(kinds, homes, strict=True))}
    for again, pinned in enumerate(_pinnings(land, players, seed, placed), 1):
        with suppress(Refused):  # on a tight map, not every draw finds room
            homes = fair_homes(land, players, draw(seed, again), pinned)
        if (seating := frozenset(zip(kinds, homes, strict=True))) not in seen:
            seen.add(seating)
            yield homes


def _pinnings(
    land: Provinces, players: Sequence[Player], seed: int, placed: Mapping[str, int]
) -> Iterator[Mapping[str, int]]:
    """Fixed homes leave few ways to spread the rest, so later draws fix one more at random."""
    yield from [placed] * _DRAWS
    joined = mainland(land, list(placed.values()))
    near = distances(touching(joined), placed.values(), 1)
    sites = [n for n, province in joined.items() if n not in near and len(province.neighbours) > 1]
    free = cycle(player.name for player in players if player.name not in placed)
    for name, site in zip(free, Dice(seed, "pins").shuffled(sites)[:_DRAWS], strict=False):
        yield {**placed, name: site}


def first_turn(
    land: Provinces, players: Sequence[Player], homes: Sequence[int], seed: int
) -> Board:
    dice = Dice(seed, "population")
    has_ground = any(province.defence for province in land.values())
    provinces = {
        number: province._replace(
            armies=7,
            population=dice.between(50, 130),
            workers=16,
            defence=province.defence if has_ground else 0.3,
        )
        for number, province in land.items()
    }
    seated = {}
    for player, home in zip(players, homes, strict=True):
        provinces[home] = land[home]._replace(
            owner=player.name, armies=20, population=100, workers=24, defence=1.0
        )
        is_classic = player.is_robot and player.personality == CLASSIC
        seated[player.name] = player._replace(home=home, head=home if is_classic else None)
    return Board(seated, provinces, 1, seed=seed, rules=RULES)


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
