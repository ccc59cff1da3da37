"""Which mail is this game's, and which of it the moderator sees."""

import fcntl
import os
from pathlib import Path

import pytest

from tests.helpers import changed, contents
from tests.host.table import BOARD, host, kinds, letter, post, received, set_up, status

REPORTS = ["report ada", "report bo"]
NO_PASSWORD = changed(BOARD, ", password: otter17", "")


def in_mbox(*mails):
    with open("g/mbox", "ab") as mbox:
        mbox.writelines(b"From someone\n" + mail + b"\n" for mail in mails)


def test_old_mail_is_left_alone_however_often_the_mbox_is_read(folder):
    set_up("receive: mbox\n", board=NO_PASSWORD)
    in_mbox(
        letter("ada", "Are you coming to dinner?", received("01T09:00")),
        letter("bo", "orders for Bo, turn 3\nhold", received("02T09:00")),
        letter("bo", "orders for Bo, turn 2\nhold", received("03T09:00").replace("2027", "2019")),
        letter("ada", "HEAD\nhold", received("14T09:00")),
    )
    assert kinds(host("15T09:00")) == [*REPORTS, "receipt ada"]
    host("20T18:00"), host("22T18:00")
    in_mbox(letter("eve", "News", received("23T08:00")))
    assert not host("23T09:00") and len(contents("g/host/mail")) == 1


def test_a_maildirs_junk_is_read_for_orders_alone(game):
    for name in ("cur", "new", ".Junk", ".Junk/cur", ".Junk/new"):
        os.mkdir(f"g/inbox/{name}")
    post("ada", "Cheap watches", inbox="g/inbox/.Junk/new")
    post("bo", "HEAD\nhold", inbox="g/inbox/.Junk/new")
    assert kinds(host("16T09:00")) == ["receipt bo"]


@pytest.mark.parametrize("lock", ["file", "flock"])
def test_half_a_mail_in_a_locked_mbox_waits(folder, lock):
    set_up("receive: mbox\n")
    in_mbox()
    host("15T09:00")
    in_mbox(letter("ada", "HEAD\nattack 2 from 1 with 3")[:-1])
    with open("g/mbox") as mbox:
        Path("g/mbox.lock").touch() if lock == "file" else fcntl.flock(mbox, fcntl.LOCK_EX)
        assert kinds(host("16T09:00")) == ["warning me"] and not status()["ready"]
    Path("g/mbox").write_bytes(Path("g/mbox").read_bytes().rstrip() + b"0\nend\n")
    Path("g/mbox.lock").unlink(missing_ok=True)
    assert "attack 2 from 1 with 30" in host("16T09:05")[0].text


@pytest.mark.parametrize(
    "subject, body, mails",
    [
        ("Re: thaw 2, turn 2: report for Bo", "Hello", []),
        ("AW: big thaw, turn 2: report for Bo", "orders for Bo, turn 2\nhold", []),
        ("orders", "orders for Bo, turn 2, game thaw 2\nhold", []),
        ("thaw 2", "Hello", ["message me"]),
        ("my turn", "orders for Bo, turn 2\nhold", ["receipt bo"]),
        ("Re: [games] Re: thaw, turn 2: report for Bo", "Hello", ["message me", "receipt bo"]),
    ],
)
def test_a_game_with_a_like_name_is_another(folder, subject, body, mails):
    os.mkdir("in")
    set_up("receive: ../in\n", board=NO_PASSWORD)
    host("15T09:00")
    Path("in/1").write_bytes(letter("bo", body).replace(b"Re: thaw", subject.encode()))
    assert kinds(host("16T09:00")) == mails


def test_in_a_shared_mailbox_orders_without_the_form_are_not_lost_in_silence(folder):
    os.mkdir("in")
    set_up("receive: ../in\n")
    host("15T09:00")
    for name, body in enumerate(("orders for Ada, turn 2\nhold", "attack 2 from 1 with 5")):
        Path("in", str(name)).write_bytes(letter("ada", body).replace(b"Re: thaw", b"my turn"))
    receipt, passed_on = host("16T09:00")
    assert "the password is missing" in receipt.text and "| attack 2 from 1" in passed_on.text


def test_the_moderator_learns_a_new_address(game):
    post("ada.new", "Use this address.\norders for Ada, turn 2, password heron42\nhold\nend")
    assert "It came from 'ada.new@example.org'" in host("16T09:00")[0].text


def test_a_slip_in_the_password_from_a_second_address_is_told_at_the_first(game):
    post("ada.at.work", "orders for Ada, turn 2, password heron4\nhold\nend")
    (receipt,) = host("16T09:00")
    assert receipt["To"] == "ada@example.org" and "the password is wrong" in receipt.text


@pytest.mark.parametrize(
    "words, is_passed_on",
    [
        ("Sent from my iPhone", False),
        ("Thanks, Ada\nGet Outlook for Android<https://example.org>", False),
        ("Sent from my Samsung Galaxy smartphone.", False),
        ("Von meinem iPad gesendet", False),
        ("Sent from my hospital bed", True),
        ("Sent from my phone as my laptop is broken", True),
        ("Thanks, but why did I lose 2?\nSent from my iPhone", True),
    ],
)
def test_a_phones_signature_is_no_news(game, words, is_passed_on):
    post("ada", f"HEAD\nhold\nend\n\n{words}")
    assert kinds(host("16T09:00")) == ["message me"] * is_passed_on + ["receipt ada"]


def test_orders_that_are_found_late_do_not_undo_later_ones(game):
    post("ada", "HEAD\naim 1 at defence\nend", received("16T08:00"))
    host("16T09:00")
    post("ada", "HEAD\naim 1 at missiles\nend", received("16T07:00"))
    (receipt,) = host("16T10:00")
    assert "nothing in it counts" in receipt.text and "earlier orders stand" in receipt.text


def test_new_orders_get_a_receipt_past_the_days_cap(game):
    for armies in (*[1] * 22, 2):
        post("ada", f"HEAD\nattack 2 from 1 with {armies}\nend")
    *receipts, notice = host("16T09:00")
    assert len(receipts) == 21 and "with 2" in receipts[-1].text
    assert notice.text.count("past the day's limit") == 2
