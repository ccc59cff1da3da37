"""Why a robot attacks a province, or does not, in the parts that `why` lists."""

from enum import Enum
from typing import NamedTuple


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
    SPARED = "spared"
    # A stand-in's
    LAST_TURN = "last-turn"
    # Told in the robot's own words
    ACCOUNT = "rule"


class Cause(NamedTuple):
    factor: Factor  # a key of the board, where one lies behind it
    text: str  # a clause, with no capital or full stop of its own
    covers: tuple[int, ...] = ()  # the attacks of one chain that it explains together


class Explanation(NamedTuple):
    """About one province; or, with none, about a robot that has no attack to consider."""

    province: int | None
    attacks: bool
    compared_with: int | None
    causes: tuple[Cause, ...]  # strongest first
    outweighed: Cause | None = None  # the best that can be said for the other choice

    @property
    def gist(self) -> str:
        return self.causes[0].text
