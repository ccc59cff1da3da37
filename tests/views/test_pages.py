"""What every table and every mail body keeps to."""

import io
import re
from pathlib import Path

import pytest
from robotturn.views.fitting import columns

from robotturn import plan_turn
from robotturn.views.orders_page import table_page
from robotturn.views.terminal import as_table
from tests.helpers import SAMPLES, SMALL, board_of, changed, run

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
    ["resolve", "state.yaml"],
    ["report", ".", "--player", "Ada 2"],
    ["replay", "."],
    ["forecast", ".", "--runs", "5"],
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
        assert max(map(columns, body.splitlines())) <= 72
        assert max(map(columns, table.splitlines())) <= 78
        assert not re.search(r"(?m)^(\.|~|From )| $", body)
        assert (body + table).replace("\n", "").isprintable()
        assert not re.search("[\u2500-\u257f]", table)
    if name.isascii() and len(name) < 15 and "\\" not in name:
        assert name in run("check", ".").stdout


class Terminal(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True


@pytest.mark.parametrize("width", [30, 45, 60, 80, 140])
def test_no_figure_is_cut_on_a_terminal_of_any_width(monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    text = (SAMPLES / "frost.yaml").read_text()
    board = board_of(
        changed(text, "armies: 31", "armies: 1000000", "13, population: 104", "999999")
    )
    drawn = as_table(table_page(board, plan_turn(board), why=()), Terminal())
    plain = re.sub(r"\x1b\[[\d;]*m", "", drawn)
    assert plain != drawn
    assert max(map(columns, plain.splitlines())) <= width
    assert {"1000000", "999999", "cornered", "collides"} <= set(plain.split())
