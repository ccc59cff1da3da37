"""A group of commands. It gives each --quiet and --dry-run, and helps with common slips."""

import os
from functools import partial

import click

from robotturn.game.faults import Refused
from robotturn.game.words import listing, quoted, suggestion


def _tell_journal(ctx: click.Context, option: click.Parameter, is_given: bool) -> None:
    if is_given and ctx.obj:
        setattr(ctx.obj, option.name or "", True)


_flag = partial(click.Option, is_flag=True, expose_value=False, callback=_tell_journal)
_SHARED = (
    _flag(["--dry-run"], help="Write nothing."),
    _flag(["-q", "--quiet", "is_quiet"], help='Leave out "wrote ..." and the like.'),
)


class Group(click.Group):
    def add_command(self, cmd: click.Command, name: str | None = None) -> None:
        cmd.params += [option for option in _SHARED if option not in cmd.params]
        super().add_command(cmd, name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        typed, names = args[0], self.list_commands(ctx)
        if typed in names or typed.startswith("-") or ctx.resilient_parsing:
            name, command, rest = super().resolve_command(ctx, args)
            has_two_options = sum(arg.startswith("-") for arg in rest) > 1
            if command and has_two_options and not ctx.resilient_parsing:
                _refuse_two_values(command, rest)
            return name, command, rest
        if any(f"--{typed}" in option.opts for option in self.get_params(ctx)):
            advice = f"did you mean '--{typed}'?"
        elif os.path.exists(typed) and not ctx.parent:
            advice = f"did you mean {quoted(f'robotturn next {typed}', 200)}?"
        else:
            advice = suggestion(typed, names)
        raise click.UsageError(f"there is no command {quoted(typed)}; {advice}", ctx)


def _refuse_two_values(command: click.Command, args: list[str]) -> None:
    """click would take the last. So the arguments are first read as if each option could repeat."""
    from copy import copy

    lenient = copy(command)
    lenient.params = list(map(copy, command.params))
    options = (each for each in lenient.params if isinstance(each, click.Option))
    single = [option for option in options if not (option.multiple or option.is_flag)]
    for option in single:
        option.multiple = True
    context = click.Context(lenient, resilient_parsing=True)
    given = lenient.make_parser(context).parse_args(list(args))[0]
    for option in single:
        if len(values := dict.fromkeys(given.get(option.name or "", ()))) > 1:
            raise Refused(f"{option.opts[-1]} is given as {listing(map(quoted, values))}; keep one")
