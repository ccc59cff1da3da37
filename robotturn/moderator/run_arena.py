"""Setting up a match between personalities, and keeping its games."""

import os
from functools import partial

from robotturn.archive.paths import GamePaths
from robotturn.archive.safe_write import make_folder
from robotturn.formats.board.write import board_bytes
from robotturn.formats.fields import chosen
from robotturn.formats.map_files import read_map
from robotturn.formats.orders_file import orders_bytes
from robotturn.formats.record_file import record_content
from robotturn.formats.yaml.write import dump
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import BUILT_IN
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import open_quietly
from robotturn.studies.arena import Match, Score, Turns, play_match
from robotturn.turn import plan_turn


def run_arena(
    journal: Journal,
    a: str,
    b: str,
    *,
    games: int,
    seed: int,
    map_path: str | None,
    board_path: str | None,
    keep: str | None,
    jobs: int | None,
    dry_run: bool,
) -> tuple[Match, Score]:
    if games % 2:
        raise Refused("--games must be even, as each board is played twice")
    opened = open_quietly(journal, board_path, needs_turn=False) if board_path else None
    customs = opened.board.personalities if opened else {}
    a, b = (chosen("a personality", name, (*BUILT_IN, *customs)) for name in (a, b))
    land = None
    if map_path is not None:
        land, warnings = read_map(map_path)
        journal.warn(*warnings)
    match = Match(a, b, seed, land, {name: customs[name] for name in (a, b) if name in customs})
    keeper = None
    if keep is not None:
        for number in range(1, games + 1):
            if os.path.lexists(folder := _folder(keep, number)):
                message = "a game is kept here already; give --keep a new folder"
                raise Refused(Fault(message, folder))
        keeper = None if dry_run else partial(_keep, journal, keep)
    with journal.progress("Playing") as advance:
        score = play_match(match, games, keeper, jobs, advance)
    if keeper:
        journal.tell(f"wrote {games} games to {keep}")
    return match, score


def _folder(keep: str, number: int) -> str:
    return os.path.join(keep, f"game-{number:03}")


def _keep(journal: Journal, keep: str, number: int, turns: Turns) -> None:
    paths = GamePaths(_folder(keep, number), "arena")
    files = {paths.board(1): board_bytes(turns[0][0])}
    for board, outcome in turns:
        files[paths.orders(board.turn)] = orders_bytes(board, plan_turn(board))
        files[paths.record(board.turn)] = dump(record_content(board, outcome))
        files[paths.board(board.turn + 1)] = board_bytes(outcome.board)
    make_folder(paths.folder)
    journal.write(files, quietly=True)
