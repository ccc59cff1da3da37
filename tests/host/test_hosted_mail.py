"""No player's mail is lost in silence, and none acts for another side."""

from pathlib import Path

import pytest

from robotturn import read_board
from tests.helpers import cases, changed, edit, run
from tests.host.table import (
    BOARD,
    host,
    kinds,
    letter,
    post,
    quote,
    reply,
    set_up,
    set_up_moor,
    standing,
    status,
)

ORDERS = {
    "ATTACK": "attack 2 from 1 with 15",
    "BOS": "attack 7 from 6 with 9",
    "NEW": "attack 3 from 1 with 9",
}
AWAY = "Auto-Submitted: auto-replied\n"


def spelled_out(text):
    for word, order in ORDERS.items():
        text = text.replace(word, order)
    return text


@pytest.mark.parametrize("case", cases("mail/hosted.yaml"))
def test_case(folder, case):
    ada, bo, _ = set_up_moor()
    post("ada", spelled_out("HEAD\nATTACK\ntell Bo: attack or hold?\nend"), turn=3)
    reply(bo, ORDERS["BOS"])
    message = host("15T10:00")[0]
    for index, mail in enumerate(case["mails"]):
        who, body = mail.get("from", "ada"), spelled_out(mail["body"])
        headers = f"{mail['headers']}\n" if "headers" in mail else ""
        answerable = {"report": bo if who == "bo" else ada, "Ada's report": ada, "message": message}
        if to := answerable.get(mail.get("to")):
            seen = "<AM7@provider.example>" if mail.get("rewritten") else to["Message-ID"]
            headers += f"In-Reply-To: {seen}\nReferences: {to['References']} {seen}\n"
            body = body.replace(" QUOTE", quote(to))
        data = letter(who, body, headers, turn=3)
        subject = mail.get("subject", "Re: moor").encode()
        Path(f"g/inbox/z{index}.eml").write_bytes(data.replace(b"Re: thaw", subject))
    sent = host("16T09:00")
    said = " ".join(mail.text for mail in sent)
    assert kinds(sent) == case["sent"] and all(part in said for part in case.get("says", ())), said
    for side, orders in ({"Ada": ["ATTACK"], "Bo": ["BOS"]} | case.get("orders", {})).items():
        assert list(standing(side)) == list(map(spelled_out, orders))
    assert not status()["draw"] and not status()["resigning"]


def test_a_machines_mail_is_not_answered_though_the_side_gets_a_receipt(game):
    post("ada", "HEAD\nhold\nend", "Auto-Submitted: auto-generated\n")
    (receipt,) = host("16T09:00")
    assert not receipt["In-Reply-To"] and not receipt["Subject"].startswith("Re:")


def test_the_days_later_away_messages_are_told_on_the_next(game):
    post("ada", "Away", AWAY)
    assert kinds(host("16T09:00")) == ["notice me"]
    post("ada", "Still away", AWAY), post("ada", "Gone", AWAY)
    assert not host("16T10:00")
    (notice,) = host("17T09:00")
    assert notice.text.count("g/host/mail/002/") == 2 and not host("18T09:00")


def test_a_side_is_given_a_password_with_its_first_report(folder):
    set_up(board=changed(BOARD, ", password: otter17", ""))
    _, report = host("15T09:00")
    password = read_board("g/thaw-002.yaml").password("Bo")
    assert f"password {password}" in report.text and "You now have a password" in report.text
    post("bo", "orders for Bo, turn 2\nhold\nresign\nend")
    host("16T09:00")
    assert not status()["ready"] and not status()["resigning"]


def test_a_password_that_yaml_loses_stops_the_reports(folder):
    set_up(
        board=changed(BOARD, "otter17}", "otter17}\n  Cy:\n    kind: human\n    password: #1fan")
    )
    (warning,) = host("15T09:00", exit=4)
    assert "this password is empty" in warning.text and "1fan" not in warning.text


def test_each_warning_of_the_board_is_mailed_once(folder):
    set_up(board=changed(BOARD, "[1, 4], armies", "[1, 4, 5], armies"))
    *_, warning = host("15T09:00")
    assert warning["To"] == "me@example.org" and "thaw-002.yaml:11" in warning.text
    assert len(status()["warnings"]) == 1 and "On the board" in run("host", "status", "g").stdout
    edit("g/thaw-002.yaml", "game:", "# a line more\ngame:", "[5], armies", "[5, 5], armies")
    (warning,) = (mail for mail in host("15T10:00") if mail.kind == "warning")
    assert warning.text.count("thaw-002.yaml:") == 1 and not host("15T11:00")


def test_an_address_that_check_refuses_is_told_in_the_same_words(folder):
    set_up(board=changed(BOARD, "ada@", "adä@"))
    why = "before its @, an address may have only ASCII letters"
    assert why in run("check", "g", exit=2).stderr
    report, warning = host("15T09:00")
    assert report["To"] == "bo@example.org" and why in warning.text


def test_a_note_gives_away_no_password(game):
    assert "Ada's password" in run("host", "note", "g", "Ada, it is heron42", exit=2).stderr
    assert kinds(host("16T09:00", "--to", "Ada", "It is heron42", verb="note")) == ["message ada"]


def test_mail_that_is_unread_when_its_writer_is_replaced_goes_to_the_moderator(game):
    post("ada", "I am back from hospital.")
    host("16T09:00", "Ada", "--with", "cautious", verb="replace")
    assert "back from hospital" in host("16T10:00")[0].text


def test_a_colours_name_above_its_orders_is_no_fault(folder):
    set_up(board=changed(BOARD, "  Red:", "  Ada 2: {kind: human, side: Ada}\n  Red:"))
    reply(host("15T09:00")[0], "aim 1 at none\nAda 2:\nattack 2 from 1 with 5")
    assert "What is wrong" not in host("16T09:00")[-1].text and len(standing()) == 2


def test_a_password_that_is_taken_off_the_board_is_replaced(game):
    edit("g/thaw-002.yaml", ", password: otter17", "")
    (report,) = host("16T09:00")
    assert f"password {read_board('g/thaw-002.yaml').password('Bo')}" in report.text
