"""The guide's script, run for a whole game by players who answer their mail."""

import os
import re
from email import message_from_bytes, policy
from pathlib import Path

import pytest

from robotturn import read_board
from tests.docs.shell import Shell, fenced
from tests.helpers import run, run_json

CRON = "ROBOTTURN_FROM=gm@example.org sh turn.sh frost"


@pytest.fixture
def shell(folder):
    Path("turn.sh").write_text(fenced("docs/guide.md", "sh")[0])
    people = ["--human", "Ada=ada@example.org", "--human", "Bo=bo@example.org"]
    run(
        "new", "frost/frost-001.yaml", *people, "--stand-in", "auto", "--turn-limit", 4, "--seed", 1
    )
    return Shell(folder)


def delivered():
    """The bodies of the mails since the last look, by address."""
    mails = {}
    for path in Path("mailed").iterdir():
        mail = message_from_bytes(path.read_bytes(), policy=policy.default)
        assert mail["To"] not in mails
        mails[mail["To"]] = mail.get_content()
        path.unlink()
    return mails


def test_a_whole_game(shell):
    home = read_board("frost/frost-001.yaml").players["Ada"].home
    for turn in range(1, 6):
        assert shell.run(CRON)[0] == 0
        reports = delivered()
        assert sorted(reports) == ["ada@example.org", "bo@example.org"]
        assert all(body.startswith(f"frost, turn {turn}: ") for body in reports.values())
        if turn < 5:
            form = re.search(r"(?m)^orders for .*", reports["ada@example.org"])[0]
            reply = f"From: ada@example.org\n\n{form}\ntransform 4 in {home}\nend\n"
            Path("frost/inbox/reply.eml").write_text(reply)
    assert all("The game is over" in body for body in reports.values())
    assert (shell.run(CRON)[0], delivered()) == (0, {})
    assert run_json("replay", "frost")["summary"] == {"same": 4}
    assert len(list(Path("frost/read").glob("*/inbox/reply.eml"))) == 4
    record = Path("frost/frost-002.record.yaml").read_text()
    assert f"event: transform, player: Ada, province: {home}, population: 4," in record
    assert "event: absent, side: Bo" in record


def test_no_turn_is_played_before_its_reports_are_out(shell):
    shell.run(CRON)
    delivered()
    Path("mailer-down").touch()
    assert [shell.run(CRON)[0] for _ in range(2)] == [1, 1]
    os.remove("mailer-down")
    assert shell.run(CRON)[0] == 0
    assert [body[:13] for body in delivered().values()] == ["frost, turn 2"] * 2
    assert not os.path.exists("frost/frost-003.yaml")
