"""The humans' orders, as text and as saved mails."""

from base64 import b64encode
from email.message import EmailMessage
from pathlib import Path

import pytest

from robotturn.mail.inbox import Inbox
from tests.helpers import SMALL, board_of, changed, contents, run, run_json

TEXT = changed(
    SMALL,
    "home: 1,",
    "home: 1, password: Heron42,",
    "  Red:",
    "  Ada 2: {kind: human, side: Ada}\n  Zoë: {kind: human}\n  Cy: {kind: human}\n  Red:",
    "3: {",
    "3: {owner: Ada 2, ",
    "5: {owner: Red",
    "5: {owner: Zoë",
)
BOARD = board_of(TEXT)
HEAD = "orders for Ada, turn 3, password heron42"
ATTACK = "attack 2 from 1 with 15"
BLOCK = f"{HEAD}\n{ATTACK}\nend\n"
BLANK = f"{HEAD}\n# your orders go here\nend\n"

pytestmark = pytest.mark.usefixtures("folder")


def inbox(*files):
    names = [f"{index}.txt" for index in range(len(files))]
    for name, data in zip(names, files, strict=True):
        Path(name).write_bytes(data.encode() if isinstance(data, str) else bytes(data))
    return Inbox(BOARD, names)


def read(*files):
    found = inbox(*files)
    return {
        name: list(map(str, orders)) for name, orders in found.orders.items() if orders
    }, found.problems


def mail(body, date="Mon, 2 Mar 2026 10:00:00 +0000", **content):
    message = EmailMessage()
    message["From"], message["Date"] = "ada@example.org", date
    message.set_content(body, **content)
    return message


def quote(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


def with_html(plain, html):
    message = mail(plain)
    message.add_alternative(html, subtype="html")
    return message


def with_attachment(data, **options):
    message = mail("See attached.")
    message.add_attachment(data, **options)
    return message


@pytest.mark.parametrize(
    "line, order",
    [
        ("ATTACK  2\tFROM 1 WITH ALL", "attack 2 from 1 with all"),
        ("attack 2 from 1 with all 31  # go", "attack 2 from 1 with all 31"),
        ("- attack province 02 from 1 with 1,200 armies.", "attack 2 from 1 with 1200"),
        ("2. If captured transform 48 population in 1", "if captured, transform 48 in 1"),
        ("move 99999999999 from 1 to 3", "move 1000000 from 1 to 3"),
        ("aim 1 at Defense", "aim 1 at defence"),
        ("fire 6 missiles from 1 at 2", "fire 6 from 1 at 2"),
    ],
)
def test_an_order(line, order):
    assert read(f"{HEAD}\n{line}") == ({"Ada": [order]}, [])


@pytest.mark.parametrize(
    "line",
    [
        "atack 2 from 1 with 5",
        "attack 2 from 1",
        "attack 2 from 1 with 1.000",
        "attack 2 from 1 with -5",
        "attack 2 from 1 with 1 5",
        "aim 1 at moon",
        "Thanks!",
    ],
)
def test_a_line_that_is_no_order_is_quoted_and_the_rest_counts(line):
    found = inbox(f"{HEAD}\n{line}\n{ATTACK}")
    assert list(map(str, found.orders["Ada"])) == [ATTACK]
    assert [(fault.file, fault.line) for fault in found.problems] == [("0.txt", 2)]
    assert found.events[0].details["line"] == line


@pytest.mark.parametrize(
    "data",
    [
        f"Hello,\nmy orders for this turn:\nOrders for the bakery follow.\n\n{BLOCK}Bye",
        f"ORDERS  FOR ada turn 03 password: HERON42\n\n{ATTACK}\n-- \nAda",
        f"orders for Ada, turn 3,\npassword heron42\n{ATTACK}",
        f"orders for Ada,\nturn 3, password\nheron42\n{ATTACK}",
        f"{BLANK}{BLOCK}",
        BLOCK.replace("\n", "\r\n").replace(" ", "\xa0").encode("utf-16"),
        BLOCK.replace("\n", "\r"),
        mail(BLOCK + "\nOn Monday the moderator wrote:\n" + quote(BLANK)),
        mail(BLOCK + quote(BLOCK.replace("15", "1"))),
        mail(quote(BLOCK) + quote(quote(BLOCK.replace("15", "1")))),
        mail(f"> {HEAD}\n{ATTACK}\n> end\nRegards"),
        mail(f"{BLOCK}\n-----Original Message-----\nFrom: gm\n\n{BLANK}"),
        mail(f"{BLOCK}\nFrom: The GM <gm@example.org>\nSent: Monday\n\n{BLANK}"),
        mail(f"{BLOCK}\nFrom: The GM\nSent: Monday\n\n{BLANK}"),
        mail("Grüße\n" + BLOCK, charset="iso-8859-1", cte="quoted-printable"),
        mail("Grüße\n" + BLOCK, charset="utf-16", cte="base64"),
        b"From: a@example.org\nContent-Type: text/plain; charset=nonsense\n\n\xfc\n"
        + BLOCK.encode(),
        b"Subject: x\r\nContent-Transfer-Encoding: base64\r\n\r\n" + b64encode(BLOCK.encode()),
        mail(
            f"<style>p {{}}</style><div>{HEAD}<br>attack&nbsp;<b>2</b> from\n1 with 15</div><p>end"
            f"<blockquote><pre>{BLANK}</pre></blockquote>",
            subtype="html",
        ),
        with_html(BLOCK, f"<pre>{BLOCK.replace('15', '1')}</pre>"),
        with_html("This mail needs HTML.", f"<pre>{BLOCK}</pre>"),
        with_attachment(BLOCK, filename="orders.txt"),
        with_attachment(
            BLOCK.encode("utf-16"), maintype="application", subtype="octet-stream", filename="o.TXT"
        ),
    ],
    ids=lambda data: "",
)
def test_a_block_however_it_was_sent(data):
    assert read(data) == ({"Ada": [ATTACK]}, [])


def test_a_quoted_or_bounced_blank_form_wipes_out_nothing():
    bounce = mail(BLANK)
    bounce["Auto-Submitted"] = "auto-replied"
    assert read(BLOCK, mail("Thanks!\n" + quote(BLANK)), bounce)[0] == {"Ada": [ATTACK]}
    assert read(BLOCK, BLANK)[0] == {"Ada": [ATTACK]}
    assert read(BLOCK, f"{HEAD}\nend")[0] == {}


def test_files_count_in_order_and_mails_among_themselves_by_date():
    early = mail(BLOCK.replace("15", "1"), "Mon, 2 Mar 2026 11:00:00 +0200")
    late = mail(BLOCK)
    assert read(late, early)[0] == read(early, late)[0] == {"Ada": [ATTACK]}
    assert read(late, early, BLOCK.replace("15", "7"))[0] == {"Ada": ["attack 2 from 1 with 7"]}
    mailbox = b"".join(
        b"From ada@example.org Mon Mar  2 10:00:00 2026\n%b\n" % bytes(m) for m in (late, early)
    )
    assert read(mailbox) == ({"Ada": [ATTACK]}, [])


def test_each_order_goes_to_the_colour_that_owns_or_first_attacks_its_province():
    lines = [
        "aim 4 at none",
        "attack 4 from 3 with 1",
        ATTACK,
        "attack 4 from 2 with 1",
        "aim 2 at none",
    ]
    assert read("\n".join([HEAD, *lines]))[0] == {"Ada": lines[2:], "Ada 2": lines[:2]}


@pytest.mark.parametrize(
    "data, line, message",
    [
        ("Sorry, later!", 1, "no block of orders"),
        (b"\x89PNG\0\0\xff", 1, "not text"),
        (b"x" * (16 * 2**20 + 1), 1, "16 MB"),
        (b"From: a@example.org\n" + b"Content-Type: message/rfc822\n\n" * 3000, 1, "too damaged"),
        ("\norders for Ada, turn 2, password heron42", 2, "for turn 2, not turn 3"),
        ("orders for Ada, turn 3, password heron421", 1, "the password is wrong"),
        ("orders for Ada, turn 3, password xheron42", 1, "the password is wrong"),
        ("orders for Ada, turn 3, password heron4", 1, "the password is wrong"),
        (b"From: a@example.org\n\nHi\norders for Ada, turn 3\n", 4, "the password is missing"),
        ("orders for Ada", 1, "must read 'orders for Ada, turn 3, password ...'"),
        ("orders for Ada 2, turn 3", 1, "write 'orders for Ada'"),
        ("orders for Red, turn 3", 1, "Red is a robot"),
        ("orders for Cy, turn 3", 1, "Cy is eliminated"),
        ("orders for Adda, turn 3", 1, "did you mean 'Ada'?"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_one_persons_mess_is_skipped_by_resolve_and_refused_by_check(data, line, message):
    Path("state.yaml").write_text(TEXT, encoding="utf-8")
    Path("in").mkdir()
    Path("in/a.txt").write_text("orders for zoë, turn 3\naim 5 at defence", encoding="utf-8")
    Path("in/b.eml").write_bytes(data.encode() if isinstance(data, str) else data)
    (fault,) = run_json("check", "state.yaml", "in", exit=2)["faults"]
    assert (fault["file"], fault["line"]) == ("in/b.eml", line)
    assert message in fault["message"]
    run("resolve", "state.yaml", "in", "--strict", exit=2)
    assert len(contents()) == 3
    assert f"in/b.eml:{line}:1: warning: " in run("resolve", "state.yaml", "in").stderr
    assert "Zoë aimed 5 at defence" in run("report", ".", "--player", "Zoë").stdout


def test_a_flood_of_lines_is_cut_short():
    found = inbox(HEAD + "\naim 1 at none" * 5000)
    assert len(found.orders["Ada"]) == 2000
    assert "2,000 lines" in found.events[0].details["why"]


def test_check_warns_of_what_is_void_already_but_not_of_what_may_work():
    fine = [ATTACK, ATTACK, "if captured, attack 4 from 2 with all", "move 1 from 1 to 2"]
    void = [
        ATTACK,
        "attack 6 from 1 with 1",
        "attack 3 from 1 with 1",
        "aim 6 at none",
        "fire 1 from 1 at 2",
    ]
    found = inbox("\n".join([HEAD, *fine, *void]))
    assert sorted(warning.line for warning in found.voids) == [7, 8, 9, 10]
    assert found.spares == {("Ada", 4)}
    assert found.problems == []


def test_an_empty_folder_can_mean_absent_and_a_missing_one_is_refused(state):
    Path("in").mkdir()
    assert "no such file" in run("resolve", state, "inn", exit=2).stderr
    assert "no orders for Ada, so it holds" in run("resolve", state, "in", "--allow-empty").stderr
