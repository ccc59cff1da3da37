"""robotturn personalities"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.formats.fields import chosen
from robotturn.formats.orders_file import coefficients_content
from robotturn.game.personalities import BUILT_IN, DESCRIPTIONS, FIXED_TYPES
from robotturn.views.personalities_page import personalities_page


@click.command("personalities", short_help="Look up the personalities and their coefficients.")
@click.argument("name", required=False)
@options.form()
@options.always_dry
def command(name: str | None, form: str) -> None:
    """Shows each personality, or one: how it plays, its coefficients, and Auto's table.

    \b
    Examples:
      robotturn personalities
      robotturn personalities ultra-cautious --format json
    """
    names = BUILT_IN if name is None else [chosen("the personality", name, BUILT_IN)]
    show(form, lambda: personalities_page(names), lambda: {name: _entry(name) for name in names})


def _entry(name: str) -> dict[str, Any]:
    fixed = FIXED_TYPES.get(name)
    coefficients = fixed and coefficients_content(fixed.coefficients._asdict())
    return {"description": DESCRIPTIONS[name], "coefficients": coefficients}
