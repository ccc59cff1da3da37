"""One line, read as an order."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotturn import Order, read_board
from robotturn.formats.order_text import WORDS, OrderReader
from tests.helpers import ROOT, cases

BOARD = read_board(ROOT / "tests/cases/moor/moor-003.yaml")
READER = OrderReader(BOARD.provinces)
LINES = cases("mail/lines.yaml")
VALID = [
    *(case.values[0]["case"] for case in LINES if "order" in case.values[0]),
    *("attack 2 from 1 with 15", "move 5 from 4 to 1", "fire 6 from 1 at 2", "aim 1 at defence"),
    *("transform 48 in 1", "if captured , move all from 2 to 1"),
]
# Written down apart from the reader's own lists, so that a word which it skips shows up.
NEUTRAL = [
    *("the", "my", "of", "please", "province", "i", "we", "it", "is", "o", *",:().;!-"),
    *("to", "at", "on", "in", "into", "onto", "against", "towards", "from", "with", "using"),
]
COUNTED = {
    "attack": ["army", "armies", "troops"],
    "move": ["army", "armies", "troops"],
    "transform": ["pop", "population", "people", "army", "armies", "troops"],
    "fire": ["missile", "missiles"],
    "aim": [],
}
TRICKY = [
    *("not", "no", "never", "don't", "unless", "but", "except", "half", "or", "and", "maybe"),
    *("only", "twice", "cancel", *"?~%x"),
]


@pytest.mark.parametrize("case", LINES)
def test_a_line(case):
    found = READER.order(case["case"])
    assert (found and str(found)) == case.get("order")
    assert found or case["why"] in READER.trouble(case["case"])


def test_armies_cost_what_the_game_says():
    reader = OrderReader({}, BOARD.rules._replace(population_per_army=3))
    assert reader.order("transform 12 armies in 1") == Order("transform", 1, amount=36)


def assert_same_or_refused(line, word):
    meant, words = READER.order(line), line.split()
    assert meant
    for place in range(len(words) + 1):
        longer = " ".join((*words[:place], word, *words[place:]))
        if not (found := READER.order(longer)):
            continue
        assert found in meanings_with(meant, word), f"{longer!r} is read as '{found}'"


def meanings_with(order, word):
    """A few words are read, and say something else of the amount: all 15, 12 armies, or 12
    into armies."""
    if word in ("to", "into") and order.do == "transform":
        return [order, order._replace(amount=order.amount // 4)]
    if word in ("all", "everything", "everyone"):
        return [order._replace(all=True)]
    if word in COUNTED["attack"] and order.do == "transform":
        return [order, order._replace(amount=4 * order.amount)]
    if word.isdecimal():
        # It may say how many "all" is, or name the order's own province again.
        again = [order] if int(word) in (order.province, order.to) else []
        return again + [order._replace(amount=int(word))] * (order.all and not order.amount)
    if READER.names.at([word], 0)[0] in ([order.province], [order.to]):
        return [order]
    return [order] if word in (*NEUTRAL, *COUNTED[order.do]) else []


@pytest.mark.parametrize("line", VALID)
def test_no_word_that_we_know_or_fear_is_skipped(line):
    for word in (*sorted(WORDS), *NEUTRAL, *TRICKY, "harbour", "tarn", "2", "3", "15"):
        assert_same_or_refused(line, word)


@settings(max_examples=400)
@given(st.sampled_from(VALID), st.from_regex(r"[a-zà-ÿ']{1,8}|[0-9]{1,3}", fullmatch=True))
def test_no_other_word_is_skipped(line, word):
    assert_same_or_refused(line, word)
