"""The parts of a plan's score. Each is named for the `Factor` that a reason tells it by."""

from collections.abc import Iterable
from typing import NamedTuple

from robotturn.game.causes import Factor


class Gains(NamedTuple):
    """What taking one province is worth."""

    points: float
    land: float
    owner: float
    population: float
    defence: float
    encirclement: float
    capital: float
    last_province: float
    approach: float
    contested: float
    intent: float
    whim: float


class Costs(NamedTuple):
    """What a sortie scores besides its prizes. Most are below nothing."""

    armies: float
    odds: float
    ratio: float
    exposure: float
    contact: float
    position: float
    effectiveness: float
    holding: float
    occupation: float
    drive: float
    encirclement: float
    frontal: float


def by_factor(parts: Gains | Costs) -> dict[Factor, float]:
    return {Factor[name.upper()]: part for name, part in parts._asdict().items()}


def total(parts: Iterable[float], start: float = 0.0) -> float:
    """Not `sum`, whose rounding differs between versions of Python."""
    for part in parts:
        start += part
    return start
