"""Why a robot attacks a province, or does not, as data. `robots/reasons.py` words it."""

from enum import Enum
from typing import Any, NamedTuple


class Factor(Enum):
    """The values are those of `why --format json`."""

    # Keys of the board
    ARMIES = "armies"
    POPULATION = "population"
    DEFENCE = "defence"
    POINTS = "victory_points"
    OWNER = "owner"
    # The rest of a plan's score
    LAND = "land"
    ENCIRCLEMENT = "encirclement"
    CAPITAL = "capital"
    LAST_PROVINCE = "last-province"
    APPROACH = "objective-near"
    CONTESTED = "enemy-near"
    INTENT = "enemy-intent"
    WHIM = "whim"
    ODDS = "odds"
    RATIO = "main-axis"
    EXPOSURE = "exposure"
    CONTACT = "contact"
    POSITION = "position"
    EFFECTIVENESS = "effectiveness"
    HOLDING = "holding"
    OCCUPATION = "occupation"
    FRONTAL = "frontal"
    DRIVE = "berserk"
    # Between two plans
    TIE = "tie"
    OTHER_ATTACKS = "other-attacks"
    BALANCE = "balance"
    SEARCH = "search"
    # What it cannot do
    ATTACK_LIMIT = "attack-limit"
    TOO_FEW = "too-few-armies"
    NONE_TO_SPARE = "none-to-spare"
    ESCORT = "escort"
    OUT_OF_REACH = "out-of-reach"
    NO_TARGET = "no-target"
    PROTECTED = "protected"
    OWN = "own"
    SPARED = "spared"
    # Told in the robot's own words
    ACCOUNT = "rule"


KEYS = (Factor.ARMIES, Factor.POPULATION, Factor.DEFENCE, Factor.POINTS, Factor.OWNER)


class Cause(NamedTuple):
    """It speaks for attacking `better`, and against attacking `worse`; either may be None."""

    factor: Factor
    better: int | None = None
    worse: int | None = None
    figures: tuple[Any, ...] = ()
    key: Factor | None = None  # the key of the board that lies behind the factor


class Explanation(NamedTuple):
    """About one province; or, with none, about a robot that has no attack to consider."""

    province: int | None
    attacks: bool
    compared_with: int | None
    causes: tuple[Cause, ...]  # strongest first
    outweighed: Cause | None = None  # the best that can be said for the other choice
