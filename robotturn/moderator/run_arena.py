"""Setting up a match between personalities, and keeping its games."""

import os
from functools import partial

from robotturn.archive.game import Game
from robotturn.archive.safe_write import PRIVATE, make_folder
from robotturn.formats.board.read import read_personalities_file
from robotturn.formats.board.write import board_bytes
from robotturn.formats.fields import chosen
from robotturn.formats.map_files import read_map
from robotturn.formats.orders_file import orders_bytes
from robotturn.formats.record_file import record_content
from robotturn.formats.yaml.write import dump
from robotturn.game.events import absences
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import BUILT_IN
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import open_quietly
from robotturn.studies.arena import Match, Score, Turns, play_match
from robotturn.turn import plan_turn


def run_arena(
    journal: Journal,
    a: str,
    b: str | None,
    *,
    games: int,
    seed: int,
    turns: int,
    objectives: int,
    as_robots: bool,
    map_path: str | None,
    board_path: str | None,
    personalities_path: str | None,
    keep: str | None,
    jobs: int | None,
) -> list[tuple[Match, Score]]:
    """A against B; with no B, against every other personality, the hardest first."""
    if games % 2:
        raise Refused("--games must be even, as each board is played twice")
    opened = open_quietly(journal, board_path, if_no_turn=None) if board_path else None
    customs = {**(opened.board.personalities if opened else {})}
    customs |= read_personalities_file(personalities_path)
    known = (*BUILT_IN, *customs)
    first, *rivals = (chosen("a personality", name, known) for name in (a, b) if name is not None)
    rivals = rivals or [name for name in known if name != first]
    land = None
    if map_path is not None:
        land, warnings = read_map(map_path)
        journal.warn(*warnings)
    if keep is not None:
        _ensure_empty(keep, games * len(rivals))
    results: list[tuple[Match, Score]] = []
    for rival in rivals:
        playing = {n: customs[n] for n in (first, rival) if n in customs}
        match = Match(first, rival, seed, land, playing, turns, objectives, as_robots)
        is_kept = keep is not None and not journal.dry_run
        keeper = partial(_keep, journal, keep or "", games * len(results)) if is_kept else None
        with journal.progress(f"Playing {rival}") as advance:
            results.append((match, play_match(match, games, keeper, jobs, advance)))
    if journal.written:
        journal.tell(f"wrote {games * len(rivals)} games to {keep}")
    return sorted(results, key=lambda result: result[1].share)


def _ensure_empty(keep: str, games: int) -> None:
    for number in range(1, games + 1):
        if os.path.lexists(folder := _folder(keep, number)):
            raise Refused(Fault("a game is kept here already; give --keep a new folder", folder))


def _folder(keep: str, number: int) -> str:
    return os.path.join(keep, f"game-{number:03}")


def _keep(journal: Journal, keep: str, earlier: int, number: int, turns: Turns) -> None:
    game = Game(_folder(keep, earlier + number), "arena")
    files = {game.board_file(1): board_bytes(turns[0][0])}
    for board, outcome in turns:
        files[game.orders_file(board.turn)] = orders_bytes(board, plan_turn(board))
        # As `resolve` would record the turn: reports tell by this that a stand-in played.
        outcome = outcome._replace(events=(*absences(board, ()), *outcome.events))
        files[game.record_file(board.turn)] = dump(record_content(board, outcome))
        files[game.board_file(board.turn + 1)] = board_bytes(outcome.board)
    make_folder(game.folder)
    write_files(journal, files, mode=PRIVATE, quietly=True)
