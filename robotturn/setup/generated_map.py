"""A map of our own: a shaken lattice of triangles, with some borders closed."""

from math import isqrt

from robotturn.game.board import Province
from robotturn.game.dice import Dice

_WIDTH, _HEIGHT, _SHAKE = 100, 87, 18
_CLOSING_CHANCE = 0.4
_GROUND = (0.0, 0.1, 0.1, 0.2, 0.2, 0.3, 0.3, 0.5, 0.8, 1.0)  # the defence of ten provinces


def generated_map(size: int, seed: int) -> dict[int, Province]:
    """Connected, with no borders that cross, and numbered in no geographic order."""
    dice = Dice(seed, "map")
    columns = max(2, isqrt(size * 4 // 3))
    cells = [divmod(index, columns) for index in range(size)]
    number = dict(zip(cells, dice.shuffled(range(1, size + 1)), strict=True))
    borders = [
        (number[row, column], number[other])
        for row, column in cells
        for other in _later_cells(row, column)
        if other in number
    ]
    neighbours = _thinned(dice.shuffled(borders), size, dice)
    ground = Dice(seed, "ground")
    provinces = {}
    for row, column in cells:
        x = (column + 1) * _WIDTH + row % 2 * _WIDTH // 2 + dice.between(-_SHAKE, _SHAKE)
        y = (row + 1) * _HEIGHT + dice.between(-_SHAKE, _SHAKE)
        here = number[row, column]
        defence = _GROUND[ground.between(0, len(_GROUND) - 1)]
        provinces[here] = Province(
            here, tuple(sorted(neighbours[here])), defence=defence, at=(x, y)
        )
    return dict(sorted(provinces.items()))


def _later_cells(row: int, column: int) -> tuple[tuple[int, int], ...]:
    shift = row % 2
    return (row, column + 1), (row + 1, column - 1 + shift), (row + 1, column + shift)


def _thinned(borders: list[tuple[int, int]], size: int, dice: Dice) -> dict[int, set[int]]:
    neighbours: dict[int, set[int]] = {number: set() for number in range(1, size + 1)}
    for one, other in borders:
        neighbours[one].add(other)
        neighbours[other].add(one)
    for one, other in borders:
        # A shared neighbour is a way round, so closing this border cuts nothing off.
        spare = neighbours[one] & neighbours[other]
        roomy = min(len(neighbours[one]), len(neighbours[other])) > 3
        if spare and roomy and dice.roll() < _CLOSING_CHANCE:
            neighbours[one].remove(other)
            neighbours[other].remove(one)
    return neighbours
