"""Inboxes and replies as data: tests/cases/mail."""

import os
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from robotturn import read_board
from robotturn.formats.text_files import tidy
from robotturn.formats.yaml.load import load
from robotturn.formats.yaml.write import Inline, dump
from robotturn.mail.inbox import Inbox
from robotturn.pages.report import report_page
from robotturn.referee.fog import side_view
from robotturn.render.plain import as_text
from tests.helpers import ROOT, cases, contents, run, run_json

CASES = ROOT / "tests/cases/mail"
THAW = CASES / "thaw-002.yaml"
BOARD = read_board(THAW)
RIGHT = ["attack 2 from 1 with 30"]
HEAD = "orders for Ada, turn 2, game thaw, password heron42"
PARTS = {
    "FORM": as_text(report_page(side_view(BOARD, "Ada"))).rstrip(),
    "OLD": f"{HEAD}\nattack 3 from 1 with 12\nend",
    "NEW": f"{HEAD}\n{RIGHT[0]}\nend",
    "HEAD": HEAD,
}
WARNED = {"loose-order-above-old-orders": "b.eml", "cut-off": "b.eml", "half-a-character": "a.eml"}


def mail(text, hour=9):
    def part(match):
        return re.sub(r"(?m)^", "> " * len(match[1]), PARTS[match[2]])

    has_headers = re.match(r"[A-Za-z-]+: ", text)
    head = (
        f"Received: by example.org; Fri, 13 Mar 2026 {hour:02}:00:00 +0000\nFrom: ada@example.org\n"
    )
    return (
        head + "\n" * (not has_headers) + re.sub(rf"(>?)({'|'.join(PARTS)})", part, text) + "\n"
    ).encode()


def orders(inbox, side="Ada"):
    return list(map(str, inbox.orders[side])) if side in inbox.orders else None


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.iterdir() if path.is_dir()))
def test_an_inbox(name):
    inbox = Inbox(BOARD, [str(CASES / name)])
    assert orders(inbox) == RIGHT
    assert bool(orders(inbox, "Bo")) == (name in ("maildir", "mbox-bare-separator"))
    named = [os.path.basename(fault.file) for fault in inbox.problems]
    assert named == ([WARNED[name]] if name in WARNED else ["mbox"] * ("damaged" in name))
    assert name not in WARNED or [event.details["side"] for event in inbox.events] == ["Ada"]


@pytest.mark.parametrize("case", cases("mail/replies.yaml"))
def test_replies(folder, case):
    for index, text in enumerate(case["mails"]):
        Path(f"{9 - index}.eml").write_bytes(mail(text, 9 + index))
    inbox = Inbox(BOARD, ["."])
    assert orders(inbox) == case.get("orders", RIGHT)
    if told := case.get("told"):
        assert told in inbox.problems[0].message and told in inbox.events[0].details["why"]
    else:
        assert not inbox.problems and not inbox.events
    assert not (case.get("silent") and (inbox.warnings or inbox.remarks))


@pytest.mark.parametrize(
    "separator", ["From ", "From - Fri Mar 13 10:00:00 2026", "From a@b 1 Jan"]
)
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_an_mbox(folder, separator, line_end):
    mails = (mail("OLD", 9), mail("From my side of the map\nNEW", 10))
    data = b"".join(f"{separator}\n".encode() + text + b"\n" for text in mails)
    Path("box").write_bytes(data.replace(b"\n", line_end))
    inbox = Inbox(BOARD, ["box"])
    assert (orders(inbox), inbox.problems) == (RIGHT, [])


def test_a_huge_mail_costs_only_itself_and_a_folder_that_is_passed_over_is_named(folder):
    huge = mail("OLD\n" + ("x" * 999 + "\n") * 17_000, 11)
    Path("box").write_bytes(b"From a\n" + huge + b"\nFrom b\n" + mail("NEW"))
    Path("1.emlx").write_bytes(
        b"%d\n%b<?xml?><plist></plist>" % (len(mail("OLD", 8)), mail("OLD", 8))
    )
    Path("old").mkdir()
    inbox = Inbox(BOARD, ["."])
    assert orders(inbox) == RIGHT and Inbox(BOARD, ["1.emlx"]).orders not in ({}, inbox.orders)
    assert [fault.file for fault in (*inbox.problems, *inbox.warnings)] == ["./box", "./old"]


def test_check_shows_all_even_with_a_fault_and_if_ready_waits(folder):
    Path("in").mkdir()
    Path("in/a.eml").write_bytes(
        mail(f"I am in hospital.\nHEAD\n{RIGHT[0]}\nmvoe 1 from 1 to 2\nend")
    )
    found = run_json("check", THAW, "in", exit=2)
    assert [order["text"] for order in found["orders"]["Ada"]] == RIGHT
    assert (found["missing"], found["remarks"]) == (["Bo"], {"Ada": ["I am in hospital."]})
    assert "I am in hospital." in run("check", THAW, "in", exit=2).stdout
    shutil.copy(THAW, ".")
    assert "no orders yet from Bo" in run("resolve", ".", "in", "--if-ready", exit=2).stderr
    assert len(contents()) == 2


def play(data):
    """One mail, through every command that meets what it leaves behind."""
    shutil.rmtree("game", ignore_errors=True)
    os.makedirs("game/in")
    shutil.copy(THAW, "game")
    Path("game/in/a.eml").write_bytes(data)
    run("resolve", "--allow-empty", "game", "game/in", "--format", "json")
    run("report", "game", "--player", "Ada", "--format", "text")
    assert run_json("replay", "game")["summary"] == {"same": 1, "unrecorded": 1}
    assert Path("game/thaw-002.record.yaml").stat().st_size < 1_000_000


FLOODS = {
    "headings": lambda: "".join(f"orders for Ada, turn {n}\n" for n in range(270_000)),
    "fewer headings": lambda: "".join(f"orders for Ada, turn {n}\n" for n in range(200)),
    "accents": lambda: "HEAD\nattack " + "\u0301\u0316" * 80_000,
    "typos": lambda: "HEAD\n" + "".join(f"atack {n} form Harbor\n" for n in range(20_000)),
    "tags": lambda: "Content-Type: text/html\n\n" + "<a <b " * 25_000,
}


@pytest.mark.parametrize("flood", FLOODS)
def test_a_flood_stops_nothing(folder, flood):
    play(mail(FLOODS[flood]()))


PIECES = st.sampled_from(
    [
        *(
            *PARTS,
            ">FORM",
            "\n",
            "\n",
            "\n> ",
            "\n\n",
            " ",
            "end",
            "-- ",
            "#",
            "tell Bo: ",
            "attack ",
        ),
        *(
            "2 from 1 with ",
            "9" * 30,
            "\0",
            "\x85",
            "\u2028",
            "'",
            '"',
            ": ",
            "+2D0-",
            "<![ ",
            "=\n",
            "--b\n",
        ),
    ]
)
HEADERS = st.sampled_from(
    [
        "",
        *(f"Content-Type: {kind}\n\n" for kind in ("text/html", "multipart/mixed; boundary=b")),
        *(
            f"Content-Type: text/plain; {p}\n\n"
            for p in ("charset=utf-7", "format=flowed", "charset*=\xe9''")
        ),
        *(
            f"Content-Transfer-Encoding: {kind}\n\n"
            for kind in ("base64", "quoted-printable", "uuencode")
        ),
    ]
)


@pytest.mark.slow
@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(HEADERS, st.lists(PIECES | st.text(max_size=4), max_size=14))
def test_no_mail_stops_the_game(folder, headers, pieces):
    play(mail(headers + "".join(pieces)))


TEXT = (
    st.text(st.characters(), max_size=12)
    | st.text("a:#- '\"\ud800", max_size=6)
    | st.just("é" * 900)
)


@settings(max_examples=400)
@given(TEXT, TEXT)
def test_whatever_we_write_we_can_read_back(key, value):
    key, value = tidy(key), tidy(value)
    content = {"a": {key: value}, "b": Inline({key: [value]}), "c": {key: {"d": value}}}
    document = load(dump(content), "")
    assert not document.faults and (document.root == content or key == "<<")
