"""Changing anything that a side may not know changes no byte of what it is sent."""

import html
import re
from dataclasses import replace
from pathlib import Path

import pytest

from robotturn import Order, play_turn
from robotturn.formats.board.write import board_bytes
from robotturn.formats.record_file import record_content
from robotturn.formats.yaml.write import dump
from robotturn.game.events import RECORDED, Unread
from robotturn.referee.fog import side_view
from tests.helpers import edit, run, run_json, sketch, sweep, words
from tests.host.table import html_of, parsed
from tests.positions import opening, played

OWN = ("Ada", "Ada 2")


def sent_to_ada(before, outcome):
    board = outcome.board
    Path(f"g-{board.turn:03}.yaml").write_bytes(board_bytes(board))
    Path(f"g-{before.turn:03}.record.yaml").write_bytes(dump(record_content(before, outcome)))
    report = ["report", ".", "--player", "Ada", "--format"]
    mail = run(*report, "email", "--to", "ada@example.org").stdout
    return [
        *(run(*report, form).stdout for form in ("table", "text", "json")),
        re.sub(r"(?m)^(Date|Message-ID): .*", "", mail),
        run("map", ".", "--player", "Ada", "-o", "-").stdout,
    ]


def with_other_secrets(outcome):
    board = outcome.board
    near = {n for p in board.provinces.values() if p.owner in OWN for n in p.neighbours}
    provinces = dict(board.provinces)
    for number, p in provinces.items():
        p = p._replace(notes=(("notes", "secret"),))
        if p.owner not in OWN:
            p = p._replace(population=777, workers=7, missiles=7, aim="defence")
            p = p if number in near else p._replace(armies=777, defence=1.77)
        provinces[number] = p
    players = {
        name: player
        if name in OWN
        else player._replace(
            effectiveness=17, email="x@example.org", password="x", home=1, capital=2
        )
        for name, player in board.players.items()
    }
    for robot in board.robots():
        if robot.personality != "classic":
            head = None if robot.head else min(board.holdings().get(robot.name, [None]))
            players[robot.name] = players[robot.name]._replace(personality="delay", head=head)
    events = [
        replace(e, odds=0.123) if e.kind == "battle" else e
        for e in outcome.events
        if e.kind == "eliminated" or {e.details.get("player"), e.details.get("defender")} & {*OWN}
    ]
    events.append(Unread("Bo", "secret", "secret"))
    return outcome._replace(
        board=board._replace(provinces=provinces, players=players, seed=777),
        events=events,
        order_of_play=outcome.order_of_play[::-1],
        orders={**outcome.orders, "Bo": (Order("aim", 7, at="none"),)},
    )


@pytest.mark.parametrize("seed", sweep(range(4)))
def test_secrets_change_nothing(folder, seed):
    first = opening(seed, personalities=["classic", "auto"])
    first = first._replace(rules=first.rules._replace(robots_keep_head=bool(seed % 2)))
    before = played(first.with_heads({r.name: r.home for r in first.robots()}), 2 + seed)
    outcome = play_turn(before, {})
    sent = sent_to_ada(before, outcome)
    assert sent_to_ada(before, with_other_secrets(outcome)) == sent
    own = next(p for p in outcome.board.provinces.values() if p.owner == "Ada")
    known = {**outcome.board.provinces, own.number: own._replace(armies=777)}
    other = sent_to_ada(before, outcome._replace(board=outcome.board._replace(provinces=known)))
    assert all(one != two for one, two in zip(sent, other, strict=True))


def test_what_a_side_is_told(state):
    edit(state, "2: {", "2: {owner: Ada, ", "home: 1", "home: 1, password: heron")
    Path("o.txt").write_text("orders for Ada, turn 3, password heron\nsing\nmove 1 from 1 to 5\n")
    run("resolve", state, "o.txt")
    report = run_json("report", ".", "--player", "ada")
    own, near, _, far = report["provinces"][:4]
    assert {"population", "workers", "missiles", "aim"} < set(own)
    assert set(near) == {"victory_points", "number", "neighbours", "owner", "armies", "defence"}
    assert set(far) == {"victory_points", "number", "neighbours", "owner"}
    assert [event["event"] for event in report["events"]] == ["unread", "battle", "void"]
    text = run("report", ".", "--player", "Ada", "--format", "text").stdout
    assert "'sing' was not understood" in text
    assert "'move 1 from 1 to 5' was void: there is no border from 1 to 5" in words(text)
    assert text.endswith(
        "orders for Ada, turn 4, game thaw, password heron\n# your orders go here\nend\n"
    )
    assert "Red is a robot" in run("report", ".", "--player", "red", exit=2).stderr


@pytest.mark.parametrize("head, seen", [(4, 4), (5, 5), (3, None), ("none", None)])
def test_a_classic_robots_true_head_is_public_however_far_away(state, head, seen):
    edit(state, "head: 4", f"head: {head}", "turn: 3", "turn: 3\nrules: {robots_keep_head: true}")
    edit(state, "head: 6", "head: 6, personality: delay")
    report = ["report", state, "--player", "Ada"]
    assert [player.get("head") for player in run_json(*report)["players"]] == [None, seen, None]
    told = f"classic robot, head {seen}" if seen else "classic robot, headless"
    mail = parsed(run(*report, "--format", "email").stdout_bytes)
    for page in (run(*report).stdout, mail.text, html_of(mail)):
        assert told in words(page) and words(page).count(", head") == 1
    for command in ("map", "history"):
        drawn = run(command, state, "--player", "Ada", "-o", "-").stdout
        assert ("robot's head" in html.unescape(drawn)) == bool(seen)


@pytest.mark.parametrize("command", [["report"], ["map", "-o", "-"], ["history", "-o", "-"]])
def test_a_head_that_is_in_doubt_is_shown_to_no_player(state, command):
    run("next", state)
    edit(state, "turn: 3", "turn: 4", "2: {", "2: {owner: Red, ", "head: 6", "head: none")
    said = words(run(*command, state, "--player", "Ada", exit=2).stderr)
    assert "should be 2, not 4" in said and "first run next with --force" in said
    run("next", state, "--force")
    run(*command, state, "--player", "Ada")


def test_a_lone_province_is_seen_and_only_the_sides_own_address_is_used():
    players = {n: {"kind": "human", "email": f"{n}@example.org"} for n in ("Ada", "Bo")}
    board = sketch(players, {1: "Ada 5", 2: "Bo 6", 3: "neutral 7"}, "2-3")
    view = side_view(board, "Ada")
    assert (view.provinces[1].armies, view.addresses) == (5, ("Ada@example.org",))
    assert [p.armies for p in side_view(board, None).provinces.values()] == [5, 6, 7]


def test_the_keys_that_a_side_learns_of_its_own_events():
    """A new key must be added here, or else be hidden by `side_view`."""
    board = sketch({"Ada": "human"}, {1: "Ada 5"}, "")
    events = [kind(**{f.name: "Ada" for f in kind.keyed_fields().values()}) for kind in RECORDED]
    assert {e.kind: " ".join(e.details) for e in side_view(board, "Ada", events).events} == {
        "absent": "side player stand_in",
        "skipped": "side why",
        "unread": "side line why",
        "fire": "player from to defender missiles hits",
        "battle": "player from to defender attackers defenders captured survivors back",
        "attack": "player from to captured survivors back",
        "transform": "player province population armies",
        "move": "player from to armies",
        "aim": "player province at",
        "void": "player order reason why",
        "eliminated": "player",
    }
