import shutil
from pathlib import Path

from robotturn import plan_turn, read_board
from tests.helpers import SAMPLES, run, run_json


def test_every_sample_board_is_clean():
    boards = sorted(SAMPLES.glob("*.yaml"))
    assert boards
    for board in boards:
        assert run_json("check", board) == {"faults": [], "warnings": []}


def test_the_samples_show_every_status_and_a_collision():
    plan = plan_turn(read_board(SAMPLES / "statuses.yaml"))
    assert len({decision.status for decision in plan.players.values()}) == 6
    assert plan_turn(read_board(SAMPLES / "frost.yaml")).collisions == ((2, ("Red", "Blue")),)


def test_the_sample_games_mail_leads_to_its_boards(folder):
    shutil.copy(SAMPLES / "game/thaw-001.yaml", ".")
    for turn in (1, 2, 3):
        run("resolve", ".", SAMPLES / f"game/mail/{turn}")
        following = f"thaw-00{turn + 1}.yaml"
        assert read_board(Path(following)) == read_board(SAMPLES / "game" / following)
