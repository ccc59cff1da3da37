"""The command line. Each command is a module here, imported only when it runs."""

import sys
from importlib import import_module
from typing import Any

import click

from robotturn import __version__
from robotturn.cli.output import complain, discard
from robotturn.game.faults import GameOver, Refused

COMMANDS = (
    "next",
    "check",
    "personalities",
    "replay",
    "new",
    "resolve",
    "report",
    "forecast",
    "map",
    "arena",
)
REFUSED, GAME_OVER, BUG, INTERRUPTED = 2, 3, 70, 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"robotturn.cli.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except BrokenPipeError:
            discard(sys.stdout)
            raise click.exceptions.Exit(0) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except Refused as refusal:
            complain(*refusal.faults)
            code = GAME_OVER if isinstance(refusal, GameOver) else REFUSED
        except BrokenPipeError:
            discard(sys.stdout)
            code = 0
        except OSError as error:
            complain(f"{error.filename or 'robotturn'}: {error.strerror or error}")
            code = REFUSED
        except KeyboardInterrupt:
            complain("interrupted")
            code = INTERRUPTED
        except Exception as error:
            if sys.flags.dev_mode:
                raise
            complain(
                f"this is a bug in robotturn: {error!r}. "
                "Please report it, with what 'python -X dev -m robotturn ...' prints"
            )
            code = BUG
        raise click.exceptions.Exit(code)


@click.group("robotturn", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="robotturn", message="%(prog)s %(version)s")
def main() -> None:
    """Works out the robots' orders in a play-by-mail game, says why, and can referee the rest.

    \b
    Examples:
      robotturn next state.yaml
      robotturn check state.yaml inbox/
      robotturn personalities cautious
      robotturn replay games/
      robotturn new frost.yaml --human Ada --human Bo
      robotturn resolve state.yaml inbox/
      robotturn report state.yaml --player Ada
      robotturn forecast state.yaml
      robotturn map state.yaml -o map.svg
      robotturn arena auto cautious
    """
