"""Checking an archive, asking questions of it, and writing its orders afresh elsewhere."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from robotturn.archive.folders import find_turns, stray_boards, turn_of
from robotturn.archive.game import Turn
from robotturn.archive.kept_boards import instead_of_working_copy, read_kept
from robotturn.archive.names import TurnFiles, orders_beside
from robotturn.archive.safe_write import ensure_free, make_folder, no_more_open_than
from robotturn.formats.board.read import read_personalities_file
from robotturn.game.board import Board, Player
from robotturn.game.decisions import Reasons
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import BUILT_IN
from robotturn.game.words import counted, from_to, listing, spans
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import Journal, name_passed_over
from robotturn.moderator.open_board import folder_of, robot_named
from robotturn.studies.replay import Question, Replayed, replay
from robotturn.studies.what_if import roles


def replay_archive(
    journal: Journal,
    paths: Sequence[str],
    *,
    span: range | None = None,
    robots: Sequence[str] = (),
    what_ifs: Sequence[str] = (),
    personalities_path: str | None = None,
    reasons: Reasons = Reasons.NONE,
    folder: str | None = None,
    jobs: int | None = None,
) -> tuple[Question, list[Replayed]]:
    turns, other_files = find_turns([instead_of_working_copy(path) for path in paths])
    writer = None
    if folder is not None:
        turns = _outside(turns, folder)
        root = os.path.commonpath([os.path.abspath(folder_of(path)) for path in paths])
        _ensure_apart(turns, root, folder)
        if any(_is_in(folder, path) for path in paths):
            journal.warn(f"{folder} is inside the archive, where later replays will find it")
        writer = None if journal.dry_run else partial(_write, journal, root, folder)
    customs = read_personalities_file(personalities_path)
    question = Question(span, customs=customs, reasons=reasons, afresh=bool(writer))
    question = _with_names(question, turns, robots, what_ifs)
    for role in question.roles:
        if role.robot and question.robots and role.robot not in question.robots:
            raise Refused(f"the what-if is about {role.robot}, but --robot leaves it out")
    with journal.progress("Replaying") as advance:
        results, passed_over, unasked = replay(turns, question, writer, jobs, advance)
    name_passed_over(journal, [*passed_over, *stray_boards(other_files)])
    if span and unasked and not any(turn.label.turn for turn in results):
        raise Refused(
            f"there is no turn {from_to(span)} to replay; the boards are of turn {spans(unasked)}"
        )
    if not results:
        raise Refused("no turn was found; name a board, or a folder that has a game's boards")
    _warn_of_unanswered(journal, results)
    if writer:
        written = len(journal.written)
        journal.tell(f"wrote the orders of {written} of {len(results)} turns to {folder}")
    return question, results


def _with_names(
    question: Question, turns: Sequence[TurnFiles], robots: Sequence[str], what_ifs: Sequence[str]
) -> Question:
    """Reads boards until it has met each name, so that a slip is refused before the long work."""
    players: dict[str, Player] = {}
    personalities = dict.fromkeys((*BUILT_IN, *question.customs))
    refusal = None
    for board in _boards(turns) if robots or what_ifs else ():
        players |= {n: p for n, p in board.players.items() if p.is_robot or n not in players}
        personalities |= dict.fromkeys(board.personalities)
        try:
            named = [robot_named(players, name, "--robot") for name in robots]
            return question._replace(robots=named, roles=roles(what_ifs, players, personalities))
        except Refused as unknown:
            refusal = unknown
    if refusal:
        raise refusal
    return question


def _boards(turns: Sequence[TurnFiles]) -> Iterator[Board]:
    for files in turns:
        with suppress(Refused):
            if files.board and isinstance(kept := read_kept(files), Turn):
                yield kept.parsed.board


def _warn_of_unanswered(journal: Journal, turns: Sequence[Replayed]) -> None:
    left_out: dict[str, list[tuple[str, str]]] = {}
    for turn in turns:
        for robot, why in turn.what_if.unanswered.items() if turn.what_if else ():
            left_out.setdefault(why, []).append((robot, turn.label.file))
    for why, cases in left_out.items():
        robots, files = (list(dict.fromkeys(column)) for column in zip(*cases, strict=True))
        where = f"{counted(len(files), 'turn')} ({listing(files, most=4)})"
        journal.warn(f"the what-if leaves out {listing(robots)} on {where}: {why}")


def _outside(turns: list[TurnFiles], folder: str) -> list[TurnFiles]:
    """Without what an earlier --write left in DIR, which is no part of the archive."""
    return [turn for turn in turns if turn.board or not _is_in(turn.file, folder)]


def _is_in(path: str, folder: str) -> bool:
    return os.path.abspath(path).startswith(os.path.join(os.path.abspath(folder), ""))


def _target(root: str, folder: str, board: str) -> str:
    return orders_beside(os.path.join(folder, os.path.relpath(board, root)))


def _ensure_apart(turns: Sequence[TurnFiles], root: str, folder: str) -> None:
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise Refused(Fault("--write needs a folder, and this is a file", folder))
    for turn in turns:
        if turn.board:
            target = _target(root, folder, turn.board)
            if turn_of(target).board:
                message = "this would be part of an archive, which replay never changes"
                raise Refused(Fault(f"{message}; give --write a folder of its own", target))
            ensure_free(target)


def _write(journal: Journal, root: str, folder: str, board: str, data: bytes) -> None:
    target = _target(root, folder, board)
    make_folder(os.path.dirname(target))
    write_files(journal, {target: data}, mode=no_more_open_than(board), quietly=True)
