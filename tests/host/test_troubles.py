"""Whatever stops a game is told once, and so is its end."""

import subprocess
import time
from pathlib import Path

import pytest

from robotturn.archive.safe_write import locked
from robotturn.host import reporting
from robotturn.host import run as running
from tests.helpers import COMMAND, changed, contents, edit, environment, run
from tests.host.simulator.world import BOUNCE
from tests.host.table import host, html_of, kinds, post, set_up, status

pytestmark = pytest.mark.usefixtures("game")


@pytest.mark.parametrize(
    "file, right, wrong, cause",
    [
        ("thaw-002.yaml", "armies: 20", "armies: 2o", "thaw-002.yaml:16"),
        ("host.yaml", "sunday", "someday", "host.yaml:3"),
        ("host/state.json", '21T18:00:00Z"', '21T18:00:00"', "with a timezone"),
        ("host/state.json", '"format": 2', '"format": 3', "a later release"),
    ],
)
def test_a_broken_file_is_mailed_once_and_stops_no_other_game(file, right, wrong, cause):
    edit(f"g/{file}", right, wrong)
    (warning,) = host("16T09:00", exit=2)
    assert warning["To"] == "me@example.org" and cause in warning.text
    set_up(folder="h")
    assert not host("16T09:05", "h", exit=4) and len(contents("h/outbox")) == 2
    edit(f"g/{file}", wrong, right)
    (all_clear,) = host("16T09:10")
    assert "the game is running again" in all_clear.text and not host("16T09:15")


def test_a_bug_in_one_game_stops_no_other(monkeypatch):
    read_mail = running.read_mail
    monkeypatch.setattr(running, "read_mail", lambda g: read_mail(g) if g.folder == "h" else 1 / 0)
    set_up(folder="h")
    (warning,) = host("16T09:00", "h", exit=70)
    assert "ZeroDivisionError" in warning.text and len(contents("h/outbox")) == 2
    assert not host("16T09:05", exit=70) and "has stopped" in status()["troubles"][0]


def test_a_game_that_is_locked_stops_no_other():
    set_up(folder="h")
    with locked("g"):
        command = [*COMMAND, "host", "run", "g", "h", "--now", "2027-03-16"]
        process = subprocess.Popen(command, env=environment(), stdout=subprocess.DEVNULL)
        for _ in range(600):
            time.sleep(0.1)
            if len(contents("h/outbox")) == 2:
                break
        assert len(contents("h/outbox")) == 2 and process.poll() is None
    assert process.wait(60) == 0


def test_a_warning_that_could_not_go_in_time_goes_as_history():
    Path("g/inbox").rename("inbox")
    Path("g/outbox").rename("outbox")
    Path("g/outbox").touch()
    host("16T09:00")
    Path("g/outbox").unlink()
    Path("inbox").rename("g/inbox")
    mails = host("16T12:00")
    assert {mail.kind for mail in mails} == {"all-clear"} and "read again" in mails[0].text


def bounce(report, *edits):
    headers = report.as_string().partition("\n\n")[0]
    text = BOUNCE.format(address=report["To"], headers=headers)
    Path("g/inbox", f"bounce{len(contents('g/inbox'))}").write_text(changed(text, *edits))


def test_each_bounce_names_its_player_and_a_mended_address_gets_the_report(game):
    ada, bo = game
    bounce(ada, "Action: failed", "Action: delayed")
    assert not host("16T09:00")
    bounce(ada, ada["Message-ID"], "<rewritten@provider.example>")
    assert "A mail to Ada came back undelivered: ada@example.org: 5.2.2" in host("16T09:05")[0].text
    bounce(bo)
    assert "robotturn host resend g Bo" in host("16T09:10")[0].text
    edit("g/thaw-002.yaml", "ada@", "ada2@")
    assert kinds(host("16T09:15")) == ["report ada2", "all-clear me"]
    assert kinds(host("16T09:20", "bo", verb="resend")) == ["report bo", "all-clear me"]


def test_a_bounce_from_a_forwarding_address_and_one_of_a_warning(game):
    bounce(game[0], "rfc822; ada@", "rfc822; ada.at.work@")
    (warning,) = host("16T09:00")
    assert "A mail to Ada came back" in warning.text
    Path("g/inbox/plain").write_text(f"From: postmaster@example.org\n\nNo luck:\n\n{warning}")
    assert not host("16T09:05")


def test_reports_go_without_a_map_that_cannot_be_drawn(monkeypatch):
    def no_freetype(view):
        raise ImportError("The _imagingft C module is not installed")

    monkeypatch.setattr(reporting, "own_map", no_freetype)
    *reports, warning = host("16T09:00", verb="resend")
    assert kinds(reports) == ["report ada", "report bo"] and "cid:" not in html_of(reports[0])
    assert reports[0].get_content_type() == "multipart/alternative"
    assert "without their map" in warning.text


def test_a_dry_run_would_send_only_what_a_real_one_would():
    edit("g/thaw-002.yaml", "email: bo@example.org, ", "")
    host("16T09:00")
    post("ada", "HEAD\ntell Bo: hello\nend")
    before = contents()
    said = run("host", "run", "g", "--now", "2027-03-16T10:00", "--dry-run").stdout
    assert said.splitlines() == [
        "g: would read a mail from Ada",
        "g: would write the receipt for Ada, turn 2, to g/outbox",
    ]
    assert contents() == before and kinds(host("16T10:00")) == ["receipt ada"]


def test_a_note_to_one_side():
    (note,) = host("16T09:00", "--to", "bo", "Still there?", verb="note")
    assert note["To"] == "bo@example.org" and "| Still there?" in note.text
    assert "add --to Bo" in run("host", "note", "g", "Bo", "Ada is cheating", exit=2).stderr
    edit("g/thaw-002.yaml", "email: bo@example.org, ", "")
    said = run("host", "note", "g", "--to", "Bo", "Hello?", "--now", "2027-03-17").stderr
    assert "not sent yet: the notice for Bo" in said
    assert "Red is a robot" in run("host", "note", "g", "--to", "Red", "Hi", exit=2).stderr
