"""The fast path reads just what the YAML parser reads."""

from unittest import mock

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from robotturn import Refused
from robotturn.formats.yaml import fast_path, load
from tests.helpers import SAMPLES

PIECES = [
    *(
        "{a: b}",
        "{a: 1, b: [2, x y], c: []}",
        "{a: b, a: c}",
        "{é: 0.3}",
        "{a: [b, ]}",
        "{a: b - c}",
    ),
    *("k: ", "j: ", "- ", "? ", "<<: ", "\n", "\n", "\n  ", "\n    ", " ", "# ", "|\n  ", "'", '"'),
    *("[", "]", "{", "}", ",", ":", "&x ", "*x", "!t ", "---\n", '"\\ue000"', "\ue000", "word"),
]


def typed(value):
    if isinstance(value, dict):
        return [(typed(key), typed(part)) for key, part in value.items()]
    return tuple(map(typed, value)) if isinstance(value, list) else (type(value), value)


def loaded(text):
    try:
        found = load.load(text.encode(), "f")
    except Refused as refusal:
        return refusal.faults
    return typed(found.root), found.faults


def assert_same_without(text):
    with mock.patch.object(fast_path, "take_out", return_value=None):
        slowly = loaded(text)
    assert loaded(text) == slowly


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=12))
@example(["k: |\n  ", "j: ", "{a: b}", "\n", "z: ", '"\\ue000"'])
@example(["# ", "{a: 1}", "\n", "k: ", "{a: 2}"])
@example(["k: ", "[" * 18, " ", "{a: [b]}", "\n", "]" * 18])
def test_on_any_text(pieces):
    assert_same_without("".join(pieces) + "\n")
    assert_same_without("first: {a: b}\n" + "".join(pieces) + " {c: d}\n")


LINES = [
    *("p:", "p: {", "}", "p: |", "p: 'x", "'", "- &x", "- a:", "", "# c", "   # c", "---"),
    *("  1:", "  1:", "  Ada 2:", "  - k:", "  k: v", "   k: v", "     more", "      k: v"),
    *("    neighbours:", "    neighbours: [1, 2]", "    - 1", "    - 2 b", "    - a: b", "    -"),
    *("    a: b", "    a: b", "    c: 0.3", "    d: []", "    e:", "    f: 'g'", "    h: {i: j}"),
]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(LINES), max_size=4), st.lists(st.sampled_from(LINES), max_size=5))
def test_on_any_lines_round_a_block(above, below):
    assert_same_without("\n".join([*above, "  7:", "    neighbours:", "    - 8", *below, ""]))


@pytest.mark.parametrize("lists_on_a_line", [None, False])
def test_on_a_board_that_pyyaml_wrote(lists_on_a_line):
    content = yaml.safe_load((SAMPLES / "full-size.yaml").read_bytes())
    text = yaml.dump(content, default_flow_style=lists_on_a_line)
    assert len(fast_path.take_out(text)[1][fast_path.BLOCK_MARK]) >= 70
    assert load._by_fast_path(text) is not None
    assert_same_without(text)


@pytest.mark.parametrize("path", sorted(SAMPLES.rglob("*.yaml")), ids=lambda path: path.name)
def test_on_the_samples(path):
    text = path.read_text(encoding="utf-8")
    assert load._by_fast_path(text) is not None
    assert_same_without(text)
