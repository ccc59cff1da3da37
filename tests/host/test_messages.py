"""A message goes whole to those whom it names, and takes in nothing else."""

import textwrap

import pytest

from tests.helpers import cases
from tests.host.table import host, kinds, post, quote, reply, set_up_moor, standing, status

ATTACK = "attack 2 from 1 with 15"
LONG = "I am sorry about the ford, and as things are all I can do is to"


@pytest.fixture
def report(folder):
    ada, *_ = set_up_moor()
    reply(ada, ATTACK)
    host("15T10:00")
    return ada


def messages(mails):
    return {
        mail["To"].partition("@")[0].title(): " ".join(
            mail.text.partition(" | ")[2].replace("|", "").split()
        )
        for mail in mails
        if mail.kind == "message" and mail["To"] != "me@example.org"
    }


@pytest.mark.parametrize("case", cases("mail/messages.yaml"))
def test_a_block(report, case):
    ending = "" if case.get("open") else "\nend"
    post("ada", f"HEAD\n{case['block'].replace('LONG', LONG)}{ending}", turn=3)
    mails = host("16T09:00")
    sent = {side: text.replace("LONG", LONG) for side, text in case.get("sent", {}).items()}
    assert messages(mails) == sent
    assert (standing(), status()["draw"]) == (case.get("orders", [ATTACK]), [])
    assert mails[-1].kind == "receipt" and case.get("receipt", "is on its way") in mails[-1].text


def test_flowed_text_says_where_a_message_ends(report):
    flowed = "Content-Type: text/plain; format=flowed\n"
    reply(report, f"tell Bo: {LONG} \nhold.\ntell Cy: {LONG} rest\naim 1 at none", flowed)
    assert messages(host("16T09:00")) == {"Bo": f"{LONG} hold.", "Cy": f"{LONG} rest"}
    assert standing() == ["aim 1 at none"]


def test_so_does_the_html_part(report):
    text = f"{LONG} hold. {LONG} draw."
    plain = textwrap.fill(f"tell Bo: {text}", 73)
    body = (
        f"--b\n\n{plain}{quote(report)}\n--b\nContent-Type: text/html\n\n"
        f"<div>tell Bo: {text}</div><blockquote>{report['Subject']}</blockquote>\n--b--"
    )
    reply(report, body, "Content-Type: multipart/alternative; boundary=b\n")
    assert messages(host("16T09:00")) == {"Bo": text}
    assert standing() == [ATTACK]


def test_orders_that_are_sent_again_do_not_send_their_message_again(report):
    reply(report, f"{ATTACK}\ntell Bo: Peace?")
    assert messages(host("16T09:00")) == {"Bo": "Peace?"}
    reply(report, "aim 1 at none\ntell Bo and Cy:  Peace?")
    mails = host("16T10:00")
    assert messages(mails) == {"Cy": "Peace?"} and "Not sent again to Bo" in mails[-1].text
    reply(report, "tell Bo: Peace?")
    assert messages(host("16T11:00")) == {"Bo": "Peace?"}


def test_a_message_has_no_password_and_is_answered_by_a_reply(report):
    reply(report, "tell Bo: Peace?" + quote(report))
    message, _ = host("16T09:00")
    assert "otter17" not in message.as_string() and "heron42" not in message.as_string()
    reply(message, "tell Ada: yes" + quote(message))
    mails = host("16T10:00")
    assert kinds(mails) == ["message ada", "receipt bo"] and messages(mails) == {"Ada": "yes"}
    assert status()["missing"] == ["Bo", "Cy"]


def test_a_letter_that_is_held_back_goes_to_nobody_and_is_not_in_the_next_report(report):
    reply(report, "tell Bo:\nOur secret plan:\nattack 8 from 4 with all\nand no more")
    assert kinds(host("16T09:00")) == ["receipt ada"]
    reply(report, "tell Dee: our secret")
    host("20T18:00")
    assert not any("our secret" in mail.text for mail in host("22T18:00"))


def test_messages_go_after_the_game(report):
    final = host("16T09:00", "--draw", verb="end")[-3]
    reply(final, "tell all: Good game!" + quote(final))
    mails = host("16T10:00")
    assert messages(mails) == {"Bo": "Good game!", "Cy": "Good game!"}
    assert "too late" not in mails[-1].text
