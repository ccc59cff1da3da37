"""`personalities`: descriptions, coefficients and Auto's table."""

from collections.abc import Mapping, Sequence
from typing import Any

from robotturn.formats.orders_file import coefficients_content
from robotturn.game.personalities import (
    AUTO,
    AUTO_TABLE,
    AVERAGE,
    DESCRIPTIONS,
    FIXED_TYPES,
    Coefficients,
    Personality,
    differing,
    nearest_type,
)
from robotturn.game.words import figure, listing
from robotturn.render.page import Line, Page, Table, row, section

Customs = Mapping[str, Personality]

_SIDE_BY_SIDE = 4
_AUTO_TERMS = (
    "Inferior: under 0.8 of the rival's strength (armies times effectiveness). Overwhelming: at "
    "least twice it. Swing: what the rival is projected to make up."
)


def personalities_content(names: Sequence[str], customs: Customs) -> dict[str, Any]:
    types = {**FIXED_TYPES, **customs}
    return {
        name: {
            "description": _description(name, customs),
            "coefficients": coefficients_content(types[name].coefficients._asdict())
            if name in types
            else None,
        }
        for name in names
    }


def _description(name: str, customs: Customs) -> str:
    if name not in customs:
        return DESCRIPTIONS[name]
    base, unlike = nearest_type(customs[name])
    changes = listing(_in_words(unlike))
    if not changes:
        return f"Your own: just as {base.title()}."
    return f"Your own: {base.title()}, but with {changes}."


def personalities_page(names: Sequence[str], customs: Customs) -> Page:
    types = {**FIXED_TYPES, **customs}
    rows = [row(Line(name, "bold"), _description(name, customs)) for name in names]
    page: Page = [Table(("Personality", "How it plays"), rows)]
    fixed = {name: types[name].coefficients for name in names if name in types}
    page += section("Coefficients", _coefficient_tables(fixed))
    if AUTO in names:
        branches = [row(situation, *branch) for situation, branch in AUTO_TABLE.items()]
        table = Table(("Situation", "When", "Plays as"), branches)
        page += section("Auto: the first line that fits", [table, Line(_AUTO_TERMS, "dim")])
    return page


def unlike_average(coefficients: Coefficients) -> str:
    return ", ".join(_in_words(differing(coefficients, AVERAGE)))


def _in_words(coefficients: Mapping[str, float]) -> list[str]:
    return [f"{key.replace('_', ' ')} {figure(value)}" for key, value in coefficients.items()]


def _coefficient_tables(types: Mapping[str, Coefficients]) -> list[Table]:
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
