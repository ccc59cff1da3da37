"""A reply to any mail of the turn counts, and nothing else passes for one."""

import re
from pathlib import Path

import pytest

from tests.helpers import ROOT, edit
from tests.host.table import host, html_of, kinds, post, quote, reply, set_up_moor, standing, status

ATTACK, OTHER = "attack 2 from 1 with 15", "attack 3 from 1 with 9"
OUTLOOK = "<hr><div><b>From:</b> gm@example.org<br><b>Sent:</b> Monday<br></div><br>"


@pytest.fixture
def reports(folder):
    return set_up_moor()


def mail_of_kind(kind, reports):
    if kind == "receipt":
        reply(reports[0], OTHER)
    elif kind == "help":
        reply(reports[0], "help")
    elif kind == "note":
        return host("16T09:00", "hello", verb="note")[0]
    return reports[0] if kind == "report" else host("20T18:00")[0]


@pytest.mark.parametrize("kind", ["report", "receipt", "help", "note", "reminder"])
def test_a_reply_to_any_mail_of_the_hosts_gives_orders_and_votes(reports, kind):
    mail = mail_of_kind(kind, reports)
    assert mail["To"] == "ada@example.org"
    reply(mail, f"{ATTACK}\ndraw\n\nSent from my iPhone{quote(mail)}")
    receipt = host("20T19:00")[-1]
    assert (standing(), status()["draw"]) == ([ATTACK], ["Ada"])
    assert "What is wrong" not in receipt.text


@pytest.mark.parametrize("kind", ["report", "receipt", "help", "reminder"])
@pytest.mark.parametrize("frame", ["{}<blockquote>{}</blockquote>", "{}" + OUTLOOK + "{}", "{}{}"])
def test_a_reply_may_quote_the_html(reports, kind, frame):
    mail = mail_of_kind(kind, reports)
    quoted = re.search(r"(?s)<body>(.*)</body>", html_of(mail))[1]
    html = "Content-Type: text/html; charset=utf-8\n"
    reply(mail, frame.format(f"<div>{ATTACK}</div>", quoted), html)
    assert kinds(host("20T19:00")) == ["receipt ada"] + ["reminder bo", "reminder cy"] * (
        kind == "report"
    )
    assert standing() == [ATTACK]
    reply(mail, frame.format("<div>Thanks</div>", quoted), html)
    host("20T20:00")
    assert standing() == [ATTACK]


def test_the_receipt_says_what_new_orders_have_replaced(reports):
    reply(reports[0], f"{OTHER}\naim 1 at defence")
    (receipt,) = host("16T09:00")
    assert "New orders replace all the old" in receipt.text
    reply(receipt, ATTACK + quote(receipt))
    assert f"No longer ordered: '{OTHER}' 'aim 1 at defence'" in host("16T10:00")[0].text


def test_only_the_sides_own_mail_and_address_will_do(reports):
    ada, bo, _ = reports
    reply(bo, ATTACK, who="ada")
    reply(ada, ATTACK, who="eve")
    reply(ada, "attack 2 from 6 with 1", who="bo")
    for guess in (".1@", ".1.000000000000000000000000@", r".2.\1@"):
        mark = re.sub(r"\.1\.(\w+)@", guess, ada["Message-ID"])
        post("ada", ATTACK, f"In-Reply-To: {mark}\n")
    mails = host("16T09:00")
    assert status()["missing"] == ["Ada", "Bo", "Cy"]
    assert "in no reply to a mail of this turn" in mails[0].text
    to_others = (mail.as_string() for mail in mails if mail["To"] != "ada@example.org")
    assert not any(ada["Message-ID"] in data for data in to_others)


def test_a_reply_to_last_turns_mail_needs_the_form(reports):
    reply(reports[0], OTHER)
    (receipt,) = host("16T09:00")
    host("20T18:00")
    host("22T18:00")
    reply(receipt, ATTACK + quote(receipt))
    (refusal,) = host("23T09:00")
    assert standing() is None and "came without this turn's form" in refusal.text
    reply(receipt, f"HEAD\n{OTHER}\nend", turn=4)
    host("23T10:00")
    assert standing() == [OTHER]
    reply(refusal, ATTACK)
    host("23T11:00")
    assert standing() == [ATTACK]


def test_a_player_who_is_replaced_cannot_reply(reports):
    host("16T09:00", "Ada", "--with", "Ann=ada@example.org", verb="replace")
    reply(reports[0], ATTACK)
    host("16T10:00")
    assert standing() is None


def test_report_and_help_go_to_the_sides_own_address(reports):
    post("ada", "Report, please.")
    post("eve", "orders for Bo, turn 3, password otter17\nhelp\nend")
    post("eve", "report")
    report, page = host("16T09:00")
    assert kinds([report, page]) == ["report ada", "help bo"]
    assert report.text == reports[0].text and "Orders past those limits are spares" in page.text
    assert status()["missing"] == ["Ada", "Bo", "Cy"]
    for _ in range(25):
        post("bo", "help")
    assert kinds(host("16T10:00")) == ["help bo"] * 19 + ["notice me"]


def test_help_is_the_players_page():
    assert (ROOT / "robotturn/host/players.md").read_bytes() == (
        ROOT / "docs/players.md"
    ).read_bytes()


def test_an_attachment_that_cannot_be_read_is_named_to_both(reports):
    data = (ROOT / "tests/cases/moor/winmail.eml").read_text()
    Path("g/inbox/1.eml").write_text(data.replace("Mon, 04 Jan 2027", "Mon, 15 Mar 2027"))
    mails = host("15T10:30")
    assert kinds(mails) == ["message me", "receipt ada"]
    assert all("'winmail.dat'" in mail.text for mail in mails)


def test_a_receipt_has_odds_and_spares(reports):
    orders = [
        "attack 2 from 1 with 5",
        "if captured, attack 6 from 2 with all",
        "attack 7 from 1 with 1",
        "attack 8 from 4 with all",
        "attack 5 from 1 with all",
    ]
    reply(reports[0], "\n".join(orders))
    (receipt,) = host("16T09:00")
    # At 99 against 50, five or more of nine rounds; and at 95 against 99, ten of fourteen.
    remarks = (
        "85%, 5 v 5",
        "no odds: armies unknown",
        "void",
        "8%, 5 v 10",
        "spare; >99%, 35 v 25",
    )
    listed = "\n".join(f"  {o}  # {remark}" for o, remark in zip(orders, remarks, strict=True))
    assert listed in receipt.get_body(["plain"]).get_content()
    assert "as 99, then 95 for Ada; 50 for a neutral; and 99, the most" in receipt.text
    assert receipt.text.count("will be void") == 1
    edit(
        "g/moor-003.yaml",
        *("Cy:  {", "Cy:  {effectiveness: 20, ", "[2, 7], armies: 20", "[2, 7], armies: 1"),
        *("[4], armies: 10", "[4], armies: 10, missiles: 9", "population: 60", "population: 1"),
    )
    reply(receipt, listed)
    again = host("16T10:00")[-1].text.replace(" These replace all your earlier orders.", "")
    assert again == receipt.text


@pytest.mark.parametrize(
    "lines, told",
    [
        (f"{ATTACK}\n--\naim 1 at none\ntell Bo: hi", ["'aim 1 at none' is", "'tell Bo: hi' is"]),
        (f"HEAD\n{ATTACK}\n-- \nAda\naim 1 at none", ["which starts a signature"]),
        (f"{ATTACK}\n{OTHER}?", ["ends in a question mark"]),
        ("tell Dee: hi\nattack 2 from 1 with half", ["no person plays 'Dee'", "with half' is not"]),
    ],
)
def test_no_line_for_the_game_is_lost_in_silence(reports, lines, told):
    reply(reports[0], lines, turn=3)
    receipt = host("16T09:00")[-1]
    assert all(part in receipt.text for part in told)
    assert standing() == ([ATTACK] if ATTACK in lines else None)


def test_a_change_inside_a_quoted_receipt_is_said_not_to_count(reports):
    reply(reports[0], ATTACK)
    (receipt,) = host("16T09:00")
    reply(receipt, "Thanks" + quote(receipt).replace("with 15", "with 6"))
    (receipt,) = host("16T10:00")
    assert "a quoted receipt is not read" in receipt.text and f"'{ATTACK}'" in receipt.text
