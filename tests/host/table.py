"""A small hosted game, and players who read and answer its mail."""

import os
import re
import shutil
from datetime import datetime, timezone
from email import message_from_bytes, policy
from email.utils import format_datetime
from itertools import count
from pathlib import Path

from robotturn.host.state import Ledger, read_stored
from tests.helpers import ROOT, changed, run, run_json

BOARD = changed(
    (ROOT / "tests/cases/mail/thaw-002.yaml").read_text(), "turn: 2", "turn: 2\nturn_limit: 3"
)
SETTINGS = (
    "from: gm@example.org\nmoderator: me@example.org\n"
    "deadline: sunday 18:00\ntimezone: Europe/London\n"
)
HEADS = {
    "ada": "orders for Ada, turn {}, password heron42",
    "bo": "orders for Bo, turn {}, password otter17",
}
PLAYED = ["story me", "report ada", "report bo"]
PUT_OFF = ["notice ada", "notice bo", "notice me"]
NUMBERS = count()
FIRST_DAY = datetime(2027, 3, 1, 19, tzinfo=timezone.utc)  # with real servers


def set_up(settings="", folder="g", board=BOARD):
    Path(folder).mkdir()
    Path(folder, "thaw-002.yaml").write_text(board)
    Path(folder, "host.yaml").write_text(SETTINGS + settings)


def letter(who, body, headers="", turn=2):
    body = body.replace("HEAD", HEADS.get(who, "").format(turn))
    head = (
        f"From: {who}@example.org\nSubject: Re: thaw\nMessage-ID: <{next(NUMBERS)}@example.org>\n"
    )
    return f"{head}{headers}\n{body}\n".encode()


def post(*args, inbox="g/inbox", **options):
    Path(inbox).mkdir(exist_ok=True)
    Path(inbox, f"{next(NUMBERS):06}.eml").write_bytes(letter(*args, **options))


def received(when):
    """A mail server's stamp; `when` is as for `host`."""
    return f"Received: by mx; {format_datetime(datetime.fromisoformat(f'2027-03-{when}+00:00'))}\n"


def parsed(data):
    mail = message_from_bytes(data, policy=policy.default)
    mail.text = " ".join(mail.get_body(["plain"]).get_content().split())
    mail.kind = re.search(r": (?:the )?([\w-]+)", mail.text)[1]
    return mail


def html_of(mail):
    return mail.get_body(["html"]).get_content()


def host(when, *args, verb="run", folder="g", exit=0):
    """The mails that go out, in order; `when` is a day and time in March 2027."""
    before = set(Path(folder).glob("outbox/*"))
    run("host", verb, folder, *args, "--now", f"2027-03-{when}", exit=exit)
    return [
        parsed(path.read_bytes()) for path in sorted(set(Path(folder).glob("outbox/*")) - before)
    ]


def after_each_kill(when, monkeypatch):
    """From the folder `start`: a run that dies at each write in turn, and then a whole one."""
    for step in count():
        shutil.rmtree("g")
        shutil.copytree("start", "g")
        calls = count()

        def replace(*paths, real=os.replace, calls=calls, step=step):
            if next(calls) == step:
                raise SystemExit(137)
            real(*paths)

        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", replace)
            try:
                host(when)
                break
            except AssertionError:
                pass
        host(when)
        yield
    assert step > 20


def status(folder="g"):
    return run_json("host", "status", folder)


def kinds(mails):
    return [f"{mail.kind} {mail['To'].partition('@')[0]}" for mail in mails]


def reply(mail, body, headers="", **options):
    """As a mail program makes it, from the address that the mail went to."""
    who = options.pop("who", mail["To"].partition("@")[0])
    thread = f"In-Reply-To: {mail['Message-ID']}\nReferences: {mail['Message-ID']}\n"
    post(who, body, thread + headers, **options)


def quote(mail):
    lines = mail.get_body(["plain"]).get_content().splitlines()
    return "\n\nOn 15 Mar 2027, at 09:00, gm@example.org wrote:\n" + "\n".join(
        f"> {line}" for line in lines
    )


def set_up_moor(settings=""):
    """Three people, on turn 3. Gives their reports."""
    Path("g").mkdir()
    Path("g/moor-003.yaml").write_text((ROOT / "tests/cases/moor/moor-003.yaml").read_text())
    Path("g/host.yaml").write_text(SETTINGS + settings)
    return host("15T09:00")


def standing(side="Ada"):
    turn = read_stored("g/host/state.json", Ledger).turn
    return turn.sides[side].orders and list(map(str, turn.sides[side].orders))
