"""robotturn personalities"""

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.formats.board.read import read_personalities_file
from robotturn.formats.fields import chosen
from robotturn.game.personalities import BUILT_IN
from robotturn.pages.personalities import personalities_content, personalities_page


@click.command("personalities", short_help="Look up the personalities and their coefficients.")
@click.argument("name", required=False)
@options.personalities_file
@options.form()
def command(_: object, name: str | None, personalities_path: str | None, form: str) -> None:
    """Shows each personality, or one: how it plays, its coefficients, and Auto's table.

    \b
    Examples:
      robotturn personalities
      robotturn personalities ultra-cautious --format json
    """
    customs = read_personalities_file(personalities_path)
    known = (*BUILT_IN, *customs)
    names = known if name is None else [chosen("the personality", name, known)]
    show(
        form,
        lambda: personalities_page(names, customs),
        lambda: personalities_content(names, customs),
    )
