"""Which mail is fetched from a real Dovecot, and what happens when it will not give one."""

import json
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from imapclient import IMAPClient

from robotturn.mail import imap_mailbox
from tests.helpers import ROOT, contents, edit, run_json
from tests.host.servers import DOVECOT, PASSWORD, dovecot
from tests.host.table import FIRST_DAY, kinds, letter, set_up, status

pytestmark = [
    pytest.mark.skipif(not DOVECOT, reason="dovecot is not installed"),
    pytest.mark.filterwarnings("ignore:Session.login_data"),
]
JUNK = "Unerwünscht"
REPORTS = ["report ada", "report bo"]


def day(number):
    return FIRST_DAY + timedelta(number - 1)


@pytest.fixture
def imap(certificate, smtp):
    with dovecot(certificate) as server:
        set_up(
            f"receive: imaps://gm@localhost:{server.port}\nsend: smtp://gm@localhost:{smtp.port}\n"
        )
        yield server


def test_the_first_look_takes_only_orders_and_leaves_the_rest_on_the_server(imap, on_day):
    for age in range(40):
        imap.deliver(letter("ada", "Private.\n" + "la la\n" * 10_000), day(-age))
    imap.deliver(letter("bo", "HEAD\naim 6 at defence\nend"), day(-31))
    imap.deliver(letter("bo", "HEAD\nend", turn=1), day(-9))
    imap.deliver(letter("eve", "orders for Ada, turn 2, password heron42\nend"), day(-2), "Archive")
    assert kinds(on_day(1)) == [*REPORTS, "receipt ada"] and len(contents("g/host/mail")) == 1
    assert imap.bytes_sent(sessions=1) < 20_000


def test_junk_gives_only_what_is_surely_ours_and_all_in_order_of_arrival(imap, on_day):
    report, _ = on_day(1)
    imap.deliver(letter("ada", "HEAD\naim 1 at missiles\nend"), day(1.2), JUNK)
    imap.deliver(letter("ada", "HEAD\naim 1 at defence\nend"), day(1.3))
    imap.deliver(letter("bo", "Cheap watches"), day(1.4), JUNK)
    imap.deliver(
        letter("gm", "Ada, you wrote\n> orders for Bo, turn 2, password otter17\n> hold"),
        day(1.4),
        "Archive",
    )
    imap.deliver(letter("ada", "Help?", f"In-Reply-To: {report['Message-ID']}\n"), day(1.5), JUNK)
    mails = on_day(2)
    assert kinds(mails) == ["receipt ada", "receipt ada", "message me", "receipt ada"]
    assert "aim 1 at defence" in mails[1].text and status()["missing"] == ["Bo"]
    with IMAPClient("localhost", imap.port) as client:
        client.login("gm", PASSWORD)
        client.select_folder("INBOX")
        client.move(client.search(), "Archive")
    assert not on_day(3)


def test_a_look_that_is_cut_off_goes_on_where_it_was(imap, on_day, monkeypatch):
    imap.deliver(letter("ada", "HEAD\nend"), day(-1))
    for _ in range(5):
        imap.deliver(letter("eve", "News"), day(0))
    asked, fetch = [], IMAPClient.fetch

    def failing_once(client, uids, parts):
        asked.append(uids)
        if len(asked) == 4:
            raise ConnectionResetError
        return fetch(client, uids, parts)

    monkeypatch.setattr(IMAPClient, "fetch", failing_once)
    monkeypatch.setattr(imap_mailbox, "_BATCH", 2)
    monkeypatch.setattr(imap_mailbox, "_LONGEST_LIST", 4)
    assert kinds(on_day(1)) == [*REPORTS, "warning me"]
    assert kinds(on_day(2)) == ["receipt ada", "all-clear me"]
    assert asked == [[1, 2], [1], [3, 4], [5, 6], [5, 6]]


def test_a_mail_that_the_server_refuses_holds_up_no_other(imap, on_day):
    on_day(1)
    imap.deliver(letter("ada", "HEAD\nend"), day(1.1)).chmod(0)
    imap.deliver(letter("bo", "HEAD\nend"), day(1.2))
    receipt, warning = on_day(2)
    assert receipt["To"] == "bo@example.org" and "will not give INBOX/1" in warning.text
    assert not on_day(3) and "INBOX/1" in status()["troubles"][0]
    for file in (imap.top / "home/mail").glob("[cn]??/*"):
        file.chmod(0o600)
    assert kinds(on_day(4)) == ["receipt ada", "all-clear me"]


@pytest.mark.parametrize("answer", [None, {}, {1: {b"BODY[]<0>": None}}, {1: {b"BODY[]<0>": b""}}])
def test_a_mail_that_gets_a_no_or_comes_empty_is_asked_for_again(imap, on_day, monkeypatch, answer):
    on_day(1)
    imap.deliver(letter("ada", "HEAD\nend"), day(1.1))
    fetch = IMAPClient.fetch

    def headers_only(client, uids, parts):
        if answer is None:
            raise IMAPClient.Error("fetch failed: [UNAVAILABLE]")
        return fetch(client, uids, parts) if "FLAGS" in parts else answer

    with monkeypatch.context() as patch:
        patch.setattr(IMAPClient, "fetch", headers_only)
        assert "will not give INBOX/1" in on_day(2)[0].text
    assert kinds(on_day(3)) == ["receipt ada", "all-clear me"]


def test_it_reads_on_from_where_1_1_0_had_read_to(imap, on_day):
    servers = Path("g/host.yaml").read_text()
    shutil.rmtree("g")
    shutil.copytree(ROOT / "tests/cases/released/1.1.0/hosted", "g")
    Path("g/host.yaml").write_text(servers)
    for number, who in enumerate(("ada", "bo")):
        imap.deliver(letter(who, "Hello"), day(9 + number / 10))
    with IMAPClient("localhost", imap.port) as client:
        client.login("gm", PASSWORD)
        validity = [b"%d" % client.select_folder("INBOX")[b"UIDVALIDITY"]]
    read_to = json.dumps({"validity": f"gm@localhost/INBOX {validity}", "uid": 1})
    edit("g/host/state.json", '"read_to": {', f'"read_to": {read_to[:-1]},')
    subjects = [mail["Subject"] for mail in on_day(10) if "message from '" in mail["Subject"]]
    assert len(subjects) == 1 and "bo@example.org" in subjects[0]


def test_a_forwarded_reply_to_a_rewritten_message_id_counts(imap, on_day):
    report, _ = on_day(1)
    thread = f"In-Reply-To: <AM7@outlook>\nReferences: {report['References']} <AM7@outlook>\n"
    imap.deliver(letter("ada", "hold", f"{thread}Auto-Submitted: auto-generated\n"), day(1.2), JUNK)
    imap.deliver(letter("bo", "HEAD\nhold", "Auto-Submitted: auto-replied\n"), day(1.3))
    assert kinds(on_day(2)) == ["receipt ada", "notice me"] and status()["ready"] == ["Ada"]


def test_check_passes_over_what_a_mail_program_has_marked_as_deleted(imap):
    for age, aim in ((1, "defence"), (2, "missiles")):
        imap.deliver(letter("ada", f"HEAD\naim 1 at {aim}\nend"), day(age))
    with IMAPClient("localhost", imap.port) as client:
        client.login("gm", PASSWORD)
        client.select_folder("INBOX")
        client.delete_messages(client.search("BODY missiles"))
    found = run_json("check", "g", imap.top / "home/mail")
    assert [order["text"] for order in found["orders"]["Ada"]] == ["aim 1 at defence"]
