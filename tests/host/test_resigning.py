"""A side goes to the computer after the turn in which its player resigns."""

import os
import shutil
from pathlib import Path

import pytest

from robotturn import read_board
from robotturn.formats.record_file import read_record
from robotturn.host import reporting
from tests.helpers import contents, edit, override, run, run_json
from tests.host.table import (
    after_each_kill,
    host,
    kinds,
    parsed,
    post,
    quote,
    reply,
    set_up_moor,
    status,
)

AFTER = ["notice ada", "notice bo", "notice cy", "notice me", "story me", "report bo", "report cy"]


@pytest.fixture
def report(folder):
    """Ada's. The others have sent their orders."""
    ada, *others = set_up_moor()
    for mail in others:
        reply(mail, "hold")
    host("15T10:00")
    return ada


def test_it_needs_the_password_and_can_be_taken_back(report):
    reply(report, "resign")
    (receipt,) = host("16T09:00")
    assert "without your password" in receipt.text and not status()["resigning"]
    reply(report, "resign" + quote(report))
    told, receipt = host("16T10:00")
    assert "Ada resigns" in told.text and "unless you write 'no resign'" in receipt.text
    assert (status()["resigning"], status()["missing"]) == (["Ada"], [])
    reply(receipt, "no resign" + quote(receipt))
    assert "taken back" in host("16T11:00")[0].text
    assert (status()["resigning"], status()["missing"]) == ([], ["Ada"])


@pytest.mark.parametrize("stand_in", [None, "cautious"])
def test_the_side_goes_to_its_stand_in_or_average(report, stand_in):
    if stand_in:
        edit("g/moor-003.yaml", "home: 1,", f"home: 1, stand_in: {stand_in},")
    post("ada", "HEAD\nattack 2 from 1 with 30\nresign\nend", turn=3)
    host("16T09:00")
    mails = host("21T18:00")
    assert kinds(mails) == AFTER
    assert all(f"the computer, as {stand_in or 'average'}." in mail.text for mail in mails[:4])
    assert len(read_record("g/moor-003.record.yaml").orders["Ada"]) == 1
    ada = read_board("g/moor-004.yaml").players["Ada"]
    assert (ada.stand_in, ada.email) == (stand_in or "average", None)
    reply(mails[0], "no resign")
    assert kinds(host("22T09:00")) == ["message me"] and status()["missing"] == ["Bo", "Cy"]
    assert run_json("replay", "g")["summary"].keys() <= {"same", "amended", "unrecorded"}


def test_a_successor_does_not_inherit_it(report):
    post("ada", "HEAD\nresign\nend", turn=3)
    host("16T09:00")
    host("16T10:00", "Ada", "--with", "Ann=ann@example.org", verb="replace")
    assert not status()["resigning"]


def test_it_lapses_if_the_game_is_taken_back_and_the_player_is_told(report):
    reply(report, "hold")
    host("21T18:00")
    post("ada", "HEAD\nresign\nend", turn=4)
    host("22T09:00")
    for name in ("moor-004.yaml", "moor-003.record.yaml"):
        os.unlink(f"g/{name}")
    notice, report, *_ = host("22T10:00")
    assert "Your resignation has lapsed" in report.text and "has lapsed" in notice.text
    host("28T18:00")
    assert (status()["turn"], status()["resigning"]) == (4, [])


@pytest.mark.slow
def test_a_kill_at_any_step_tells_everyone_once(report, monkeypatch):
    monkeypatch.setattr(reporting, "own_map", lambda view: None)
    post("ada", "HEAD\nresign\nend", turn=3)
    host("16T09:00")
    shutil.rmtree("g/outbox")
    shutil.copytree("g", "start")
    for _ in after_each_kill("21T18:00", monkeypatch):
        assert kinds(map(parsed, contents("g/outbox").values())) == AFTER


@pytest.mark.parametrize("limit", [3, 4])
def test_it_cannot_win_even_in_the_turn_in_which_it_resigns(report, limit):
    edit("g/moor-003.yaml", "turn: 3", f"turn: 3\nturn_limit: {limit}", "Is., ", "Is., owner: Bo, ")
    edit(
        "g/moor-003.yaml",
        "Zürich, ",
        "Zürich, owner: Ada, ",
        "Anne's\", ",
        "Anne's\", owner: Ada, ",
    )
    edit("g/moor-003.yaml", "home: 1,", "home: 1, stand_in: delay,")
    post("ada", "HEAD\nhold\nresign\nend", turn=3)
    host("16T09:00")
    mails = host("21T18:00")
    if limit == 4:
        assert "Ada has 4 points, but has resigned and cannot win" in mails[-1].text
        reply(mails[-2], "hold"), reply(mails[-1], "hold")
        mails = host("28T18:00")
    assert status()["result"]["winner"] == "Bo"
    assert not any("Ada won" in mail.text for mail in mails) and "Bo won" in mails[-1].text


def test_a_person_who_takes_the_side_over_can_win(report):
    post("ada", "HEAD\nresign\nend", turn=3)
    host("16T09:00"), host("21T18:00")
    assert read_board("g/moor-004.yaml").contenders() == ["Bo", "Cy"]
    host("22T09:00", "Ada", "--with", "Ann=ann@example.org", verb="replace")
    assert read_board("g/moor-004.yaml").contenders() == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize("limit", [3, 9])
@pytest.mark.parametrize("way", ["resolve", "next"])
def test_it_stands_when_its_turn_is_played_again_or_taken_back(report, way, limit):
    edit("g/moor-003.yaml", "turn: 3", f"turn: 3\nturn_limit: {limit}")
    post("ada", "HEAD\nhold\nresign\nend", turn=3)
    host("16T09:00"), host("21T18:00")
    edit("g/moor-003.yaml", "armies: 25", "armies: 26")
    run(way, "g/moor-003.yaml", *["g/host/orders/003.txt"] * (way == "resolve"), "--force")
    mails = host("22T09:00")
    assert read_board(max(Path("g").glob("moor-00?.yaml"))).contenders() == ["Bo", "Cy"]
    assert not status()["troubles"] and not any("Ada won" in mail.text for mail in mails)
    assert "Ada" not in status()["missing"]


def test_a_new_player_keeps_the_side_when_a_turn_is_played_again(report):
    reply(report, "attack 2 from 1 with 30")
    host("21T18:00")
    host("22T09:00", "Ada", "--with", "Ann=ann@example.org", verb="replace")
    ann = read_board("g/moor-004.yaml").players["Ada"]
    for copied in ((), ("heron42", ann.password, "ada@", "ann@")):
        edit("g/moor-003.yaml", *copied, "armies: 25", "armies: 251")
        run("resolve", "g/moor-003.yaml", "g/host/orders/003.txt", "--force", "--strict")
        assert "report ada" not in kinds(host("22T10:00"))
        board = read_board("g/moor-004.yaml")
        assert board.players["Ada"] == ann and board.provinces[2].owner == "Ada"


def test_its_orders_stand_in_a_turn_that_is_taken_back(report):
    post("ada", "HEAD\nattack 2 from 1 with 30\nresign\nend", turn=3)
    host("16T09:00"), host("21T18:00")
    os.unlink("g/moor-004.yaml"), os.unlink("g/moor-003.record.yaml")
    host("22T09:00"), host("28T18:00")
    (order,) = read_record("g/moor-003.record.yaml").orders["Ada"]
    assert str(order) == "attack 2 from 1 with 30"


def test_in_a_pause_an_old_board_gets_no_mail_to_a_player_who_has_left(report):
    reply(report, "hold")
    host("21T18:00")
    host("22T09:00", "Ada", "--with", "Ann=ann@example.org", verb="replace")
    os.unlink("g/moor-004.yaml"), os.unlink("g/moor-003.record.yaml")
    mails = host("22T10:00", verb="pause") + host("22T11:00", "--to", "Ada", "Psst", verb="note")
    mails += host("22T12:00", verb="resume")
    assert not any(mail["To"] == "ada@example.org" for mail in mails)
    assert [mail["To"] for mail in mails if "Psst" in mail.text] == ["ann@example.org"]


def test_an_override_outlasts_a_change_of_seat(report):
    robot = "Red"
    edit("g/moor-003.yaml", "provinces:", "  Red: {kind: robot, head: 3}\nprovinces:")
    edit("g/moor-003.yaml", "Zürich,", "Zürich, owner: Red,")
    assert run_json("next", "g")["players"][robot]["orders"]
    host("15T11:00")
    override(robot, path="g/moor-003.orders.yaml")
    edit("g/moor-003.orders.yaml", "overridden", "overriden")
    (told,) = host("15T12:00")
    assert "unknown key 'overriden'" in told.text and status()["warnings"]
    assert "cannot be played until" in told.text
    run("host", "replace", "g", "Ada", "--with", "cautious", "--now", "2027-03-15T13:00", exit=2)
    edit("g/moor-003.orders.yaml", "overriden", "overridden")
    host("16T09:00", "Ada", "--with", "cautious", verb="replace")
    host("21T18:00")
    assert read_record("g/moor-003.record.yaml").orders.get(robot, ()) == ()
    assert run_json("replay", "g")["turns"][0]["status"] == "amended"
