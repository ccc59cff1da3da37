"""What every table and every mail body keeps to."""

import re
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.helpers import SMALL, changed, run

NAMES = [
    ".",
    "~!ls",
    "From me",
    "[red]x[/red]",
    ":smile:",
    r"\e[31mx\a",
    "漢字" * 30,
    "long" * 30 + " name",
]
COMMANDS = [
    ["next", ".", "--why", "--personality", "Blue=auto"],
    ["check", "."],
    ["resolve", "--allow-empty", "state.yaml"],
    ["report", ".", "--player", "Ada 2"],
    ["replay", "."],
    ["forecast", ".", "--runs", "5"],
    ["forecast", ".", "--runs", "2", "--turns", "2", "--people", "average"],
    ["personalities"],
    ["new", "other/game.yaml", "--dry-run"],
    ["arena", "auto", "classic", "--games", "2"],
]


@pytest.mark.parametrize("name", NAMES, ids=lambda name: name[:8])
def test_any_name_stays_text_and_fits(state, name):
    quoted = f'"{name}"'
    ally = f"  Ada 2: {{kind: human, side: {quoted}}}\n  Red:"
    text = changed(SMALL, "thaw", quoted, "Harbour", quoted, "Ada", quoted, "  Red:", ally)
    Path(state).write_text(changed(text, "Red", f'"{name}2"'), encoding="utf-8")
    for command in COMMANDS:
        body = run(*command, "--format", "text").stdout
        table = run(*command).stdout
        assert max(map(cell_len, body.splitlines())) <= 72
        assert max(map(cell_len, table.splitlines())) <= 78
        assert not re.search(r"(?m)^(\.|~|From )| $", body)
        assert (body + table).replace("\n", "").isprintable()
        assert not re.search("[\u2500-\u257f]", table)
    if name.isascii() and len(name) < 15 and "\\" not in name:
        assert name in run("check", ".").stdout
