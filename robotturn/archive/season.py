"""A whole game, from all the boards in its folder, whatever their names."""

import os
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from robotturn.archive.folders import PassedOver, beside, stray_boards, turn_of
from robotturn.archive.game import Game, Turn, ensure_no_mend_is_cut_short
from robotturn.archive.kept_boards import (
    Label,
    Labels,
    Survey,
    instead_of_working_copy,
    read_kept,
    trails_in,
    work_out_heads,
)
from robotturn.archive.names import TurnFiles
from robotturn.formats.board.read import missing_heads, parse_board
from robotturn.formats.text_files import read_bytes
from robotturn.formats.yaml.load import load
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import listing


class Season(NamedTuple):
    turns: list[Turn]
    latest: Turn
    passed_over: list[PassedOver]
    faults: list[Fault]  # of boards that cannot be read, and so are left out
    doubts: list[Fault]  # heads that the boards leave open


def read_season(path: str, only: range | None = None) -> Season:
    """Of a folder, or of the game that a board belongs to. Raises Refused."""
    named = None if os.path.isdir(path) else turn_of(instead_of_working_copy(path))
    ensure_no_mend_is_cut_short(named.folder if named else path)
    files = beside(named.folder, [named]) if named else beside(path)
    found = Survey(files.turns)
    found.passed_over.extend(stray_boards(files.other_files))
    own = _label_of_named(path, named, found) if named else None
    labels = _game_of(own, found) if own else _only_game(path, found)
    chosen = _one_a_turn(labels, own)
    wanted = [number for number in chosen if only is None or number in only]
    faults = [fault for number in wanted for fault in chosen[number].faults]
    if not (readable := [label for label in chosen.values() if not label.faults]):
        raise Refused(*chosen[max(chosen)].faults)
    game = _read(readable, {*wanted, *(number + 1 for number in wanted), readable[-1].turn})
    latest = game.kept[readable[-1].turn]
    _take_todays_names(latest, found)
    doubts: list[Fault] = []
    if lacking := [turn for turn in game.kept.values() if missing_heads(turn.parsed)]:
        trails = trails_in(labels)
        for turn in lacking:
            open_heads = work_out_heads(turn, trails[turn.files.file])
            doubts += open_heads if turn.number in wanted else ()
    for turn in game.kept.values():
        turn.is_played = bool(turn.files.record) or turn.number < max(chosen)
    passed_over = [*found.passed_over, *_left_out(found, labels, chosen, is_named=bool(own))]
    turns = [game.kept[number] for number in wanted if number in game.kept]
    return Season(turns, latest, passed_over, faults, doubts)


def _label_of_named(path: str, named: TurnFiles, found: Survey) -> Label:
    label = next((label for label in found.labels if label.files == named), None)
    if label is None:
        parse_board(load(read_bytes(path), path))  # its refusal says what the file is instead
        raise Refused(Fault("this is not a board of a game", path))
    if label.faults:
        raise Refused(*label.faults)
    return label


def _game_of(label: Label, found: Survey) -> Labels:
    return next(game for game in found.games if label in game.get(label.turn, ()))


def _only_game(folder: str, found: Survey) -> Labels:
    """Of games that have no names to tell them apart, the one that has gone furthest."""
    if all(label.faults for label in found.labels):
        faults = [fault for label in found.labels for fault in label.faults]
        strays = [Fault(each.why, each.file) for each in found.passed_over]
        raise Refused(*faults or [Fault("there is no board in this folder", folder), *strays])
    lasts = [game[max(game)][0] for game in found.games]
    furthest = max(found.games, key=max)
    is_level = [label.turn for label in lasts].count(max(furthest)) > 1
    if is_level or len({label.game for label in lasts if label.game}) > 1:
        boards = listing((os.path.basename(label.file) for label in lasts), "or")
        message = f"this folder holds more than one game; name the board: {boards}"
        raise Refused(Fault(message, folder))
    return furthest


def _one_a_turn(game: Labels, own: Label | None) -> dict[int, Label]:
    """A board that cannot be read counts only if it is named like the rest."""
    names = Counter(label.series for labels in game.values() for label in labels)
    usual = own.series if own else names.most_common(1)[0][0]
    chosen = {}
    for turn, labels in game.items():
        if fit := [each for each in labels if not each.faults or each.series == usual]:
            chosen[turn] = min(fit, key=lambda label: bool(own) and label.series != usual)
    last = chosen[max(chosen)]
    if last.is_archived and last.files.is_alone and last != own:
        # Nothing was made from the archive's copy yet, so an edit of the working copy counts.
        working = (each for each in game[last.turn] if _is_working_copy(each, last))
        chosen[last.turn] = next(working, last)
    return chosen


def _is_working_copy(label: Label, kept: Label) -> bool:
    return not label.is_archived and Game.of(label.file, 0).board_file(label.turn) == kept.file


def _read(labels: list[Label], needed: set[int]) -> Game:
    game = Game.of(labels[-1].file, labels[-1].turn)
    for label in labels:
        if label.turn in needed and isinstance(turn := read_kept(label.files), Turn):
            turn.game, game.kept[label.turn] = game, turn
    return game


def _take_todays_names(turn: Turn, found: Survey) -> None:
    """A working copy that counts as the same may still have newer names and positions."""
    for file in (each.file for each in found.passed_over if each.copy == turn.files.file):
        turn.parsed = parse_board(load(read_bytes(file), file), turn.number, needs_heads=False)


def _left_out(
    found: Survey, game: Labels, chosen: dict[int, Label], is_named: bool
) -> Iterator[PassedOver]:
    for label in found.labels:
        if label == chosen.get(label.turn):
            continue
        if label.faults:
            yield PassedOver(label.file, label.faults[0].message)
        elif label in game.get(label.turn, ()):
            told_from = os.path.basename(chosen[label.turn].file)
            yield PassedOver(label.file, f"turn {label.turn} is told from {told_from}")
        else:
            yield PassedOver(label.file, "it is of another game", is_expected=is_named)
