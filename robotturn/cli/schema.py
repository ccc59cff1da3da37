"""robotturn schema"""

import click

from robotturn.cli.output import show
from robotturn.formats.board.schema import board_schema


@click.command("schema", short_help="Print a JSON Schema for boards, for your editor.")
@click.option("--format", type=click.Choice(["json"]), hidden=True, expose_value=False)
def command() -> None:
    """Prints a JSON Schema, with which an editor explains, completes and checks a board's keys.

    \b
    Examples:
      robotturn schema > board.schema.json
    """
    show("json", list, board_schema)
