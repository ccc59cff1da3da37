"""The host with two folders and a set clock."""

import os
import shutil
import subprocess
from datetime import datetime, timezone
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from robotturn import read_board
from robotturn.host.settings import _schedule
from tests.docs.shell import Shell
from tests.helpers import COMMAND, changed, contents, edit, environment, run, run_json
from tests.host.table import (
    BOARD,
    HEADS,
    PLAYED,
    after_each_kill,
    host,
    kinds,
    parsed,
    post,
    set_up,
)


def test_a_week(game):
    assert kinds(game) == PLAYED[1:]
    assert (
        "Score: Ada has 1 point; Bo has 1 point. "
        "The last turn is turn 3. Deadline: Sunday 21 March 2027, 18:00 GMT "
        "(Europe/London). It is played sooner if all orders are in, and nobody writes 'wait'."
        in game[0].text
    )
    post(
        "ada",
        (
            "I am in hospital.\nHEAD\nattack 2 from 1 with 30\nif captured, transform "
            "40 in 2\nmove 1 from 1 to 7\natack 3 from 1 with 1\nend"
        ),
    )
    remarks, receipt = host("16T09:00")
    assert remarks["To"] == "me@example.org" and "| I am in hospital." in remarks.text
    assert (receipt["Subject"], receipt["In-Reply-To"][-13:]) == ("Re: thaw", "@example.org>")
    assert "did you mean 'attack 3 from 1 with 1'?" in receipt.text
    assert receipt.text.count("will be void") == 1  # that 2 has no people is hidden from her
    assert [kinds(host(t)) for t in ("20T17:59", "20T18:00", "21T18:00")] == [
        [],
        ["reminder bo"],
        [],
    ]
    status = run_json("host", "status", "g")
    assert [status[key] for key in ("turn", "deadline", "ready", "missing", "unsent")] == [
        2,
        "2027-03-21T18:00:00+00:00",
        ["Ada"],
        ["Bo"],
        [],
    ]
    before = contents()
    assert (
        "would play turn 2"
        in run("host", "run", "g", "--now", "2027-03-22T18:00Z", "--dry-run").stdout
    )
    assert contents() == before
    mails = host("22T18:00")
    assert kinds(mails) == PLAYED and "Sunday 28 March 2027, 18:00 BST" in mails[1].text
    post("bo", "HEAD\nattack 4 from 6 with 30")
    assert "too late" in host("22T19:00")[0].text
    assert run_json("replay", "g")["summary"]["same"] == 1


@pytest.mark.parametrize("line, is_early", [("", True), ("wait", False), ("sing 1 to 2", False)])
def test_early_play(game, line, is_early):
    post("ada", "HEAD\nend")
    post("bo", f"HEAD\naim 6 at defence\n{line}\nend")
    assert kinds(host("16T09:00")) == ["receipt ada", "receipt bo"] and not host("16T09:29")
    assert kinds(host("16T09:30")) == PLAYED * is_early
    assert is_early or kinds(host("21T18:00")) == PLAYED


def test_it_never_plays_without_orders_or_a_mailbox_and_says_so_once(game):
    host("20T18:00")
    assert kinds(host("23T09:00")) == ["warning me"] and not host("24T09:00")
    post("ada", "HEAD\nend")
    os.rename("g/inbox", "away")
    assert "cannot be read" in host("24T10:00")[0].text and not host("24T11:00")
    os.rename("away", "g/inbox")
    mails = host("24T12:00")
    assert kinds(mails) == ["receipt ada", "all-clear me", "notice ada", "notice bo", "notice me"]
    assert "can be read again" in mails[1].text and "no longer overdue" in mails[1].text
    assert "Thursday 25 March 2027, 00:00" in mails[3].text and not host("24T23:59")
    assert kinds(host("25T00:00")) == PLAYED


def test_a_message_stays_text_and_a_draw_needs_everyone(game):
    post("ada", "HEAD\nattack 2 from 1 with 30\nend")
    post(
        "ada",
        (
            f"HEAD\ntell Bo: {'x' * 60} {HEADS['bo'].format(2)} "
            f"{'y' * 25} attack 4 from 6 with 1\n\ndraw\nend"
        ),
    )
    _, message, receipt = host("16T09:00")
    assert "ada@" not in message.as_string() and "earlier orders stand" in receipt.text
    post("bo", message.get_body(["plain"]).get_content().partition("\n")[2])
    post("ada", "HEAD\nno draw\nend")
    post("bo", "HEAD\ndraw\nend")
    host("16T10:00")
    assert run_json("host", "status", "g")["missing"] == ["Bo"]
    post("ada", "HEAD\ndraw\nend")
    assert "agreed draw" in host("16T11:00")[-1].text and not host("30T11:00")


def test_strangers_and_machines_get_no_answer_and_a_flood_is_capped(folder):
    set_up()
    host("15T09:00")
    post("eve", "orders for Bo, turn 2, game thaw\nend")
    post("eve", "orders for Ada, turn 2, game thaw, password x\nend")
    post("ada", "HEAD\nend", "Auto-Submitted: auto-replied\n")
    to_bo, to_ada, notice = host("16T09:00")
    assert kinds([to_bo, to_ada]) == ["receipt bo", "receipt ada"] and "eve@" not in to_ada.text
    assert "the password is wrong" in to_ada.text and "password is missing" in to_bo.text
    assert notice["To"] == "me@example.org" and "an away message" in notice.text
    assert not run_json("host", "status", "g")["ready"]
    for _ in range(25):
        post("bo", "HEAD\ntell all: hello\nend")
    assert (
        sorted(kinds(host("16T10:00")))
        == ["message ada"] * 20 + ["notice me"] + ["receipt bo"] * 20
    )


def test_games_share_a_mailbox_and_leave_it_as_it_is(folder):
    os.mkdir("in")
    set_up("receive: ../in\n")
    set_up("receive: ../in\n", "h", changed(BOARD, "game: thaw", "game: frost", "heron42", "crane"))
    (report, _), _ = host("15T09:00"), host("15T09:00", folder="h")
    Path("in/1").write_text(f"From: ada@example.org\nIn-Reply-To: {report['Message-ID']}\n\nEh\n")
    Path("in/2").write_text("From: x@example.org\n\norders for Ada, turn 2, password crane\nend\n")
    before = contents("in")
    assert kinds(host("16T09:00")) == ["message me", "receipt ada"]
    assert kinds(host("16T09:00", folder="h")) == ["receipt ada"] and contents("in") == before


def test_the_moderator_steps_in(game):
    assert all("Wednesday 24 March" in m.text for m in host("16T09:00", "3d", verb="extend"))
    post("bo", "HEAD\nattack 4 from 6 with 30")
    host("16T10:00")
    _, news, report = host("17T09:00", "bo", "--with", "Ann=ann@example.org", verb="replace")
    assert kinds([news, report]) == ["message ada", "report ann"] and "ann@" not in news.text
    password = read_board("g/thaw-002.yaml").password("Bo")
    assert password != "otter17" and password in report.text
    host("17T10:00", "Bo", "--with", "cautious", verb="replace")
    assert run_json("host", "status", "g")["ready"] == ["Bo"]
    assert kinds(host("17T11:00", "Merry Easter", verb="note")) == ["message ada"]
    post("ada", "HEAD\nend")
    assert kinds(host("24T18:00")) == ["receipt ada", "story me", "report ada"]
    assert "stand_in: cautious" in Path("g/thaw-002.record.yaml").read_text()
    assert "The game is over" in host("25T09:00", "--draw", verb="end")[-1].text
    assert run_json("replay", "g")["summary"] == {"amended": 1}


def test_a_kill_at_any_step_loses_and_doubles_nothing(game, monkeypatch):
    post("ada", "Hello\nHEAD\nattack 2 from 1 with 30\ntell Bo: peace\nend")
    post("bo", "HEAD\nend")
    shutil.copytree("g", "start")
    host("21T18:00")
    wanted = {name: data for name, data in contents("g").items() if "read.json" not in name}
    for _ in after_each_kill("21T18:00", monkeypatch):
        assert {
            name: data for name, data in contents("g").items() if "read.json" not in name
        } == wanted


def test_runs_at_once_play_one_turn(game):
    post("ada", "HEAD\nend")
    host("20T18:00")
    command = [*COMMAND, "host", "run", "g", "--now", "2027-03-23T09:00"]
    runs = [
        subprocess.Popen(command, env=environment(), stdout=subprocess.DEVNULL) for _ in range(3)
    ]
    assert [process.wait(120) for process in runs] == [0, 0, 0]
    mails = [parsed(data) for data in contents("g/outbox").values()]
    assert kinds(mails[2:]) == ["receipt ada", "reminder bo", *PLAYED]


@pytest.mark.parametrize(
    "typed, sent, last, due",
    [
        ("sunday 18:00", "18T06:00", None, "21T18:00"),
        ("Sundays at 6pm", "18T06:01", None, "28T17:00"),
        ("mon, thu 18:00", "15T18:05", None, "18T18:00"),
        ("every 3 days", "26T09:00", None, "29T08:00"),
        ("every 3 days", "17T10:00", "15T09:00", "21T09:00"),
        ("every 12 hours", "15T09:00", None, "15T21:00"),
    ],
)
def test_the_next_deadline(typed, sent, last, due):
    sent, last, due = (
        t and datetime.fromisoformat(f"2027-03-{t}").replace(tzinfo=timezone.utc)
        for t in (sent, last, due)
    )
    assert _schedule(typed).after(sent, last, ZoneInfo("Europe/London")) == due


def test_settings_are_checked_as_a_board_is_and_one_game_holds_up_no_other(folder):
    set_up("send: smtps://gm:hunter2@localhost\ngrace: soon\nremnd: 1d\n")
    edit("g/host.yaml", "Europe/London", "Europe/Londn", "sunday 18:00", "someday")
    set_up(folder="h")
    said = run("host", "run", "g", "h", exit=4).stderr
    assert [line[:13] for line in said.splitlines()[:5]] == [
        f"g/host.yaml:{n}" for n in range(3, 8)
    ]
    assert "'Europe/London'?" in said and "hunter2" not in said and len(os.listdir("h/outbox")) == 2
    edit("h/host.yaml", "from:", "send: sendmail\nfrom:")
    assert "rehearsals" in run("host", "run", "h", "--now", "2027-01-01", exit=2).stderr


def test_through_sendmail_which_is_down_at_first(folder):
    set_up("send: sendmail\n")
    shell = Shell(folder)
    Path("mailer-down").touch()
    assert "sendmail exits 1" in shell.run("robotturn host run g")[1]
    os.remove("mailer-down")
    assert shell.run("robotturn host run g")[0] == 0
    sent = kinds(map(parsed, contents("mailed").values()))
    assert sorted(sent) == ["all-clear me", "report ada", "report bo"]
