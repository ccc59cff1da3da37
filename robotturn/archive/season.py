"""A game's turns, as its folder holds them."""

import os
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from robotturn.archive.find_turns import PassedOver, TurnFiles, beside, stray_boards, turn_of
from robotturn.archive.games import Game, Label, Survey, games_among, survey
from robotturn.archive.kept_board import (
    NUMBERED_BY_NAME,
    KeptBoard,
    instead_of_working_copy,
    read_kept,
)
from robotturn.archive.old_heads import trails_in, with_old_heads
from robotturn.archive.paths import GamePaths
from robotturn.archive.played_again import told_events
from robotturn.formats.board.read import parse_board
from robotturn.formats.orders_file import OrdersFile
from robotturn.formats.record_file import Record
from robotturn.formats.text_files import read_bytes
from robotturn.formats.yaml.load import load
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import listing
from robotturn.turn import decide_all


class Turn(NamedTuple):
    board: Board
    orders: OrdersFile | None
    record: Record | None  # with its events as they are told
    following: Board | None
    is_played: bool
    notes: tuple[str, ...]
    by_the_rules: Orders  # the classic robots', for a past turn that has only its board


class Season(NamedTuple):
    turns: list[Turn]
    latest: KeptBoard
    passed_over: list[PassedOver]
    doubts: list[Fault]  # heads that the boards leave open


def read_season(path: str, only: range | None = None) -> Season:
    """Of a folder, or of the game that a board belongs to. Raises Refused."""
    named = None if os.path.isdir(path) else turn_of(instead_of_working_copy(path))
    files = beside(named.folder, [named]) if named else beside(path)
    found = survey(files.turns)
    found.passed_over.extend(stray_boards(files.other_files))
    own = _label_of_named(path, named, found) if named else None
    game = _game_of(own, found) if own else _only_game(path, found)
    chosen = _one_a_turn(game, own, found)
    wanted = [number for number in chosen if only is None or number in only]
    needed = {*wanted, *(number + 1 for number in wanted), max(chosen)}
    boards = _read([label for number, label in chosen.items() if number in needed], found)
    boards[max(boards)] = _with_todays_names(boards[max(boards)], found)
    doubts: list[Fault] = []
    if any(kept.missing_heads for kept in boards.values()):
        trails = trails_in(game)
        for number, kept in boards.items():
            boards[number], open_heads = with_old_heads(kept, trails[kept.files.file])
            doubts += open_heads if number in wanted else ()
    passed_over = [*found.passed_over, *_left_out(found, game, chosen, is_named=bool(own))]
    return Season([_turn(boards, n) for n in wanted], boards[max(boards)], passed_over, doubts)


def _label_of_named(path: str, named: TurnFiles, found: Survey) -> Label:
    label = next((label for label in found.labels if label.files == named), None)
    if label is None:
        parse_board(load(read_bytes(path), path))  # its refusal says what the file is instead
        raise Refused(Fault("this is not a board of a game", path))
    if label in found.faults:
        raise Refused(*found.faults[label])
    return label


def _game_of(label: Label, found: Survey) -> Game:
    return next(game for game in games_among(found.labels) if label in game.get(label.turn, ()))


def _only_game(folder: str, found: Survey) -> Game:
    """Of games that have no names to tell them apart, the one that has gone furthest."""
    games = games_among(found.labels)
    if all(label in found.faults for label in found.labels):
        faults = [fault for faults in found.faults.values() for fault in faults]
        strays = [Fault(each.why, each.file) for each in found.passed_over]
        raise Refused(*faults or [Fault("there is no board in this folder", folder), *strays])
    lasts = [game[max(game)][0] for game in games]
    furthest = max(games, key=max)
    is_level = [label.turn for label in lasts].count(max(furthest)) > 1
    if is_level or len({label.game for label in lasts if label.game}) > 1:
        boards = listing((os.path.basename(label.file) for label in lasts), "or")
        message = f"this folder holds more than one game; name the board: {boards}"
        raise Refused(Fault(message, folder))
    return furthest


def _one_a_turn(game: Game, own: Label | None, found: Survey) -> dict[int, Label]:
    """A board that cannot be read counts only if it is named like the rest."""
    names = Counter(label.series for labels in game.values() for label in labels)
    usual = own.series if own else names.most_common(1)[0][0]
    chosen = {}
    for turn, labels in game.items():
        if fit := [each for each in labels if each not in found.faults or each.series == usual]:
            chosen[turn] = min(fit, key=lambda label: bool(own) and label.series != usual)
    last = chosen[max(chosen)]
    if last.is_archived and last.files.is_alone and last != own:
        # Nothing was made from the archive's copy yet, so an edit of the working board counts.
        working = (each for each in game[last.turn] if _is_working_copy(each, last))
        chosen[last.turn] = next(working, last)
    return chosen


def _is_working_copy(label: Label, kept: Label) -> bool:
    return not label.is_archived and GamePaths.of(label.file, 0).board(label.turn) == kept.file


def _read(labels: list[Label], found: Survey) -> dict[int, KeptBoard]:
    if faults := [fault for label in labels for fault in found.faults.get(label, ())]:
        raise Refused(*faults)
    read = (read_kept(label.files) for label in labels)
    return {kept.board.turn: kept for kept in read if isinstance(kept, KeptBoard)}


def _with_todays_names(kept: KeptBoard, found: Survey) -> KeptBoard:
    """A working board that counts as the same may still have newer names and positions."""
    for file in (each.file for each in found.passed_over if each.copy == kept.files.file):
        working = parse_board(load(read_bytes(file), file), kept.board.turn, needs_heads=False)
        return kept._replace(board=kept.board._replace(provinces=working.board.provinces))
    return kept


def _left_out(
    found: Survey, game: Game, chosen: dict[int, Label], is_named: bool
) -> Iterator[PassedOver]:
    for label in found.labels:
        if label == chosen.get(label.turn):
            continue
        if label in found.faults:
            yield PassedOver(label.file, found.faults[label][0].message)
        elif label in game.get(label.turn, ()):
            told_from = os.path.basename(chosen[label.turn].file)
            yield PassedOver(label.file, f"turn {label.turn} is told from {told_from}")
        else:
            yield PassedOver(label.file, "it is of another game", is_expected=is_named)


def _turn(boards: dict[int, KeptBoard], number: int) -> Turn:
    kept, following = boards[number], boards.get(number + 1)
    record, is_past = kept.record(), number < max(boards)
    numbered = [NUMBERED_BY_NAME] if kept.is_numbered_by_name else []
    gap = [f"there is no board of turn {number + 1}"] if is_past and not following else []
    board = kept.board
    if record:
        record = record._replace(events=told_events(record, board, following and following.board))
    classics = [robot for robot in board.robots() if robot.personality == CLASSIC]
    decisions = decide_all(board, classics if is_past and kept.files.is_alone else ())
    return Turn(
        board,
        kept.orders(),
        record,
        following and following.board,
        is_played=bool(record) or is_past,
        notes=(*numbered, *kept.notes, *kept.warnings, *gap),
        by_the_rules={name: decision.orders for name, decision in decisions.items()},
    )
