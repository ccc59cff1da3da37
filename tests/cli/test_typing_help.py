"""Help with typing a command: hints after a slip, and completion in the shell."""

import click
import pytest

from robotturn.cli import COMMANDS, main
from tests.docs.shell import Shell, fenced
from tests.helpers import run


@pytest.mark.parametrize(
    "typed, advice",
    [
        ("nxet", "did you mean 'next'?"),
        ("Replay", "did you mean 'replay'?"),
        ("host stauts", "did you mean 'status'?"),
        ("state.yaml", "did you mean 'robotturn next state.yaml'?"),
        ("help", "did you mean '--help'?"),
        ("version", "did you mean '--version'?"),
        ("xyzzy", "use next, why, override"),
    ],
)
def test_a_mistyped_command_gets_a_hint(state, typed, advice):
    assert advice in run(*typed.split(), exit=2).stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_whatever_takes_a_file_or_folder_completes_as_one(name):
    command = main.get_command(None, name)
    for part in getattr(command, "commands", {name: command}).values():
        for parameter in part.params:
            shown = (parameter.metavar or parameter.name.upper()).strip("[].")
            if shown.split(".")[0] in ("FILE", "DIR", "PATH", "BOARD", "GAME", "ORDERS", "RESULTS"):
                offered = parameter.shell_complete(click.Context(part), "")
                assert [item.type for item in offered] == ["file"], parameter


def test_the_manuals_line_turns_completion_on_in_bash(folder):
    line = next(text for text in fenced("docs/commands.md", "sh") if "bash_source" in text)
    tab = "COMP_WORDS=(robotturn host res); COMP_CWORD=2; _robotturn_completion robotturn"
    script = f'{line}{tab}; echo "${{COMPREPLY[@]}}"'
    assert Shell(folder).run(script) == (0, "resend resume\n")
