"""What a release stored still opens, and is played just as that release played it."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from robotturn import play_turn, read_board
from robotturn.formats.record_file import read_record
from tests.helpers import contents, run, run_json
from tests.host.table import PLAYED, host, kinds, parsed, post, reply
from tests.robots.snapshot import CASES, fingerprints

GAMES = {"1.0.0/free": 6, "1.0.0/heads": 4, "1.1.0/free": 8, "1.1.0/heads": 4, "1.2.0/free": 4}
RELEASED = CASES / "released"
RELEASED_PLANNERS = (1, 2, 3)


@pytest.mark.parametrize("game", GAMES)
def test_it_replays_as_same(game):
    assert run_json("replay", RELEASED / game)["summary"] == {"same": GAMES[game]}


@pytest.mark.parametrize("game, turns", [("1.1.0/entered", 3), ("1.2.0/entered", 2)])
def test_turns_entered_with_advance_replay_as_same(game, turns):
    assert run_json("replay", RELEASED / game)["summary"] == {"same": turns}


def test_a_game_that_1_2_0_hosted_goes_on_in_mid_turn(folder):
    """Turn 2 has been extended. Ada has sent orders and voted for a draw, and Bo now replies."""
    shutil.copytree(RELEASED / "1.2.0/hosted", "g")
    status = run_json("host", "status", "g", "--now", "2027-03-10T10:00")
    assert status["deadline"] == "2027-03-16T18:00:00+00:00"
    assert (status["ready"], status["missing"], status["draw"]) == (["Ada"], ["Bo"], ["Ada"])
    reply(parsed(Path("g/notice-to-bo.eml").read_bytes()), "transform 8 in 4")
    assert kinds(host("16T18:00")) == ["receipt bo", *PLAYED]
    orders = read_record("g/hail-002.record.yaml").orders
    assert list(map(str, orders["Ada"] + orders["Bo"])) == ["transform 40 in 6", "transform 8 in 4"]
    assert run_json("replay", "g")["summary"] == {"same": 2, "unrecorded": 1}
    assert "warning" not in run("replay", "g").stderr


def test_a_game_without_passwords_goes_on_and_gets_them_with_its_next_reports(folder):
    """Ada and Bo have sent orders, and she has asked him "attack or hold?"."""
    shutil.copytree(RELEASED / "1.2.0/passwordless", "g")
    assert not host("15T11:00")
    message = parsed(Path("g/message-to-bo.eml").read_bytes())
    head = f"From: bo@example.org\nSubject: Re: {message['Subject']}\n"
    Path("g/inbox/3.eml").write_text(f"{head}In-Reply-To: {message['Message-ID']}\n\nHold.\n")
    reply(parsed(Path("g/receipt-to-ada.eml").read_bytes()), "attack 3 from 1 with 9")
    post("cy", "orders for Cy, turn 3, game moor\nhold\nresign\nend")
    host("16T09:00")
    reports = host("21T18:00")[-3:]
    orders = read_record("g/moor-003.record.yaml").orders
    assert list(map(str, orders["Ada"] + orders["Bo"])) == [
        "attack 3 from 1 with 9",
        "attack 7 from 6 with 9",
    ]
    board = read_board("g/moor-004.yaml")
    for side, report in zip(board.contenders(), reports, strict=True):
        assert f"turn 4, game moor, password {board.password(side)}" in report.text
    assert run_json("replay", "g")["summary"] == {"same": 1, "unrecorded": 1}


def test_a_report_that_is_sent_again_brings_a_password_and_changes_nothing_else(folder):
    shutil.copytree(RELEASED / "1.2.0/passwordless", "g")
    post("cy", "orders for Cy, turn 3, game moor\ndraw\nend")
    host("15T11:00")
    (report,) = host("15T12:00", "Cy", verb="resend")
    assert "You now have a password" in report.text and "changed the board" not in report.text
    assert run_json("host", "status", "g")["draw"] == ["Cy"]


@pytest.mark.parametrize("game", GAMES)
def test_played_on_from_its_first_turn_it_is_the_same_game(game, folder):
    """Unlike `replay`, this plans the stand-ins again."""
    stored = RELEASED / game
    for name in (f"{stored.name}-001.yaml", f"{stored.name}-001.orders.yaml"):
        shutil.copy(stored / name, ".")
    for turn in range(1, GAMES[game] + 1):
        run("resolve", f"{stored.name}-{turn:03}.yaml")
        record = f"{stored.name}-{turn:03}.record.yaml"
        assert Path(record).read_bytes() == (stored / record).read_bytes()
    last = f"{stored.name}-{turn + 1:03}.yaml"
    assert read_board(last) == read_board(stored / last)


@pytest.mark.parametrize("planner", RELEASED_PLANNERS)
def test_a_planner_gives_the_same_orders_for_ever(planner):
    stored = json.loads((CASES / "plans.json").read_text())
    assert fingerprints(planner=planner) == stored[str(planner)]


def test_an_edited_order_of_planner_1_differs(folder):
    shutil.copytree(RELEASED / "1.0.0/free", "free")
    orders = Path("free/free-003.orders.yaml")
    Path("free/free-003.record.yaml").unlink()
    classic, own, rest = orders.read_text().partition("personality: cautious")
    orders.write_text(classic + own + rest.replace("population: ", "population: 1", 1))
    assert run_json("replay", "free", exit=1)["summary"] == {"same": 5, "differs": 1}


def test_a_script_reads_events_by_kind_and_details():
    stored = RELEASED / "1.1.0/free"
    recorded = yaml.safe_load((stored / "free-001.record.yaml").read_text())["events"]
    recorded = [event for event in recorded if event["event"] != "absent"]
    events = play_turn(read_board(stored / "free-001.yaml"), {}).events
    assert [{"event": event.kind, **event.details} for event in events] == recorded
    assert [{"event": kind, **details} for kind, details in events] == recorded


def test_what_1_2_0_only_warned_of_still_opens(folder):
    """A swallowed key, a battle with no source, a sheet without armies, a stale head, no seed and
    nobody's orders."""
    shutil.copytree(RELEASED / "1.2.0/warned", "g")
    before = contents()
    assert run_json("replay", "g")["summary"] == {"same": 2, "amended": 1, "unrecorded": 1}
    run("history", "g", "--all", "-o", "-")
    for turn in (3, 4, 5):
        for name, *rest in (["check"], ["next"], ["why", "Red"], ["report", "--player", "Ada"]):
            run(name, "g", *rest, "--turn", turn)
        run("map", "g", "--turn", turn, "--played", "-o", "-")
    run("resolve", "g/moor-005.yaml")
    assert contents() == before
    run("resolve", "g", "--allow-empty")
    assert read_board("g/moor-007.yaml").seed
