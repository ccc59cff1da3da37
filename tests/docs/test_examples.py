"""What the README and docs/ show is what the product does."""

import doctest
import os
import re
import shutil
from xml.etree import ElementTree

import click
import pytest
import yaml

from robotturn import plan_turn, read_board
from robotturn.cli import COMMANDS, main
from robotturn.game.board import Rules
from robotturn.game.events import RECORDED
from robotturn.game.orders import VOID_REASONS
from robotturn.game.personalities import FIXED_TYPES, RANGES
from tests.docs.picture import PICTURE, svg
from tests.docs.shell import Command, Edit, Shell, fenced, page, steps
from tests.helpers import ROOT, SAMPLES, board_of, orders_of, run_json
from tests.positions import decision

PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))]


def drawn(picture):
    """Each piece of the table's text, with its place and colour."""
    colours = dict(re.findall(r"\.([\w-]+) \{ fill: (#\w+)", picture))
    pieces = ElementTree.fromstring(picture).findall("{*}g/{*}text")
    return [
        ((piece.get("x"), piece.get("y"), colours[piece.get("class")]), piece.text)
        for piece in pieces
        if piece.text.strip()
    ]


def test_the_picture_is_the_table_as_a_terminal_shows_it():
    assert drawn(PICTURE.read_text("utf-8")) == drawn(svg()), "run python -m tests.docs.picture"


def test_the_readmes_first_command(folder):
    shutil.copytree(SAMPLES, "samples")
    command = fenced("README.md", "sh")[0].partition("install -q . && ")[2]
    code, printed = Shell(folder).run(command.replace(".venv/bin/", ""))
    assert code == 0 and "](docs/table.svg)" in page("README.md")
    shown = "".join(text for _, text in drawn(PICTURE.read_text("utf-8"))).replace("─", "-")
    assert "".join(printed.split()).endswith("".join(shown.split()))
    assert os.path.exists("games/frost-004.orders.yaml") and "/games/" in page(".gitignore")


def test_ci_runs_the_readmes_test_command():
    assert fenced("README.md", "sh")[-1].strip() in page(".ci/run")


@pytest.mark.parametrize("name", [name for name in PAGES if any(steps(page(name)))])
def test_every_command(name, folder):
    shutil.copytree(SAMPLES, "samples")
    shell = Shell(folder)
    for step in steps(page(name)):
        if isinstance(step, Edit):
            step.apply(shell.folder)
            continue
        command, shown = step
        code, printed = shell.run(command)
        if shown:
            pattern = ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n|\.\.\.", shown)))
            assert re.fullmatch(pattern, printed, re.DOTALL), f"{command}\n{printed}"
        assert code == 0 or (code == 2 and shown), f"{command}\n{printed}"


@pytest.mark.parametrize("name", PAGES)
def test_no_edit_is_shown_as_a_shell_trick(name):
    lines = [step.line for step in steps(page(name)) if isinstance(step, Command)]
    assert not [line for line in lines if re.search(r"\b(sed|printf|echo|tee)\b|<<|>>", line)]


def test_a_shown_edit_must_fit_its_file(folder):
    added, changed = steps(
        "To `a.txt`:\n\n```text\n1\n11\n```\n\nIn `a.txt`:\n\n```diff\n-1\n+2\n```\n"
    )
    added.apply(folder)
    changed.apply(folder)
    assert (folder / "a.txt").read_text() == "2\n11\n"
    with pytest.raises(AssertionError):
        changed.apply(folder)


def test_the_players_page_stands_alone():
    assert not re.search(r"\]\((?!https:)", page("docs/players.md"))


def test_the_python_page(monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile("docs/python.md", module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_the_board_and_the_orders_that_are_shown_can_be_read():
    assert list(plan_turn(board_of(fenced("docs/board.md", "yaml")[0])).players) == ["Red", "Teal"]
    assert len(orders_of(*fenced("docs/players.md", "text")[0].splitlines()[1:])) == 5


def ten_ways():
    board = read_board(SAMPLES / "crossroads.yaml")
    for name in ("auto", *FIXED_TYPES):
        orders = decision(board, "Red", name).orders
        attacks = "; ".join(
            f"{'then ' * o.if_captured}{o.amount} from {o.province} to {o.to}"
            for o in orders
            if o.do == "attack"
        )
        yield f"| {name} | {attacks or 'none'} |"


def test_one_position_ten_ways():
    assert "\n".join(ten_ways()) in page("docs/personalities.md")
    board = read_board(SAMPLES / "crossroads.yaml")
    assert len({frozenset(decision(board, "Red", name).targets) for name in FIXED_TYPES}) == 9


def test_the_ten_descriptions_and_their_coefficients():
    shown = run_json("personalities")
    descriptions = (f"| {name} | {shown[name]['description']} |" for name in (*FIXED_TYPES, "auto"))
    assert "\n".join(descriptions) in page("docs/personalities.md")
    rows = [f"| Coefficient | {' | '.join(FIXED_TYPES)} |", "|---|" + "--:|" * len(FIXED_TYPES)]
    for key in RANGES:
        figures = (str(shown[name]["coefficients"][key]) for name in FIXED_TYPES)
        rows.append(f"| `{key}` | {' | '.join(figures)} |")
    assert "\n".join(rows) in page("docs/personalities.md")


def test_the_tables_of_keys_and_figures():
    figures = re.findall(
        r"(?m)^\| `(\w+)` \| (\S+) \|[^|]*\| (?:WOK|house) \|$", page("docs/rules.md")
    )
    assert {key: yaml.safe_load(figure) for key, figure in figures} == Rules()._asdict()
    spans = re.findall(r"(?m)^\| `(\w+)` \| (-?\d+) to (\d+) \|", page("docs/personalities.md"))
    assert [(key, (int(low), int(high))) for key, low, high in spans] == list(RANGES.items())
    for event in RECORDED:
        keys = ", ".join(f"`{key}`" for key in event.keyed_fields())
        assert f"| `{event.kind}` | {keys}" in page("docs/files.md")
    assert not [reason for reason in VOID_REASONS if f"`{reason}`" not in page("docs/files.md")]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_in_the_manual(name):
    common, *sections = page("docs/commands.md").split("\n## ")[1:]
    (section,) = (text for text in sections if text.split()[0] == name)
    command = main.get_command(None, name)
    parts = getattr(command, "commands", {name: command}).values()
    for option in (option for part in parts for option in part.params):
        if isinstance(option, click.Option):
            assert any(re.search(rf"[` ]{flag}\b", common + section) for flag in option.opts), (
                option
            )


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    if name != "README.md":
        assert f"]({name})" in page("README.md")
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page(name)):
        path = ROOT / (os.path.join(os.path.dirname(name), file) if file else name)
        target = path.read_text(encoding="utf-8", errors="replace")
        headings = re.findall(r"(?m)^#+ (.*)", target.lower())
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings
        ]
