"""The board changes under a running turn, a turn is played again, and votes lapse."""

import os
from pathlib import Path

import pytest

from robotturn import read_board
from robotturn.formats.record_file import read_record
from tests.helpers import changed, edit, run, run_json
from tests.host.table import BOARD, PLAYED, PUT_OFF, host, kinds, post, set_up, status

THREE = changed(
    BOARD,
    "turn_limit: 3",
    "turn_limit: 9",
    "Red: {kind: robot, home: 7, head: 7}",
    "Red: {kind: human, home: 7, email: red@example.org}",
)


def played(name, turn=2):
    return list(map(str, read_record(f"g/thaw-{turn:03}.record.yaml").orders[name]))


@pytest.fixture
def all_in(folder):
    set_up()
    host("15T09:00")
    post("ada", "HEAD\nattack 2 from 1 with 30\nattack 3 from 1 with 5\nend")
    post("bo", "HEAD\nattack 4 from 6 with 30\nend")
    host("16T09:00")


def test_only_a_side_that_would_see_the_change_is_told(all_in):
    edit(
        "g/thaw-002.yaml",
        "seed: 11",
        "seed: 11  # a comment",
        "[3, 7], armies: 9",
        "[3, 7], armies: 1",
    )
    assert not host("17T09:00")
    edit("g/thaw-002.yaml", "[1, 4], armies: 9", "[1, 4], armies: 12, population: 77")
    (report,) = host("17T10:00")
    assert report["Subject"] == "thaw, turn 2: corrected report for Ada" and "77" not in report.text
    assert "The moderator has changed the board. 2: armies 9 -> 12 " in report.text


def test_every_side_is_told_of_a_classic_robots_mended_head(all_in):
    edit("g/thaw-002.yaml", "head: 7", "head: none")
    reports = [mail for mail in host("17T09:00") if "corrected report" in mail["Subject"]]
    assert ["Red: head 7 -> none" in report.text for report in reports] == [True, True]


def test_orders_stand_and_the_void_are_named(all_in):
    edit("g/thaw-002.yaml", "name: Mill,", "name: Mill, owner: Ada,", "heron42", "crane99")
    mails = host("21T17:00")
    assert kinds(mails) == ["report ada", "report bo", *PUT_OFF]
    assert "'attack 3 from 1 with 5' will be void: 3 belongs to the same side." in mails[0].text
    assert "The password is now" in mails[0].text and "3: owner neutral -> Ada" in mails[1].text
    assert not host("22T04:59") and kinds(host("22T05:00")) == PLAYED
    assert played("Ada") == ["attack 2 from 1 with 30", "attack 3 from 1 with 5"]


def test_a_reply_to_a_correction_gives_only_its_own_orders(all_in):
    edit("g/thaw-002.yaml", "[1, 4], armies: 9", "[1, 4], armies: 12")
    quoted = host("17T10:00")[0].get_body(["plain"]).get_content().replace("\n", "\n> ")
    post("ada", f"aim 1 at defence\n\n> {quoted}")
    assert "Ada, as read aim 1 at defence These replace" in host("17T11:00")[0].text


def test_a_turn_that_is_played_again_reaches_the_players(all_in):
    host("21T18:00")
    Path("orders").write_text("orders for Ada, turn 2, password heron42\nend")
    run("resolve", "g/thaw-002.yaml", "g/host/orders/002.txt", "orders", "--force")
    ada, bo = host("22T09:00")
    assert all("Turn 2 has been played again." in mail.text for mail in (ada, bo))
    assert "2: owner Ada -> neutral" in bo.text


def test_the_kept_orders_play_the_same_turn(all_in):
    post("bo", "HEAD\nif captured, move all from 4 to 6\nfire 2 from 6 at 4\naim 6 at none\nend")
    post("eve", "orders for Ada, turn 2, game thaw, password heron4\nhold\nend")
    host("21T18:00")
    said = run("resolve", "g/thaw-002.yaml", "g/host/orders/002.txt", "--strict").stderr
    assert "with the same orders; nothing changed" in said and len(played("Bo")) == 3


def test_a_correction_has_the_new_time_though_a_side_is_still_missing(game):
    post("ada", "HEAD\nattack 2 from 1 with 30\nend")
    host("20T18:00")
    edit("g/thaw-002.yaml", "[1, 4], armies: 9", "[1, 4], armies: 12")
    assert "The board has changed" in run("host", "status", "g").stdout
    assert "Deadline: Monday 22 March 2027, 05:00" in host("21T17:00")[0].text
    said = run("host", "status", "g", "--now", "2027-03-21T17:05").stdout
    assert "Given time to change their orders: Ada." in said


def test_a_player_who_is_replaced_hears_of_it_and_is_no_bother_to_the_next(game):
    post("ada", "HEAD\nend")
    host("20T18:00"), host("22T18:00")
    mails = host("23T09:00", "Bo", "--with", "Ann=ann@example.org", verb="replace")
    assert kinds(mails) == ["notice bo", "message ada", "report ann"]
    assert "you play Bo" in mails[2].text and "No orders came" not in mails[2].text
    post("bo", "I am back!\norders for Bo, turn 3, game thaw, password otter17\nhold\nend")
    (passed_on,) = host("23T10:00")
    assert passed_on["To"] == "me@example.org" and "| I am back!" in passed_on.text


def test_a_new_winner_reaches_them_too(all_in):
    host("21T18:00")
    post("ada", "HEAD\nend", turn=3)
    host("27T18:00")
    assert "nobody won" in host("29T19:00")[-2].text
    edit("g/thaw-004.yaml", "winner: none", "winner: Bo")
    assert ["over: Bo won" in mail.text for mail in host("29T20:00")] == [True, True]


def test_a_game_that_is_taken_back_has_the_orders_of_each_turn(all_in):
    host("21T18:00")
    post("bo", "HEAD\naim 6 at defence\nend", turn=3)
    host("22T09:00")
    edit("g/thaw-002.yaml", "[1, 4], armies: 9", "[1, 4], armies: 12")
    run("next", "g/thaw-002.yaml", "--force")
    ada, bo = host("22T10:00")
    assert "taken the game back to turn 2. 2: armies 9 -> 12" in ada.text
    assert "'attack 4 from 6 with 30'" in bo.text and "Sunday 28 March" in bo.text
    mails = host("28T18:00")
    assert kinds(mails) == PLAYED and played("Bo") == ["attack 4 from 6 with 30"]
    assert "Turn 2 has been played again" in mails[2].text and "'aim 6 at defence'" in mails[2].text
    assert run_json("replay", "g")["summary"] == {"same": 1, "unrecorded": 1}


def test_a_new_game_in_the_same_folder_inherits_no_orders(all_in):
    host("21T18:00")
    for file in Path("g").glob("thaw-*"):
        file.unlink()
    new = changed(BOARD, "seed: 11", "seed: 12", "heron42", "crane", "otter17", "stoat")
    Path("g/thaw-002.yaml").write_text(new)
    assert kinds(host("22T09:00")) == PLAYED[1:] and status()["missing"] == ["Ada", "Bo"]


def test_a_board_that_has_only_gone_missing_takes_nothing_back(all_in):
    host("21T18:00")
    os.rename("g/thaw-003.yaml", "aside")
    (warning,) = host("22T09:00", exit=2)
    assert "thaw-003.yaml: is missing; restore it" in warning.text


def test_an_old_board_brings_back_no_player_who_has_left(all_in):
    host("21T18:00")
    host("22T09:00", "Bo", "--with", "Ann=ann@example.org", verb="replace")
    run("resolve", "--allow-empty", "g/thaw-002.yaml", "--force")
    assert kinds(host("22T10:00")) == ["report ada", "report ann"]
    edit("g/thaw-003.yaml", "ann@", "bo@", read_board("g/thaw-003.yaml").password("Bo"), "otter17")
    for kept in Path("g/host/turns").glob("*.board"):
        kept.unlink()
    (warning,) = host("22T11:00", exit=2)
    assert "Bo has the email and password of a player who has left" in warning.text


def test_an_edit_after_the_robots_orders_were_made_has_a_cure_that_works(all_in):
    run("next", "g")
    edit("g/thaw-002.yaml", "[3, 7], armies: 9", "[3, 7], armies: 1")
    (warning,) = host("21T18:00", exit=4)
    assert "robotturn next g --force" in warning.text and not host("21T18:05", exit=4)
    run("next", "g", "--force")
    assert kinds(host("21T18:10")) == [*PLAYED, "all-clear me"] and played("Ada")


@pytest.fixture
def two_votes(folder):
    set_up(board=THREE)
    host("15T09:00")
    post("ada", "HEAD\nhold\ndraw\nend")
    post("bo", "HEAD\nhold\ndraw\nend")
    host("20T18:00")
    assert "For a draw: Ada and Bo." in run("host", "status", "g").stdout


def test_votes_lapse_with_the_turn(two_votes):
    host("22T18:00")
    edit("g/thaw-003.yaml", "owner: Red, ", "")
    host("23T09:00")
    assert (status()["draw"], status()["result"]) == ([], None)


def test_votes_lapse_with_the_position(two_votes):
    edit("g/thaw-002.yaml", "owner: Red, ", "")
    assert "vote for a draw has lapsed" in host("20T19:00")[0].text
    assert (status()["draw"], status()["result"]) == ([], None)


def test_only_people_vote_and_a_draw_that_is_undone_stays_undone(two_votes):
    said = run("host", "replace", "g", "Red", "--with", "cautious", "--now", "2027-03-20T19:00")
    assert "the next run ends the game" in said.stderr
    assert kinds(host("20T19:05")) == ["result me", "report ada", "report bo"]
    assert read_board("g/thaw-002.yaml").result.reason == "an agreed draw"
    lines = Path("g/thaw-002.yaml").read_text().splitlines(keepends=True)
    Path("g/thaw-002.yaml").write_text("".join(n for n in lines if not n.startswith("result")))
    assert ["Sunday 28 March" in mail.text for mail in host("20T20:00")] == [True, True]
    assert not host("20T20:05") and status()["result"] is None


def test_a_side_that_misses_two_turns_is_named_with_the_command(two_votes):
    assert "warning me" not in kinds(host("22T18:00"))
    post("ada", "HEAD\nhold\nend", turn=3)
    host("27T18:00")
    (warning,) = (mail for mail in host("29T18:00") if mail.kind == "warning")
    assert "Red has sent no orders for 2 turns" in warning.text
    assert "robotturn host replace g Red --with average" in warning.text


def test_a_side_that_is_out_cannot_be_replaced(two_votes):
    edit("g/thaw-002.yaml", "owner: Red, ", "")
    host("20T19:00")
    said = run(
        "host", "replace", "g", "Red", "--with", "auto", "--now", "2027-03-21", exit=2
    ).stderr
    assert "Red is out of the game" in said


def test_a_robot_that_gets_a_personality_is_not_called_headless(all_in):
    edit("g/thaw-002.yaml", "head: 7", "personality: berserk")
    report = host("17T09:00")[-1].text
    assert "Red: robot classic -> not classic" in report and "head 7 -> none" not in report
