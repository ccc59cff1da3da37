import os
import shutil
import socket
import subprocess
from email import message_from_bytes, policy
from pathlib import Path

import pytest
from aiosmtpd.controller import Controller

from tests.helpers import SMALL, changed, edit, run, run_json

EMAIL = ["--format", "email", "--to", "list@example.org", "--from", "Zoë <gm@example.org>"]
HEADERS = {
    "From",
    "To",
    "Subject",
    "Date",
    "Message-ID",
    "Auto-Submitted",
    "MIME-Version",
    "Content-Type",
}


def parsed(data):
    return message_from_bytes(data, policy=policy.default)


def assert_is_the_turn(mail):
    assert mail["Subject"] == "Snøfall, turn 3: the robots' orders"
    assert mail["From"] == "Zoë <gm@example.org>"
    body = mail.get_body(["plain"]).get_content().replace("\r\n", "\n")
    assert body == run("next", "state.yaml", "--format", "text").stdout
    assert "orders for Ægir, turn 3" in body
    (attachment,) = mail.iter_attachments()
    assert attachment.get_filename() == "state-003.orders.yaml"
    assert attachment.get_content() == Path("state-003.orders.yaml").read_bytes()


@pytest.fixture
def message(state):
    edit(state, "thaw", "Snøfall", "Red", "Ægir")
    return run("next", state, *EMAIL).stdout_bytes


def test_a_whole_message_with_the_orders_attached(message):
    assert message.isascii()
    assert set(parsed(message)) == HEADERS
    assert_is_the_turn(parsed(message))


@pytest.mark.skipif(not shutil.which("msmtp"), reason="msmtp is not installed")
def test_through_msmtp_to_a_server(message, folder):
    arrived = []

    class Handler:
        async def handle_DATA(self, server, session, envelope):
            arrived.append(envelope)
            return "250 OK"

    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = Controller(Handler(), hostname="127.0.0.1", port=port, server_hostname="localhost")
    server.start()
    try:
        command = ["msmtp", "--host=127.0.0.1", f"--port={port}", "--read-envelope-from", "-t"]
        env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
        subprocess.run(command, input=message, env=env, check=True, timeout=60)
    finally:
        server.stop()
    (envelope,) = arrived
    assert (envelope.mail_from, envelope.rcpt_tos) == ("gm@example.org", ["list@example.org"])
    assert_is_the_turn(parsed(envelope.content))


@pytest.mark.parametrize(
    "name",
    [
        r"x\nBcc: spy@example.org",
        r"x\r\n\r\nbody",
        "=?utf-8?q?=0ABcc:_spy@example.org?=",
        r"x\u2028Bcc: y",
        "é" * 300,
    ],
)
def test_no_name_adds_a_header(state, name):
    edit(state, "thaw", f'"{name}"', "Ada", f'"{name}"')
    run("report", state, "--outbox", "out")
    (report,) = Path("out").iterdir()
    for data in (run("next", state, *EMAIL).stdout_bytes, report.read_bytes()):
        mail = parsed(data)
        assert set(mail) <= HEADERS | {"Content-Transfer-Encoding"}
        assert mail["Subject"].isprintable()
        assert ", turn 3: " in mail["Subject"]
        assert max(map(len, data.splitlines())) < 998


@pytest.mark.parametrize(
    "address",
    [
        "a@example.org\nBcc: b@example.org",
        "a b",
        "-oQ@example.org",
        "<>",
        "=?x?q?=0A?=@example.org",
    ],
)
def test_a_bad_address_is_refused_before_anything_is_written(state, address):
    result = run("next", state, "--format", "email", "--to", address, exit=2)
    assert "is not a mail address" in result.stderr
    assert os.listdir() == ["state.yaml"]


def test_recipients_and_the_sender_from_the_environment(state):
    to = ["--to", 'a@example.org, "Bo, B" <b@example.org>', "--to", "c@bücher.example"]
    env = {"ROBOTTURN_FROM": "gm@example.org"}
    mail = parsed(run("next", state, "--format", "email", *to, env=env).stdout_bytes)
    assert [a.username for a in mail["To"].addresses] == ["a", "b", "c"]
    assert mail["From"] == "gm@example.org"
    assert "needs --to" in run("next", state, "--format", "email", exit=2).stderr


def test_the_outbox_has_a_mail_for_each_human_side(state):
    others = "  Ada 2: {kind: human, side: Ada}\n  ../Bo: {kind: human}\n  Red:"
    state.write_text(changed(SMALL, "  Red:", others))
    result = run("report", state, "--outbox", "out", "--from", "gm@example.org")
    assert sorted(os.listdir("out")) == ["state-003-.._Bo.eml", "state-003-Ada.eml"]
    assert run_json("report", state, "--outbox", "out")["files"]["Ada"] == "out/state-003-Ada.eml"
    assert "../Bo has no email" in result.stderr
    assert parsed(Path("out/state-003-Ada.eml").read_bytes())["To"] == "ada@example.org"


def test_text_in_base64_has_crlf_and_a_long_name_is_cut_between_words(state):
    edit(state, "thaw", "Snøfall", "ada@example.org", "ada@example.org (Ada)")
    name = "Zoë Featherstonehaugh-Cholmondeley of the Northern Marches and Fjørds"
    data = run(
        "report",
        state,
        "--player",
        "Ada",
        "--format",
        "email",
        "--from",
        f"{name} <gm@example.org>",
    ).stdout_bytes
    mail = message_from_bytes(data)
    text = parsed(data).get_body(["plain"]).get_payload(decode=True)
    assert text.count(b"\n") == text.count(b"\r\n") > 10
    assert mail["To"] == "Ada <ada@example.org>"
    assert parsed(data)["From"].addresses[0].display_name.split() == name.split()
