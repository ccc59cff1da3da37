"""Imports point only down the list of layers, and never in a circle. The public names stay few."""

import ast
from functools import cache
from graphlib import TopologicalSorter

import robotturn
from tests.helpers import ROOT, SAMPLES

LAYERS = [
    "cli",
    "host",
    "moderator",
    "pictures",
    "pages",
    "studies",
    "archive",
    "results",
    "render",
    "mail",
    "formats",
    "turn",
    "robots",
    "referee setup",
    "game",
]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
LIBRARIES = {
    "click": "cli",
    "rich": "render",
    "yaml": "formats",
    "PIL": "pictures",
    "shapely": "pictures",
    "anyascii": "pictures",
    "openpyxl": "results",
}


FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "robotturn").rglob("*.py")
}


@cache
def nodes_of(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]


def imported_by(path):
    """With those inside functions, and under TYPE_CHECKING."""
    for node in nodes_of(path):
        if isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in names)
        else:
            yield from (alias.name for alias in node.names)


def imports():
    for path in FILES.values():
        layer = path.relative_to(ROOT / "robotturn").parts[0].removesuffix(".py")
        yield from ((layer, module.split(".")) for module in imported_by(path))


def test_imports_point_down():
    pairs = {
        (layer, m[1]) for layer, m in imports() if m[0] == "robotturn" and m[1:] and layer in LEVELS
    }
    assert ("cli", "pages") in pairs
    assert not [(a, b) for a, b in pairs if a != b and LEVELS[a] >= LEVELS[b]]


def test_no_files_import_each_other_in_a_circle():
    graph = {name: set(imported_by(path)) for name, path in FILES.items()}
    assert {"robotturn.host.troubles", "robotturn.host.upgrade"} <= graph["robotturn.host.run"]
    TopologicalSorter(graph).prepare()  # raises CycleError, which names the files


def test_each_library_has_one_layer():
    assert {(m[0], layer) for layer, m in imports() if m[0] in LIBRARIES} == {
        *LIBRARIES.items(),
        ("rich", "pictures"),
    }  # for the width of a letter


def test_the_public_names():
    assert sorted(robotturn.__all__) == [
        *("Board", "Order", "Outcome", "Plan", "Refused"),
        *("plan_turn", "play_turn", "read_board"),
    ]
    board = robotturn.read_board(SAMPLES / "frost.yaml")
    plan = robotturn.plan_turn(board)
    outcome = robotturn.play_turn(board, plan)
    assert (type(board), type(plan), type(outcome)) == (
        robotturn.Board,
        robotturn.Plan,
        robotturn.Outcome,
    )
    assert outcome == robotturn.play_turn(board, {})
    assert board == robotturn.read_board(SAMPLES / "frost.yaml")
