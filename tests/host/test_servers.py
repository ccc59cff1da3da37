"""The host with real servers."""

import imaplib
import json
import re
import ssl
from datetime import timedelta
from pathlib import Path

import pytest

from robotturn.mail import send
from robotturn.mail.transport import MailTrouble, Server, ensure_local
from tests.helpers import changed, contents, edit, run, run_json
from tests.host.servers import DOVECOT, PASSWORD, dovecot
from tests.host.table import BOARD, FIRST_DAY, kinds, letter, post, set_up, status

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.mark.skipif(not DOVECOT, reason="dovecot is not installed")
def test_a_whole_game(certificate, smtp, on_day, monkeypatch):
    with (
        dovecot(certificate) as (port, _),
        imaplib.IMAP4_SSL("localhost", port, ssl_context=ssl.create_default_context()) as imap,
    ):
        imap.login("gm", PASSWORD)
        Path("secret").write_text(f"{PASSWORD}\n")
        monkeypatch.delenv("ROBOTTURN_MAIL_PASSWORD")
        servers = f"receive: imaps://gm@localhost:{port}\nsend: smtp://gm@localhost:{smtp.port}\n"
        set_up(servers + "password_command: cat ../secret\n")
        reports = on_day(1)
        for day, order in ((7, "aim {} at defence"), (14, "aim {} at missiles")):
            for report, who, home in zip(reports[-2:], ("ada", "bo"), (1, 6), strict=True):
                quoted = re.sub(r"(?m)^", "> ", report.get_body(["plain"]).get_content())
                imap.append("INBOX", None, None, letter(who, f"{order.format(home)}\n\n{quoted}"))
            assert kinds(on_day(day - 1)) == ["receipt ada", "receipt bo"]
            reports = on_day(day)
            assert kinds(reports) == ["story me", "report ada", "report bo"]
        assert "Ada aimed 1 at missiles" in reports[1].text and "game is over" in reports[1].text
        imap.select("INBOX")
        assert imap.search(None, "UNSEEN")[1] == [b"1 2 3 4"]
        monkeypatch.delenv("SSL_CERT_FILE")
        assert not on_day(15) and on_day.said.count("CERTIFICATE_VERIFY_FAILED") == 2
    assert run_json("replay", "g")["summary"] == {"same": 2}
    assert not [name for name, data in contents("g").items() if PASSWORD.encode() in data]


@pytest.mark.parametrize(
    "answer, is_bad",
    [("450 busy", False), ("554 5.7.1 relaying denied", False), ("550 5.1.1 unknown", True)],
)
def test_a_refused_address_holds_up_nobody(smtp, on_day, answer, is_bad):
    set_up(f"send: smtp://gm@localhost:{smtp.port}\n")
    smtp.refusals["ada@example.org"] = answer
    report, warning = on_day(1)
    assert report["To"] == "bo@example.org" and answer in warning.text
    assert ("the address is bad" in warning.text) == is_bad
    assert not on_day(2) and len(run_json("host", "status", "g")["unsent"]) == 1
    smtp.refusals.clear()
    assert kinds(on_day(3)) == ["report ada", "all-clear me"] * (not is_bad)
    edit("g/thaw-002.yaml", "ada@", "ada2@")
    assert kinds(on_day(4)) == ["report ada2", "all-clear me"][: 1 + is_bad]


def test_no_turn_is_played_and_no_deadline_runs_until_a_report_is_out(smtp, on_day, monkeypatch):
    set_up(f"send: smtp://gm@localhost:{smtp.port}\n")
    monkeypatch.setenv("ROBOTTURN_MAIL_PASSWORD", "wrong")
    assert not on_day(1) and "no mail can be sent" in on_day.said
    post("ada", "HEAD\nend")
    assert not on_day(9)
    monkeypatch.setenv("ROBOTTURN_MAIL_PASSWORD", PASSWORD)
    reports = [mail for mail in on_day(12) if mail.kind == "report"]
    assert len(reports) == 2 and "turn 2" in reports[0].text and "21 March" in reports[0].text


def test_only_this_machine_is_spoken_to_without_encryption():
    ensure_local(Server("localhost", 25, False, "gm", ""))
    with pytest.raises(MailTrouble, match="no STARTTLS"):
        ensure_local(Server("mail.example.org", 25, False, "gm", ""))


def test_a_report_that_is_sent_again_is_as_late_as_the_first(smtp, on_day):
    set_up(f"send: smtp://gm@localhost:{smtp.port}\n")
    smtp.refusals["bo@example.org"] = "550 5.1.1 unknown"
    post("ada", "HEAD\nend")
    on_day(1), on_day(6)
    assert "at the latest" in on_day(8)[0].text
    smtp.refusals.clear()
    run("host", "resend", "g", "Bo")
    assert not on_day(8.49) and "story me" in kinds(on_day(8.5))


def test_a_spent_quota_stalls_nothing_and_is_told_as_over(smtp, on_day):
    set_up(f"send: smtp://gm@localhost:{smtp.port}\n")
    smtp.refusals["DATA"] = "550 5.4.5 daily quota exceeded"
    assert not on_day(1) and "5.4.5" in status()["troubles"][0]
    smtp.refusals.clear()
    *reports, all_clear = on_day(2)
    assert kinds(reports) == ["report ada", "report bo"] and all_clear.kind == "all-clear"
    assert "mail for Ada and Bo is no longer held up" in all_clear.text
    assert not on_day(3) and not status()["troubles"]


def test_a_refused_mail_is_tried_less_and_less_often_until_host_yaml_changes(smtp, on_day):
    set_up(f"send: smtp://gm@localhost:{smtp.port}\n")
    smtp.refusals["ada@example.org"] = "452 4.2.2 mailbox full"
    tries, seen = [], None
    for minute in range(0, 90, 5):
        on_day(1 + minute / 1440)
        refusal = json.loads(Path("g/host/state.json").read_text())["unsent"][0]["refusal"]
        tries += [minute] * (refusal != seen)
        seen = refusal
    assert tries == [0, 5, 15, 35, 75]
    smtp.refusals.clear()
    assert not on_day(1 + 95 / 1440)
    edit("g/host.yaml", "from: gm@", "from: referee@")
    report, _ = on_day(1 + 100 / 1440)
    assert report.get_all("From") == ["referee@example.org"]


def test_a_server_that_is_slow_to_take_a_mail_gets_it_once(smtp, on_day, monkeypatch):
    set_up(
        f"send: smtp://gm@localhost:{smtp.port}\n",
        board=changed(
            BOARD,
            "Bo: {kind: human",
            "Bo: {kind: robot, head: 6",
            ", email: bo@example.org, password: otter17",
            "",
        ),
    )
    monkeypatch.setattr(send, "TIME_OUT", 2)
    smtp.delay = 2.5
    assert kinds(on_day(1)) == ["report ada"] and not on_day(2)


@pytest.mark.skipif(not DOVECOT, reason="dovecot is not installed")
def test_both_servers_take_a_token(certificate, smtp, on_day):
    with dovecot(certificate, mechanisms="xoauth2") as imap:
        servers = (
            f"receive: imaps://gm@localhost:{imap.port}\nsend: smtp://gm@localhost:{smtp.port}\n"
        )
        set_up(servers + "password_command: cat ../token\n")
        Path("token").write_text(PASSWORD)
        assert "takes no password; it may need login: oauth2" in on_day(1)[-1].text
        edit("g/host.yaml", "password_command", "login: oauth2\npassword_command")
        imap.deliver(letter("ada", "HEAD\nend"), FIRST_DAY + timedelta(hours=1))
        assert (
            not smtp.tokens and kinds(on_day(2)) == ["receipt ada", "all-clear me"] and smtp.tokens
        )
        Path("token").write_text("expired-token")
        assert not on_day(3) and "expired-token" not in on_day.said
        assert "cannot be read" in on_day.said and "no mail can be sent" in on_day.said


def test_what_password_command_says_is_passed_on(smtp, on_day):
    set_up(f"send: smtp://gm@localhost:{smtp.port}\npassword_command: cat no-such-file\n")
    assert not on_day(1) and "cat: no-such-file: No such file" in on_day.said
    set_up(f"send: smtp://gm@localhost:{smtp.port}\npassword_command: hunter2\n", "h")
    said = run("host", "run", "h").stderr
    assert "not found" in said and "hunter2" not in said


@pytest.mark.parametrize("exit_code, is_bad", [(67, True), (68, False), (75, False)])
def test_sendmail_is_found_off_the_path_and_told_the_sender(folder, monkeypatch, exit_code, is_bad):
    Path("sendmail").write_text(f'#!/bin/sh\necho "$@" >&2\nexit {exit_code}\n')
    Path("sendmail").chmod(0o755)
    monkeypatch.setenv("PATH", "/nowhere")
    monkeypatch.setattr(send, "_SENDMAIL_HOMES", [str(folder)])
    set_up("send: sendmail\n")
    said = run("host", "run", "g").stderr
    assert "-i -t -f gm@example.org" in said and ("the address is bad" in said) == is_bad
