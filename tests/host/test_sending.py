"""What the host says that it has sent has reached a server."""

import shutil
from pathlib import Path

import pytest

from robotturn.host import reporting
from robotturn.mail.compose import File
from tests.helpers import ROOT, changed, contents, edit, run
from tests.host.table import BOARD, SETTINGS, host, kinds, post, set_up, standing, status

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")
REPORTS = ["report ada", "report bo"]


def server_line(smtp):
    return f"send: smtp://gm@localhost:{smtp.port}\n"


@pytest.mark.parametrize(
    "line, told",
    [
        *(
            (f"send: {value}", "does not look like a folder")
            for value in (
                "smtp.example.org",
                "localhost:25",
                "mail -s hi",
                "Gmail",
                "/bin/sh",
                "off",
            )
        ),
        ("send: sendmail -t | tee log", "does not look like a folder"),
        ("receive: imap.example.org", "does not look like a folder"),
        ("receive: imaps://gm@localhost", "send is missing"),
    ],
)
def test_what_may_be_meant_for_a_server_is_no_folder(folder, line, told):
    set_up(line)
    assert told in run("host", "run", "g", exit=2).stderr
    assert sorted(contents("g")) == ["host.yaml", "thaw-002.yaml"]


def test_a_folder_is_written_to(folder):
    set_up("send: ./mail.out")
    assert "wrote the report for Ada, turn 2, to g/./mail.out" in run("host", "run", "g").stdout


@pytest.mark.parametrize(
    "value, program, options",
    [("Sendmail", "sendmail", ""), ("msmtp -a 'my gm'", "msmtp", " -a my gm")],
)
def test_a_mail_program_is_understood(folder, monkeypatch, value, program, options):
    Path(program).write_text('#!/bin/sh\necho "$@" >> calls\n')
    Path(program).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    set_up(f"send: {value}")
    assert "sent the report for Ada" in run("host", "run", "g").stdout
    assert Path("calls").read_text() == f"-i -t -f gm@example.org{options}\n" * 2


def test_after_a_rehearsal_the_reports_go_out_with_a_new_deadline(smtp, on_day):
    """The rehearsal's clock has run ahead of the real one."""
    set_up("early: true\n")
    host("15T09:00")
    post("ada", "HEAD\naim 1 at defence\ndraw\nend"), post("bo", "HEAD\nhold\nresign\nend")
    host("15T09:10")
    edit("g/host.yaml", "from:", f"{server_line(smtp)}from:")
    mails = on_day(2)
    assert kinds(mails) == [*REPORTS, "notice me"]
    assert all("Deadline: Sunday 7 March" in mail.text for mail in mails)
    assert standing() == ["aim 1 at defence"] and "aim 1 at defence" in mails[0].text
    assert not (status()["draw"] or status()["resigning"] or on_day(3))


def test_a_turn_whose_deadline_passed_in_rehearsal_is_not_played(smtp, on_day):
    set_up()
    on_day(1), post("ada", "HEAD\nhold\nend"), on_day(2)
    edit("g/host.yaml", "from:", f"{server_line(smtp)}from:")
    assert kinds(on_day(10)) == [*REPORTS, "notice me"]
    assert status()["deadline"].startswith("2027-03-14") and not on_day(11)


@pytest.mark.parametrize(
    "was, mails", [("smtp.example.org", [*REPORTS, "notice me"]), ("smtp://gm@localhost", [])]
)
def test_what_1_2_0_only_wrote_to_a_folder_is_sent_and_nothing_else(smtp, on_day, was, mails):
    shutil.copytree(ROOT / "tests/cases/released/1.2.0/hosted", "g")
    Path("g/host/settings.kept").write_text(f"{SETTINGS}send: {was}\n")
    Path("g/host.yaml").write_text(SETTINGS + server_line(smtp))
    # The warning is that its board names planner 3.
    assert kinds(on_day(11)) == [*mails, "warning me"] and standing() == ["transform 40 in 6"]


@pytest.mark.parametrize(
    "limit, left_out, kind",
    [(20_000, ["its map"], "multipart/alternative"), (3500, ["its map", "its HTML"], "text/plain")],
)
def test_a_report_that_is_too_large_goes_smaller(smtp, on_day, monkeypatch, limit, left_out, kind):
    monkeypatch.setattr(reporting, "own_map", lambda _: File("m.png", b"." * 30_000, "image/png"))
    set_up(server_line(smtp))
    smtp.controller.SMTP_kwargs["data_size_limit"] = limit
    mails = on_day(1)
    reports, warnings = ([m for m in mails if m.kind == each] for each in ("report", "warning"))
    assert kinds(reports) == REPORTS and reports[0].get_content_type() == kind
    for warning, part in zip(warnings, left_out, strict=True):
        assert f"goes without {part}: 552" in warning.text
    assert not status()["unsent"]


def test_another_mail_that_is_too_large_holds_up_none(smtp, on_day):
    set_up(server_line(smtp))
    on_day(1)
    smtp.controller.SMTP_kwargs["data_size_limit"] = 9000
    run("host", "note", "g", "--to", "Ada", "word " * 3000)
    assert b"mail for Ada is too large" in smtp.arrived[-1]
    post("ada", "HEAD\nhold\nend")
    assert kinds(on_day(2)) == ["receipt ada"] and len(status()["unsent"]) == 1


def test_one_of_two_addresses_is_tried_again_alone(smtp, on_day):
    board = changed(BOARD, "ada@example.org", '"ada@example.org, ada@work.example"')
    set_up(server_line(smtp), board=board)
    smtp.refusals["ada@work.example"] = "451 4.7.1 greylisted"
    assert kinds(on_day(1)) == [*REPORTS, "warning me"]
    smtp.refusals.clear()
    smtp.recipients.clear()
    on_day(1.5)
    assert smtp.recipients == [["ada@work.example"], ["me@example.org"]] and not on_day(2)


def test_a_name_with_a_comma_is_one_recipient(smtp, on_day):
    noor = "Haddad, Noor <noor@example.org>"
    set_up(server_line(smtp), board=changed(BOARD, "ada@example.org", f'"{noor}"'))
    assert on_day(1)[0]["To"].addresses[0].display_name == "Haddad, Noor"
    assert smtp.recipients[0] == ["noor@example.org"]
    said = run("report", "g", "--player", "Ada", "--format", "email", "--to", noor).stdout
    assert 'To: "Haddad, Noor" <noor@example.org>\n' in said


def test_a_live_game_that_loses_its_send_stops_and_says_so(smtp, on_day):
    set_up(server_line(smtp))
    on_day(1)
    edit("g/host.yaml", "send:", "#send:")
    post("ada", "HEAD\nhold\ndraw\nend")
    assert "send is missing" in run("host", "run", "g", exit=2).stderr
    assert b"send is missing" in smtp.arrived[-1] and not contents("g/outbox")
    edit("g/host.yaml", "#send:", "send:")
    assert kinds(on_day(2)) == ["receipt ada", "all-clear me"] and status()["draw"] == ["Ada"]


def test_the_writer_of_a_message_that_is_held_up_is_told(smtp, on_day):
    set_up(server_line(smtp))
    smtp.refusals["bo@example.org"] = "550 5.1.1 unknown"
    on_day(1)
    post("ada", "HEAD\ntell Bo: hello\nend")
    assert "Mail to Bo is held up" in on_day(2)[0].text
