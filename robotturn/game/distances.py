"""Counting borders."""

from collections.abc import Iterable, Mapping


def distances(
    borders: Mapping[int, Iterable[int]], starts: Iterable[int], most: int | None = None
) -> dict[int, int]:
    """How many borders from the nearest start, for all that lie within `most`; nearest first."""
    found = dict.fromkeys(starts, 0)
    ring = list(found)
    steps = 0
    while ring and steps != most:
        steps += 1
        beyond = []
        for number in ring:
            for other in borders[number]:
                if other not in found:
                    found[other] = steps
                    beyond.append(other)
        ring = beyond
    return found
