"""The host plays a turn on the same terms as `resolve`."""

from pathlib import Path

import pytest

from robotturn import read_board
from robotturn.formats.record_file import read_record
from tests.helpers import DRAWN, SMALL, changed, edit, run, run_json
from tests.host.table import host, kinds, post, set_up

pytestmark = pytest.mark.usefixtures("folder")

BOARD = changed(SMALL, "turn: 3", "turn: 2", "home: 1,", "home: 1, password: heron42,")


def begin(board):
    set_up(board=board)
    host("01T09:00")
    post("ada", "HEAD\nattack 3 from 1 with 20\nend")
    host("02T09:00")


def test_a_board_with_no_seed_gets_a_secret_one():
    begin(BOARD)
    mails = host("07T18:00")
    assert read_record("g/thaw-002.record.yaml").seed == read_board("g/thaw-003.yaml").seed == DRAWN
    assert "report ada" in kinds(mails) and not any(str(DRAWN) in mail.text for mail in mails)
    assert run_json("replay", "g")["summary"] == {"same": 1, "unrecorded": 1}


@pytest.mark.parametrize("is_meant", [False, True])
def test_a_doubtful_head_stops_reports_and_play_until_it_is_settled(is_meant):
    begin(BOARD)
    edit("g/thaw-002.yaml", "head: 4", "head: 5", "[4], armies: 5", "[4]")
    (warning,) = host("03T09:00", exit=2)
    assert "has no armies key" in warning.text and "robotturn next g --force" in warning.text
    if is_meant:
        run("next", "g", "--force")
    else:
        edit("g/thaw-002.yaml", "neighbours: [4]", "neighbours: [4], armies: 0")
    assert any("Red: head 4 -> 5" in mail.text for mail in host("03T10:00"))
    assert "story me" in kinds(host("07T18:05") + host("08T07:00"))


def test_a_turn_that_is_taken_back_keeps_its_dice(monkeypatch):
    begin(BOARD)
    host("07T18:00")
    for name in ("thaw-002.record.yaml", "thaw-003.yaml"):
        Path("g", name).rename(name)
    monkeypatch.setattr("robotturn.moderator.resolve_turn.secret_seed", lambda: 5)
    host("08T09:00")
    host("14T18:00")
    assert read_record("g/thaw-002.record.yaml") == read_record("thaw-002.record.yaml")
