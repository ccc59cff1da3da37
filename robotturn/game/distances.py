"""Counting borders."""

from collections.abc import Iterable, Iterator, Mapping


def distances(
    borders: Mapping[int, Iterable[int]], starts: Iterable[int], most: int | None = None
) -> dict[int, int]:
    """How many borders from the nearest start, for all that lie within `most`; nearest first."""
    found: dict[int, int] = {}
    for steps, ring in enumerate(rings(borders, starts, most)):
        found |= dict.fromkeys(ring, steps)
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
