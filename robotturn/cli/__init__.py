"""The command line. Each command is a module here, imported only when it runs."""

import sys
from importlib import import_module
from typing import Any

import click

from robotturn import __version__
from robotturn.cli.group import Group
from robotturn.cli.output import PrintedJournal, discard, is_closed_pipe

JOBS = {
    "The robots' orders, each week": ("next", "why", "override", "advance", "check"),
    "Running a whole game": ("new", "host", "resolve", "report"),
    "Seeing a game": ("map", "history", "replay", "forecast"),
    "Personalities and boards": ("personalities", "arena", "schema"),
}
COMMANDS = tuple(name for names in JOBS.values() for name in names)


class _Commands(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            self.add_command(import_module(f"robotturn.cli.{cmd_name}").command)
        return super().get_command(ctx, cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(len(name) for name in COMMANDS)  # here, `map` and `next` may be the commands
        for job, names in JOBS.items():
            found = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(job):
                formatter.write_dl([(f"{c.name:{width}}", c.get_short_help_str(70)) for c in found])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            discard(sys.stdout)
            raise click.exceptions.Exit(0) from None
        except KeyboardInterrupt as error:
            raise click.exceptions.Exit(PrintedJournal().failed(error)) from None

    def invoke(self, ctx: click.Context) -> Any:
        journal = ctx.obj = PrintedJournal()
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except (Exception, KeyboardInterrupt) as error:
            raise click.exceptions.Exit(journal.failed(error)) from None


@click.group("robotturn", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="robotturn", message="%(prog)s %(version)s")
def main() -> None:
    """Works out the robots' orders in a play-by-mail game, says why, and can referee the rest.

    \b
    Examples:
      robotturn next state.yaml
      robotturn why state.yaml Red 7
      robotturn override state.yaml Red "attack 7"
      robotturn advance state.yaml results.txt
      robotturn schema > board.schema.json
      robotturn check state.yaml inbox/
      robotturn personalities cautious
      robotturn replay games/
      robotturn new frost.yaml --human Ada --human Bo
      robotturn host run frost
      robotturn resolve frost inbox/
      robotturn report frost --player Ada
      robotturn forecast state.yaml
      robotturn map state.yaml -o map.svg
      robotturn history frost --player Ada -o ada.html
      robotturn arena auto cautious
    """
