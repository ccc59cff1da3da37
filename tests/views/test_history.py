"""A game's story, and what its page holds."""

import copy
import json
import re
import shutil
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path

import pytest
import yaml

from robotturn import read_board
from robotturn.archive.season import read_season
from robotturn.formats.board.write import board_bytes
from robotturn.pictures.season.chapters import chapter, handovers
from robotturn.pictures.season.page import season_page
from robotturn.pictures.season.passages import history_content
from tests.helpers import SAMPLES, edit, run, run_json


@pytest.fixture
def game(folder):
    shutil.copytree(SAMPLES / "game", "game", ignore=shutil.ignore_patterns("mail"))
    return "game"


def data_of(*args):
    page = run("history", *args, *["--all"] * ("--player" not in args), "-o", "-").stdout
    return page, json.loads(re.search(r'application/json">(.*?)</script>', page)[1])


def test_the_story_of_each_turn_or_of_one(game):
    turns = run_json("history", game)["turns"]
    assert [(turn["turn"], turn["played"]) for turn in turns] == [
        (1, True),
        (2, True),
        (3, True),
        (4, False),
    ]
    assert run_json("history", game, "--turn", 2)["turns"] == [turns[1]]
    assert "Red attacked 1 " in run("history", game, "--turn", 2, "--format", "text").stdout
    assert "no turn 9" in run("history", game, "--turn", 9, exit=2).stderr


def test_turns_from_advance_and_from_boards_and_orders_alone(state):
    run("next", state)
    run("advance", state, "-", input="Red took 2, 24 left\nBlue did not attack 2")
    assert "31 against 10: captured, 24 left" in run_json("history", ".")["turns"][0]["story"][0]
    assert run_json("map", ".", "--played", "-o", "m.svg")["turn"] == 3
    Path("state-003.record.yaml").unlink()
    story = run_json("history", state)["turns"][0]["story"]
    assert {
        "Red's orders were to attack 2 from 4.",
        "2 passed from neutral to Red, and ended the turn with 43 armies.",
    } < set(story)
    for _ in range(2):
        run("history", ".", "--all", "-o", "s.html")


def test_the_map_of_a_played_turn_needs_only_that_turns_files(game):
    edit("game/thaw-004.yaml", "players:", "players: [")
    assert run_json("map", "game/thaw-001.yaml", "--played", "-o", "m.svg")["turn"] == 1


def test_the_page_holds_no_secret_and_a_players_only_its_own_view(game):
    edit("game/thaw-001.yaml", f"seed: {read_board('game/thaw-001.yaml').seed}", "seed: 987654321")
    page, whole = data_of(game)
    assert not re.search(r"heron42|otter17|@example|dig in|987654321|https?://(?!www.w3.org)", page)
    _, own = data_of(game, "--player", "Ada")
    for turn in own["turns"]:
        report = run_json("report", game, "--turn", turn["turn"], "--player", "Ada")
        for province in report["provinces"]:
            assert turn["provinces"][str(province["number"])] == [
                province.get(k) for k in own["figures"]
            ]
        assert not turn["robots"] and all(
            "Ada" in line["text"] for line in turn["story"] if line["arrow"]
        )
    assert (
        own["turns"][0]["provinces"] != whole["turns"][0]["provinces"]
        and whole["turns"][0]["robots"]
    )


def scrambled(turn, side):
    """The turn, with everything changed that the side may not know."""
    own = {name for name, player in turn.board.players.items() if player.side == side}

    def board_with_other_secrets(board):
        held = {n for n, p in board.provinces.items() if p.owner in own}
        near = {other for n in held for other in board.provinces[n].neighbours}
        provinces = dict(board.provinces)
        for n, p in board.provinces.items():
            if n not in held:
                p = p._replace(population=771, workers=772, missiles=773, aim="defence")
            provinces[n] = p if n in held | near else p._replace(armies=774, defence=0.775)
        players = {
            name: p if name in own else p._replace(effectiveness=76, home=1, capital=3)
            for name, p in board.players.items()
        }
        players |= {n: p._replace(head=2) for n, p in players.items() if p.personality != "classic"}
        return board._replace(provinces=provinces, players=players, seed=777)

    def event_with_other_secrets(event):
        secrets = {"odds": 0.778}
        if own.isdisjoint((event.details.get("player"), event.details.get("defender"))):
            secrets |= {"attackers": 779, "defenders": 780, "survivors": 781}
            secrets |= {"source": 1, "target": 2}
        if event.kind == "eliminated":
            secrets |= {"by": "Nobody", "province": 3, "cause": "capital"}
        return replace(event, **{key: secrets[key] for key in secrets if hasattr(event, key)})

    events = turn.record and tuple(map(event_with_other_secrets, turn.record.events))
    other = copy.copy(turn)
    other.board = board_with_other_secrets(turn.board)
    other.following = turn.following and board_with_other_secrets(turn.following)
    other.record = turn.record and turn.record._replace(events=events)
    other.stored, other.notes = None, ("Red's head is 4",)
    return other


@pytest.mark.parametrize("side, is_same", [("Ada", True), ("Bo", True), (None, False)])
def test_nothing_that_is_hidden_changes_a_byte_of_a_players_page(long_game, side, is_same):
    turns = read_season(long_game).turns
    real = [chapter(turn, side) for turn in turns]
    other = [chapter(scrambled(turn, side or "Ada"), side) for turn in turns]
    assert (season_page(real) == season_page(other)) == is_same
    assert (history_content(real) == history_content(other)) == is_same


def test_a_provinces_past_has_every_capture_on_the_turn_of_its_record(long_game):
    expected = {}
    for path in sorted(Path(long_game).glob("*.record.yaml")):
        record = yaml.safe_load(path.read_text())
        for event in (event for event in record["events"] if event.get("captured")):
            loser = f" from {event['defender']}" if event["defender"] else ""
            step = [record["turn"], f"{event['player']} took it{loser}."]
            expected.setdefault(str(event["to"]), []).append(step)
    pasts = data_of(long_game)[1]["pasts"]
    assert {n: past[1:] for n, past in pasts.items() if past[1:]} == expected
    assert any(one[0] == other[0] for past in expected.values() for one, other in pairwise(past))


@pytest.mark.parametrize("side", ["Ada", "Bo"])
def test_a_players_changes_of_owner_lead_from_each_board_to_the_next(long_game, side):
    for turn in read_season(long_game).turns[:-1]:
        owners = {number: p.owner for number, p in turn.board.provinces.items()}
        for change in handovers(chapter(turn, side)):
            assert owners[change.province] == change.old != change.new
            owners[change.province] = change.new
        assert owners == {number: p.owner for number, p in turn.following.provinces.items()}


def test_a_player_is_told_that_a_province_passed_before_an_attack_from_it(long_game):
    unseen = 0
    for turn, side in product(read_season(long_game).turns, ("Ada", "Bo")):
        told = chapter(turn, side)
        changes = list(handovers(told))
        for at, battle in enumerate(told.events):
            if battle.kind == "battle":
                source, attacker = battle.details["from"], battle.details["player"]
                before = [c for c in changes if c.province == source and c.at <= at]
                assert attacker == (
                    before[-1].new if before else turn.board.provinces[source].owner
                )
                unseen += any(change.at == at for change in before)
    assert unseen


def test_a_change_of_owner_in_a_gap_of_the_archive_is_not_given_a_turn(game):
    for path in Path(game).glob("thaw-002*"):
        path.unlink()
    assert data_of(game)[1]["pasts"]["1"] == [
        [1, "Neutral at the start."],
        [3, "Held by Red by the start of this turn."],
        [3, "Ada took it from Red."],
    ]


def test_a_robot_has_each_attacks_reason_and_its_personalitys_part(long_game):
    seen = set()
    for turn in data_of(long_game)[1]["turns"]:
        filed = yaml.safe_load(Path(long_game, f"g-{turn['turn']:03}.orders.yaml").read_text())
        for robot in turn["robots"]:
            entry = filed["players"][robot["name"]]
            whys = [order["why"] for order in entry["orders"] if order["do"] == "attack"]
            assert [attack["why"] for attack in robot["attacks"]] == whys
            aside = entry.get("aside", "")
            remarks = [entry["reason"].removesuffix(f" {aside}")] * (not whys) + [aside] * bool(
                aside
            )
            remarks += [entry["character"]["text"]] if entry["character"] else []
            remarks += [entry["why_plays"]] if "why_plays" in entry else []
            assert robot["remarks"] == remarks
            assert robot["playsAs"] == entry.get("plays_as", "")
            seen.add((min(len(whys), 2), bool(entry["character"])))
    assert {(0, False), (1, False), (2, True)} <= seen


def test_orders_that_the_moderator_gave_do_not_keep_the_robots_reasons(state):
    run("next", state)
    edit("state-003.orders.yaml", "  Red:\n", "  Red:\n    overridden: true\n")
    red = data_of(".")[1]["turns"][0]["robots"][0]
    assert (red["attacks"][0]["why"], red["remarks"]) == ("", ["The moderator gave these orders."])


def test_a_turn_that_is_not_played_is_not_told_as_past(state):
    run("next", state)
    assert "Red's orders are to attack 2 from 4." in run_json("history", ".")["turns"][0]["story"]


def test_the_story_names_its_provinces(game):
    edit("game/thaw-002.yaml", "\n  1: {", "\n  1: {name: Ness, ")
    assert "Red attacked 1 Ness (neutral)" in run("history", game, "--format", "text").stdout


def test_an_edit_of_the_working_board_is_told(state):
    run("next", state)
    for board, left in ((state, 24), ("state-003.yaml", 23)):
        run(
            "advance",
            board,
            "-",
            "--force",
            input=f"Red took 2, {left} left\nBlue did not attack 2",
        )
    edit(state, "Harbour", "Haven")
    assert ["Haven" in data_of(path)[0] for path in (".", state)] == [True, True]
    edit(state, "armies: 1200", "armies: 4321")
    is_told = ["4321" in data_of(path)[0] for path in (".", state, "state-004.yaml")]
    assert is_told == [True, True, False]


def test_each_turn_has_the_map_of_its_own_board(state):
    run("next", state)
    run("advance", state, "-", input="Red took 2, 24 left\nBlue did not attack 2")
    board = read_board(state)
    last = board.provinces[6]
    added = {
        6: last._replace(neighbours=(*last.neighbours, 7)),
        7: last._replace(number=7, neighbours=(6,), owner=None),
    }
    state.write_bytes(board_bytes(board._replace(provinces=board.provinces | added)))
    data = data_of(".")[1]
    before, after = (data["lands"][turn["land"]]["provinces"] for turn in data["turns"])
    assert (len(before), len(after)) == (6, 7) and 7 not in before[5]["neighbours"]
    assert [p["at"] for p in before] == [p["at"] for p in after[:6]]
    assert data["pasts"]["7"] == [[4, "New on the map. Neutral."]]


def test_a_one_way_border_is_remarked_on_once(state):
    edit(state, "neighbours: [1, 4, 6]", "neighbours: [1, 6]")
    run("next", state)
    red, _ = data_of(state)[1]["turns"][0]["robots"]
    assert red["remarks"] == ["The border is one-way, so no armies move back."]
