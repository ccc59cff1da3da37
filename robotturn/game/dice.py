"""All chance, as a function of a seed and of what it is drawn for."""

from collections.abc import Iterable
from hashlib import sha256
from random import Random, SystemRandom
from typing import TypeVar

from robotturn.game.board import MAX_SEED

T = TypeVar("T")


def draw(*labels: object) -> int:
    """A 256-bit number that depends on the labels alone."""
    text = "\0".join(map(str, labels))
    return int.from_bytes(sha256(text.encode()).digest(), "big")


def secret_seed() -> int:
    """Never 0, which stands for no seed."""
    return SystemRandom().randrange(1, MAX_SEED)


class Dice:
    """Built on Random.random(), the one method whose results Python keeps between versions."""

    def __init__(self, *labels: object) -> None:
        self.roll = Random(draw(*labels)).random

    def between(self, low: int, high: int) -> int:
        return low + int(self.roll() * (high - low + 1))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.roll())
