"""Boards from text, and the product run as a moderator runs it."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from robotturn import Refused
from robotturn.cli import main
from robotturn.formats.board.read import parse_board
from robotturn.formats.order_text import OrderReader
from robotturn.formats.yaml.load import load

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "samples"
COMMAND = [sys.executable, "-m", "robotturn"]
DRAWN = 7_000_000_007

SMALL = """\
game: thaw
turn: 3
players:
  Ada: {kind: human, home: 1, email: ada@example.org}
  Red: {kind: robot, home: 5, head: 4}
  Blue: {kind: robot, home: 6, head: 6}
provinces:
  1: {name: Harbour, owner: Ada, neighbours: [2, 3], armies: 20}
  2: {neighbours: [1, 4, 6], armies: 10, population: 104, defence: 0.3}
  3: {neighbours: [1, 4], armies: 11}
  4: {owner: Red, neighbours: [2, 3, 5], armies: 31}
  5: {owner: Red, neighbours: [4], armies: 5, aim: missiles}
  6: {owner: Blue, neighbours: [2], armies: 1200}
"""


def changed(text, *pairs):
    """The text with each old part replaced by the new one that follows it."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def board_of(text):
    return parse_board(load(text if isinstance(text, bytes) else text.encode(), "b.yaml")).board


def faults_of(text):
    with pytest.raises(Refused) as caught:
        board_of(text)
    return caught.value.faults


def sketch(players, provinces, borders, **top):
    """A board in few words. `provinces` maps a number to 'Owner armies', or to its keys;
    `borders` is like '1-2 2>3', where > is one-way. A province left out is an empty neutral."""
    land = {}
    for border in borders.split():
        start, end = map(int, border.replace(">", "-").split("-"))
        land.setdefault(start, {"neighbours": []})["neighbours"].append(end)
        back = land.setdefault(end, {"neighbours": []})["neighbours"]
        back += [start] if "-" in border else []
    for number, held in provinces.items():
        fields = dict(held) if isinstance(held, dict) else {"is": held}
        owner, armies = fields.pop("is", "neutral 0").split()
        land.setdefault(number, {"neighbours": []}).update(fields, owner=owner, armies=int(armies))
    players = {n: {"kind": p} if isinstance(p, str) else p for n, p in players.items()}
    return board_of(json.dumps({"turn": 5, **top, "players": players, "provinces": land}))


def cases(name):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    found = yaml.load((ROOT / "tests" / "cases" / name).read_bytes(), loader)
    return [pytest.param(case, id=case["case"][:70]) for case in found]


def sweep(values, quick=1):
    """Parameters of which only the first few are in the quick run."""
    values = list(values)
    rows = (value if isinstance(value, tuple) else (value,) for value in values[quick:])
    return [*values[:quick], *(pytest.param(*row, marks=pytest.mark.slow) for row in rows)]


def orders_of(*lines):
    orders = [OrderReader({}).order(line.partition("#")[0]) for line in lines if line != "end"]
    assert all(orders)
    return orders


def run(*args, exit=0, input=None, env=None):
    result = CliRunner().invoke(main, list(map(str, args)), input=input, env=env)
    assert result.exit_code == exit, result.stderr
    return result


def run_json(*args, **options):
    return json.loads(run(*args, "--format", "json", **options).stdout)


def environment(**extra):
    return {**os.environ, "PYTHONPATH": str(ROOT), **extra}


def spawn(*args, env=None, **options):
    """In a process of its own, for what only real streams show."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
    return subprocess.run([*COMMAND, *map(str, args)], env=environment(**env or {}), **options)


def contents(folder="."):
    files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def edit(path, *pairs):
    Path(path).write_text(changed(Path(path).read_text(encoding="utf-8"), *pairs), encoding="utf-8")


def words(text):
    """Text with its wrapping undone."""
    return " ".join(text.split())


def take_steps(steps):
    """As tests/cases/defaults.yaml describes them."""
    for step in steps:
        for name, text in step.get("write", {}).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)
        for name in step.get("copy", ()):
            shutil.copy("state.yaml", name)
        if "remove" in step:
            os.remove(step["remove"])
        if "edit" in step:
            edit(*step["edit"])
        if "run" in step:
            before = contents()
            done = run(*shlex.split(step["run"]), exit=step.get("exit", 0))
            said = words(done.stderr + done.stdout)
            assert all(part in said for part in step.get("says", ())), said
            assert not any(part in said for part in step.get("never", ())), said
            if step.get("exit"):
                assert contents() == before
                assert not done.stdout or step["run"].startswith("replay")


def override(robot, *orders, path="state-003.orders.yaml"):
    content = yaml.safe_load(Path(path).read_text())
    content["players"][robot] |= {"overridden": True, "orders": list(orders)}
    Path(path).write_text(yaml.safe_dump(content, sort_keys=False))
