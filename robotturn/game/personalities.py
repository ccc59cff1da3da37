"""The personalities as data: eleven coefficients and two switches."""

from typing import NamedTuple

CLASSIC = "classic"
AUTO = "auto"


class Coefficients(NamedTuple):
    aggression_multiplier: float
    aggression_ceiling: float
    terrain_weight: float
    reserve_share: float
    contact_avoidance: float
    encirclement_multiplier: float
    withdraw_willingness: float
    intent_response: float
    main_axis_ratio: float
    lead_holding: float
    holding_margin: float


class Personality(NamedTuple):
    coefficients: Coefficients
    berserk: bool = False
    incompetent: bool = False


AVERAGE = Coefficients(
    aggression_multiplier=1,
    aggression_ceiling=1.5,
    terrain_weight=1,
    reserve_share=0.2,
    contact_avoidance=0,
    encirclement_multiplier=1,
    withdraw_willingness=1,
    intent_response=0,
    main_axis_ratio=2,
    lead_holding=1,
    holding_margin=0,
)
_CAUTIOUS = AVERAGE._replace(
    aggression_multiplier=0.7,
    aggression_ceiling=0.75,
    terrain_weight=1.6,
    reserve_share=0.3,
    withdraw_willingness=0.3,
    intent_response=0.15,
    lead_holding=1.8,
    holding_margin=1,
)
_AGGRESSIVE = AVERAGE._replace(
    aggression_multiplier=1.25,
    terrain_weight=0.7,
    reserve_share=0.1,
    intent_response=-0.15,
    main_axis_ratio=1.5,
    lead_holding=0,
)
_DELAY = AVERAGE._replace(
    aggression_multiplier=0.5,
    aggression_ceiling=0.7,
    terrain_weight=1.8,
    reserve_share=0.25,
    contact_avoidance=1,
    withdraw_willingness=1.5,
    intent_response=0.15,
)
_SEIZE = AVERAGE._replace(
    aggression_multiplier=0.9,
    aggression_ceiling=1.1,
    terrain_weight=1.2,
    reserve_share=0.15,
    withdraw_willingness=0.6,
    intent_response=0.05,
    lead_holding=1.4,
    holding_margin=1,
)
_MANEUVER = AVERAGE._replace(
    aggression_multiplier=1.1,
    terrain_weight=0.8,
    reserve_share=0.15,
    encirclement_multiplier=2.5,
    main_axis_ratio=1.8,
)

FIXED_TYPES = {
    "average": Personality(AVERAGE),
    "cautious": Personality(_CAUTIOUS),
    "aggressive": Personality(_AGGRESSIVE),
    "delay": Personality(_DELAY),
    "seize": Personality(_SEIZE),
    "maneuver": Personality(_MANEUVER),
    "ultra-cautious": Personality(_CAUTIOUS._replace(lead_holding=3, holding_margin=2)),
    "berserk": Personality(_AGGRESSIVE, berserk=True),
    "incompetent": Personality(AVERAGE, incompetent=True),
}

BUILT_IN = (AUTO, *FIXED_TYPES, CLASSIC)

# What a custom personality may set: the span over which each coefficient still means something.
RANGES: dict[str, tuple[float, float]] = {
    "aggression_multiplier": (0, 5),
    "aggression_ceiling": (0, 5),
    "terrain_weight": (0, 5),
    "reserve_share": (0, 1),
    "contact_avoidance": (0, 5),
    "encirclement_multiplier": (0, 10),
    "withdraw_willingness": (0, 5),
    "intent_response": (-1, 1),
    "main_axis_ratio": (0, 10),
    "lead_holding": (0, 10),
    "holding_margin": (-100, 100),
}


def differing(own: Coefficients, other: Coefficients) -> dict[str, float]:
    return {key: value for key, value in own._asdict().items() if value != getattr(other, key)}


def nearest_type(custom: Personality) -> tuple[str, dict[str, float]]:
    """Of the fixed types with the same switches, the nearest; and what differs from it."""
    options = [
        (name, differing(custom.coefficients, base.coefficients))
        for name, base in FIXED_TYPES.items()
        if (base.berserk, base.incompetent) == (custom.berserk, custom.incompetent)
    ]
    return min(options, key=lambda option: len(option[1]))


DESCRIPTIONS = {
    AUTO: "Each turn, weighs the score, the time left and the forces, and plays as the type "
    "that fits.",
    "average": "The yardstick for the others: takes good odds and keeps a fifth back.",
    "cautious": "Wants high odds, likes strong ground, keeps much back and seldom retreats. "
    "Digs in once it is level.",
    "aggressive": "Takes thin odds with nearly all it has, strikes where the enemy gathers and "
    "never sits on a lead.",
    "delay": "Stays out of the enemy's reach, falls back early and trades ground for time.",
    "seize": "Goes for the points, and stays in those that it takes: bolder than Cautious, "
    "steadier than Aggressive.",
    "maneuver": "Works round the flanks, to surround enemy provinces or cut them off.",
    "ultra-cautious": "Cautious, but digs in harder, and already when a point behind.",
    "berserk": "Aggressive with no brakes: no reserve, no sentry, no retreat. Only a capital "
    "keeps a guard.",
    "incompetent": "Average with no plan: picks fights with its neighbours by whim, and shifts "
    "armies about to no purpose.",
    CLASSIC: "The manual's robot: its head attacks the lowest-numbered neighbour, humans and "
    "neutrals first, with all its armies.",
}

# Auto's situations, in the order in which they are tried: the test, and the type that follows.
_BY_FORCES = "aggressive if overwhelming, delay if inferior, else seize"
AUTO_TABLE = {
    "enemy-destroyed": ("it has no enemy", "aggressive"),
    "no-limit": ("the board has no turn limit", _BY_FORCES),
    "must-break": (
        "it is level or behind",
        "maneuver if inferior or a smaller share of it can act, else aggressive",
    ),
    "holding-wins": (
        "its lead exceeds what the rival is projected to make up",
        "delay if inferior, else cautious",
    ),
    "reversible": ("otherwise", _BY_FORCES),
}


def called(name: str) -> str:
    """A personality's name in a sentence."""
    return name.title() if name in FIXED_TYPES else f"{name[:1].upper()}{name[1:]}"
