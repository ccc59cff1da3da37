"""`personalities`: descriptions, coefficients and Auto's table."""

from collections.abc import Mapping, Sequence

from robotturn.game.personalities import (
    AUTO,
    AUTO_TABLE,
    AVERAGE,
    DESCRIPTIONS,
    FIXED_TYPES,
    Coefficients,
)
from robotturn.game.words import figure
from robotturn.views.page import Line, Page, Table, row, section

_SIDE_BY_SIDE = 4
_AUTO_TERMS = (
    "Inferior: under 0.8 of the rival's strength (armies times effectiveness). Overwhelming: at "
    "least twice it. Swing: the most that the rival could still gain on it in the turns left."
)


def personalities_page(names: Sequence[str]) -> Page:
    rows = [row(Line(name, "bold"), DESCRIPTIONS[name]) for name in names]
    page: Page = [Table(("Personality", "How it plays"), rows)]
    fixed = {name: FIXED_TYPES[name].coefficients for name in names if name in FIXED_TYPES}
    page += section("Coefficients", coefficient_tables(fixed))
    if AUTO in names:
        branches = [row(situation, *branch) for situation, branch in AUTO_TABLE.items()]
        table = Table(("Situation", "When", "Plays as"), branches)
        page += section("Auto: the first line that fits", [table, Line(_AUTO_TERMS, "dim")])
    return page


def coefficient_tables(types: Mapping[str, Coefficients]) -> list[Table]:
    """A few types a table. Figures that are not Average's stand out."""
    names = list(types)
    count = -(-len(names) // _SIDE_BY_SIDE)
    groups = [names[len(names) * i // count : len(names) * (i + 1) // count] for i in range(count)]
    return [
        Table(
            ("Coefficient", *group),
            [
                row(key.replace("_", " "), *(_figure(types[name], key) for name in group))
                for key in Coefficients._fields
            ],
            right=range(1, len(group) + 1),
        )
        for group in groups
    ]


def _figure(coefficients: Coefficients, key: str) -> Line:
    value = getattr(coefficients, key)
    return Line(figure(value), "dim" if value == getattr(AVERAGE, key) else "bold")
