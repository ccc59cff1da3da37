"""Counting borders."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from robotturn.game.words import grouped


def distances(
    borders: Mapping[int, Iterable[int]], starts: Iterable[int], most: int | None = None
) -> dict[int, int]:
    """How many borders from the nearest start, for all that lie within `most`; nearest first."""
    found: dict[int, int] = {}
    for steps, ring in enumerate(rings(borders, starts, most)):
        found |= dict.fromkeys(ring, steps)
    return found


def ways_in(borders: Mapping[int, Sequence[int]]) -> dict[int, list[int]]:
    """For each province, those that have a border to it."""
    gates = grouped((other, number) for number in borders for other in borders[number])
    return {number: gates.get(number, []) for number in borders}


def regions(borders: Mapping[int, Sequence[int]]) -> list[set[int]]:
    """The parts of a map in which each province can be reached from every other (Kosaraju)."""
    finished: dict[int, None] = {}
    seen = set()
    stack = [(number, False) for number in borders]
    while stack:
        number, is_done = stack.pop()
        if is_done:
            finished[number] = None
        elif number not in seen:
            seen.add(number)
            stack += [(number, True), *((other, False) for other in borders[number])]
    sources = {number: set(gates) for number, gates in ways_in(borders).items()}
    found = []
    for number in reversed(finished):
        if number in seen:
            found.append(region := set(distances(sources, [number])))
            seen -= region
            for inside in region:
                for other in borders[inside]:
                    sources[other].discard(inside)
    return found


def rings(
    borders: Mapping[int, Iterable[int]], starts: Iterable[int], most: int | None = None
) -> Iterator[list[int]]:
    """The starts, then all that are one border away, and so on up to `most`."""
    ring = list(starts)
    seen = set(ring)
    steps = 0
    while ring:
        yield ring
        if steps == most:
            return
        steps += 1
        beyond = []
        for number in ring:
            for other in borders[number]:
                if other not in seen:
                    seen.add(other)
                    beyond.append(other)
        ring = beyond
