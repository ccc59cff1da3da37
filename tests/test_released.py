"""What a release stored still opens whole, its orders stand, and its game goes on."""

import json
import shutil
from email import message_from_bytes
from pathlib import Path

import pytest
import yaml

from robotturn import play_turn, read_board
from robotturn.formats.record_file import read_record
from robotturn.game.decisions import PLANNER
from tests.helpers import SAMPLES, contents, edit, run, run_json, words
from tests.host.table import PLAYED, host, kinds, parsed, post, reply
from tests.robots.snapshot import CASES, fingerprints

RELEASED = CASES / "released"
GAMES = {
    "1.0.0/archive": {"same": 4},
    "1.0.0/game": {"same": 3},
    "1.0.0/free": {"other-planner": 6},
    "1.0.0/heads": {"other-planner": 4},
    "1.1.0/free": {"other-planner": 8},
    "1.1.0/heads": {"same": 2, "other-planner": 2},
    "1.1.0/entered": {"same": 3},
    "1.2.0/free": {"other-planner": 4},
    "1.2.0/entered": {"same": 1, "other-planner": 1},
    "2.0.0/played": {"same": 3},
    "2.0.0/entered": {"same": 1, "amended": 1},
}


@pytest.mark.parametrize("game", GAMES)
def test_it_replays(game):
    assert run_json("replay", RELEASED / game)["summary"] == GAMES[game]


@pytest.mark.parametrize("game", GAMES)
def test_every_command_gives_its_stored_orders_and_reasons(game, folder):
    shutil.copytree(RELEASED / game, "g")
    before = contents()
    told = run_json("history", "g")["turns"]
    for path, chapter in zip(sorted(Path("g").glob("*.orders.yaml")), told, strict=False):
        stored, board = yaml.safe_load(path.read_text()), str(path).replace(".orders", "")
        shown = run_json("next", board)
        assert (shown["planner"], shown["collisions"]) == (stored["planner"], stored["collisions"])
        (replayed,) = run_json("replay", board, "--why")["turns"]
        for name, entry in stored["players"].items():
            assert {key: shown["players"][name][key] for key in entry} == entry
            assert chapter["robots"][name]["reason"] == entry["reason"]
            targets = [order["to"] for order in entry["orders"] if order["do"] == "attack"]
            assert [attack["to"] for attack in replayed["robots"][name]["attacks"]] == targets
    for command, *rest in (["check"], ["next", "--why"], ["map", "-o", "-"], ["why", name]):
        run(command, board, *rest)
    run("forecast", board, "--runs", 2, "--turns", 2)
    assert contents() == before


def test_why_cannot_go_beyond_another_planners_reasons():
    stored = RELEASED / "1.1.0/free"
    players = yaml.safe_load((stored / "free-003.orders.yaml").read_text())["players"]
    name = next(n for n, p in players.items() if "coefficients" in p and p["status"] == "attacking")
    attack = next(order for order in players[name]["orders"] if order["do"] == "attack")
    done = run("why", stored, name, attack["to"], "--turn", 3)
    said = words(done.stdout)
    assert players[name]["reason"] in said and "planner 2" in said and "cannot go beyond" in said
    assert "would change" not in said and "orders.yaml" not in done.stderr


@pytest.mark.parametrize("game", ["1.0.0/free", "1.1.0/free", "1.2.0/free"])
def test_a_running_game_keeps_its_mailed_turn_and_then_gets_todays_planner(game, folder):
    for name in ("free-002.yaml", "free-002.orders.yaml"):
        shutil.copy(RELEASED / game / name, ".")
    mailed = yaml.safe_load(Path("free-002.orders.yaml").read_text())["players"]
    played = run_json("resolve", "free-002.yaml")["orders"]
    for name, entry in mailed.items():
        assert played[name] == [{k: v for k, v in o.items() if k != "why"} for o in entry["orders"]]
    assert run_json("next", "free-003.yaml")["planner"] == PLANNER
    assert run_json("replay", ".")["summary"] == {"same": 1, "other-planner": 1}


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
    assert run_json("replay", "g")["summary"] == {"same": 1, "other-planner": 1, "unrecorded": 1}
    assert "warning" not in run("replay", "g").stderr


def test_a_game_that_2_0_0_hosted_goes_on_in_mid_turn(folder):
    """Red is overridden to hold. Ada has sent orders and resigned, and Bo now replies."""
    shutil.copytree(RELEASED / "2.0.0/hosted", "g")
    status = run_json("host", "status", "g", "--now", "2027-03-10T10:00")
    assert (status["ready"], status["missing"], status["resigning"]) == (["Ada"], ["Bo"], ["Ada"])
    reply(message_from_bytes(Path("g/report-to-bo.eml").read_bytes()), "transform 8 in 2")
    host("14T18:00")
    orders = read_record("g/rime-002.record.yaml").orders
    played = {name: list(map(str, given)) for name, given in orders.items()}
    assert played == {"Ada": ["transform 40 in 6"], "Bo": ["transform 8 in 2"], "Red": []}
    assert read_board("g/rime-003.yaml").players["Ada"].resigned


def test_a_game_that_2_0_0_overrode_and_mended_goes_on_with_what_was_mailed(folder):
    """On turn 5 Red is overridden, and a mend of turn 4 would have had Grey hold."""
    shutil.copytree(RELEASED / "2.0.0/entered", ".", dirs_exist_ok=True)
    mailed = run("next", ".", "--format", "text", "--orders-only").stdout.splitlines()
    attacks = [line for line in mailed if line.startswith("A ")]
    assert attacks[:3] == ["A 2 6 38", "A 12 10 31", "A 13 3 27"]
    assert "Ada is away" in run("next", ".").stdout
    results = "Red took 6, 30 left\nTeal took 10, 20 left\nGrey failed at 3, 2 left\n"
    run("advance", "state.yaml", "-", input=results)
    assert read_board("state.yaml").players["Red"].head == 6
    assert run_json("replay", ".")["summary"] == {"same": 1, "amended": 1, "unrecorded": 1}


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


def test_a_report_that_lacked_the_heads_is_corrected_only_when_one_changes(folder):
    shutil.copytree(RELEASED / "1.2.0/heads", "g")
    Path("g/inbox").mkdir()  # git keeps no empty folder
    edit("g/sleet.yaml", "population: 83", "population: 84")  # out of both sides' sight
    (warning,) = host("02T09:00")
    assert "planner is ignored" in warning.text
    edit("g/sleet.yaml", "head: 8", "head: none")
    assert kinds(host("02T10:00"))[-2:] == ["report ada", "report bo"]


@pytest.mark.slow
def test_the_planners_number_is_raised_when_its_orders_change():
    assert json.loads((CASES / "plans.json").read_text())[str(PLANNER)] == fingerprints()


@pytest.mark.parametrize(
    "after, old, new, detail",
    [
        ("cautious", "to: ", "to: 99", "there is no province 99"),
        ("classic", "orders: []", "orders: [{do: aim, province: 1, at: defence}]", "aim 1 at"),
    ],
)
def test_another_planner_excuses_no_illegal_order_and_no_classic_robot(
    folder, after, old, new, detail
):
    shutil.copytree(RELEASED / "1.0.0/free", "free")
    orders = Path("free/free-003.orders.yaml")
    Path("free/free-003.record.yaml").unlink()
    start, own, rest = orders.read_text().partition(f"personality: {after}")
    orders.write_text(start + own + rest.replace(old, new, 1))
    found = run_json("replay", "free", exit=1)
    assert found["summary"] == {"other-planner": 5, "differs": 1}
    assert detail in found["turns"][2]["detail"]


def test_a_script_reads_events_by_kind_and_details():
    stored = RELEASED / "1.2.0/free"
    recorded = yaml.safe_load((stored / "free-001.record.yaml").read_text())["events"]
    recorded = [event for event in recorded if event["event"] != "absent"]
    orders = read_record(stored / "free-001.record.yaml").orders
    events = play_turn(read_board(stored / "free-001.yaml"), orders).events
    assert [{"event": event.kind, **event.details} for event in events] == recorded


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


def test_a_game_that_1_2_0_mended_blames_no_moderator_and_can_be_mended_again(folder):
    """It is on planner 2. The mend left Red one army fewer, so 1.2.0 marked it overridden."""
    shutil.copytree(RELEASED / "1.2.0/mended", ".", dirs_exist_ok=True)
    mailed = run("next", ".", "--format", "text", "--orders-only").stdout
    said = run("next", ".").stdout + run("history", ".", "--all", "-o", "-").stdout
    assert "mailed before" in said and "moderator gave" not in said
    results = (SAMPLES / "results.txt").read_text().replace("13 left", "3 left")
    run("advance", "state-004.yaml", "-", "--keep-later", input=results)
    assert run("next", ".", "--format", "text", "--orders-only").stdout == mailed
    shown = run_json("next", ".")
    assert (shown["planner"], "mailed" in shown["players"]["Red"]) == (2, False)
    assert run_json("replay", ".")["turns"][0]["status"] == "other-planner"


@pytest.mark.parametrize("game", ["1.0.0/free", "1.0.0/heads", "1.1.0/free", "1.1.0/heads"])
def test_a_turn_that_is_played_again_keeps_the_orders_of_another_planners_stand_ins(game, folder):
    shutil.copytree(RELEASED / game, ".", dirs_exist_ok=True)
    before = contents()
    for record in sorted(Path().glob("*.record.yaml")):
        assert "nothing changed" in run("resolve", record.name.replace(".record", "")).stderr
    assert contents() == before
