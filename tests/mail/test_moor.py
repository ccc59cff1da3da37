"""Mails that a release has misread: tests/cases/moor."""

import shutil

import pytest

from robotturn import read_board
from robotturn.formats.record_file import read_record
from robotturn.mail.inbox import Inbox
from tests.helpers import ROOT, run, run_json, words

MOOR = ROOT / "tests/cases/moor"
BOARD = read_board(MOOR / "moor-003.yaml")


@pytest.mark.parametrize(
    "name, count", [("struck-out", 1), ("picture-in-block", 3), ("sub-bullet", 2)]
)
def test_every_order_counts_but_what_is_struck_out(name, count):
    inbox = Inbox(BOARD, [str(MOOR / f"{name}.eml")])
    orders = list(map(str, inbox.orders["Ada"]))
    assert (len(orders), inbox.problems, inbox.warnings) == (count, [], [])
    assert "attack 2 from 1 with 15" in orders


def test_an_attachment_that_cannot_be_read_is_named_to_both():
    inbox = Inbox(BOARD, [str(MOOR / "winmail.eml")])
    (fault,), (event,) = inbox.problems, inbox.events
    assert "'winmail.dat' was not read" in fault.message
    assert (event.details["side"], event.details["line"]) == ("Ada", "winmail.dat")


def test_spares_are_no_slips_and_take_the_place_of_void_orders(folder):
    board, orders = (
        shutil.copy(MOOR / "spare-attacks.yaml", "g-006.yaml"),
        MOOR / "spare-attacks.txt",
    )
    found = run_json("check", board, orders)
    assert [order.get("spare") for order in found["orders"]["Ada"]] == [None] * 3 + [True] * 2
    assert not found["warnings"]
    assert "attack 6 from 1 with 5 # spare" in words(run("check", board, orders).stdout)
    run("resolve", board, orders, "--strict")
    events = read_record("g-006.record.yaml").events
    assert [event.details["to"] for event in events if event.kind == "battle"] == [2, 5, 6]
