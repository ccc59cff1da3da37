"""Options that several commands share."""

import re
from collections.abc import Callable
from typing import Any

import click

from robotturn.game.board import MAX_COUNT, MAX_PROVINCES, MAX_SEED

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

# The shell completes it. It checks nothing, as each job has its own words for a bad path.
PATH = click.Path(allow_dash=True, readable=False)
_FORMS = {"email": "a whole mail", "csv": "for a spreadsheet", "markdown": "for a forum"}


def form(*more: str) -> Decorator:
    """--format, and the journal as the command's first argument."""
    option = click.option(
        "--format",
        "form",
        type=click.Choice(["table", "text", "json", *more], case_sensitive=False),
        default="table",
        help="; ".join(["text is a mail's body", *(f"{f}, {_FORMS[f]}" for f in more)]) + ".",
    )
    return lambda function: option(click.pass_obj(function))


def flag(*names: str, help: str) -> Decorator:
    return click.option(*names, is_flag=True, help=help)


def many(option: str, name: str, kind: str, help: str, **more: Any) -> Decorator:
    return click.option(
        option, name, multiple=True, metavar=kind, help=f"{help}; may repeat.", **more
    )


def seed(help: str, default: int | None = 0) -> Decorator:
    return click.option(
        "--seed", type=click.IntRange(0, MAX_SEED), default=default, metavar="N", help=help
    )


def what_ifs(help: str) -> Decorator:
    return click.option(
        "--personality", "what_ifs", multiple=True, metavar="[PLAYER=]NAME", help=help
    )


def path(*names: str, help: str, kind: str = "FILE", **more: Any) -> Decorator:
    return click.option(*names, type=PATH, metavar=kind, help=help, **more)


def number(name: str, low: int, high: int, help: str, default: int | None = None) -> Decorator:
    help += f"  [default: {default}]" if default else ""
    return click.option(
        name, type=click.IntRange(low, high), default=default, metavar="N", help=help
    )


board_argument = click.argument("board_path", metavar="BOARD", type=PATH)
orders_argument = click.argument("orders", metavar="[ORDERS]...", nargs=-1, type=PATH)
turn = number("--turn", 1, MAX_COUNT, "The turn; wins over the board's.")
force = flag(
    "--force",
    help="Accept a doubtful head, or run an archived turn afresh. Old files move to superseded/.",
)
to = many("--to", "to", "ADDRESS", "The mail's recipient")
jobs = number("--jobs", 1, 61, "Processes to use.  [default: all cores]")
personalities_file = path(
    "--personalities", "personalities_path", help="Take custom personalities from this file."
)
objectives = number(
    "--objectives", 0, MAX_PROVINCES, "Make N provinces worth a victory point, fairly placed.", 0
)
sender = click.option(
    "--from",
    "sender",
    metavar="ADDRESS",
    envvar="ROBOTTURN_FROM",
    help="The mail's sender.  [default: $ROBOTTURN_FROM]",
)


def _span(_context: click.Context, _option: click.Parameter, typed: str | None) -> range | None:
    if typed is None:
        return None
    if match := re.fullmatch(r"(\d{1,7})(?:-(\d{1,7}))?", typed.replace(" ", "")):
        first, last = int(match[1]), int(match[2] or match[1])
        if 0 < first <= last:
            return range(first, last + 1)
    raise click.BadParameter(f"{typed!r} is not a turn such as 3, or a span such as 3-7")


span = click.option(
    "--turn", "span", callback=_span, metavar="N[-M]", help="Only this turn, or these."
)
