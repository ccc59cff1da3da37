"""A group of commands that helps with a mistyped one."""

import os

import click

from robotturn.game.spelling import suggestion
from robotturn.game.words import quoted


class Group(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        typed, names = args[0], self.list_commands(ctx)
        if typed in names or typed.startswith("-") or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        if any(f"--{typed}" in option.opts for option in self.get_params(ctx)):
            advice = f"did you mean '--{typed}'?"
        elif os.path.exists(typed) and not ctx.parent:
            advice = f"did you mean {quoted(f'robotturn next {typed}', 200)}?"
        else:
            advice = suggestion(typed, names)
        raise click.UsageError(f"there is no command {quoted(typed)}; {advice}", ctx)
