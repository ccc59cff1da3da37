"""Boards as people kept them: the turn and the heads that they leave out, and which of them make up
one game."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from os.path import basename
from typing import NamedTuple

from robotturn.archive.folders import PassedOver, beside, turn_of
from robotturn.archive.game import Game, Turn
from robotturn.archive.names import (
    TurnFiles,
    archived,
    bare_turn,
    is_kept_by_hand,
    same_file,
    series,
    stated_turn,
    word_for_after,
)
from robotturn.formats import fields
from robotturn.formats.board.read import (
    NO_TURN,
    has_provinces,
    is_board,
    missing_heads,
    parse_board,
)
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.load import Document, load
from robotturn.game.board import Board
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, Refused, if_readable
from robotturn.game.words import fold, grouped, listing
from robotturn.robots.head_trail import Heads, Trail, trail, with_no_earlier_board

NUMBERED_BY_NAME = "turn from the file's name"
_NO_TURN = f"{NO_TURN}, or name the file as in Turn 1.yaml. Turns count from 1"
_COPY = "the archive has the same board"

Trails = Mapping[str, Trail]  # by robot


def read_kept(files: TurnFiles) -> Turn | PassedOver | None:
    """None for a file that is nothing like a board. Raises Refused."""
    if files.trouble:
        raise Refused(Fault(files.trouble, files.file))
    path, is_alone = files.file, files.is_alone
    document = load(read_regular(path), path)
    if is_alone and not is_board(document):
        return _if_meant_as_a_board(document)
    turn = None
    if fields.is_blank(document.get("turn") or ""):
        if not is_alone:
            turn = stored_turn(files)
        elif not stated_turn(path) and (latest := _latest_archived(path)):
            return _turnless_working_copy(document, latest)
        else:
            turn = turn_by_name(document)
    parsed = parse_board(document, turn, if_no_turn=_NO_TURN, needs_heads=False)
    board = parsed.board
    if is_alone and (copy := _as_working_copy(path, board)):
        return copy
    kept = Turn(Game.of(path, board.turn), board.turn, files, parsed)
    kept.is_numbered_by_name = is_alone and bool(turn)
    kept.warnings = _misnamed(path, board, kept.is_numbered_by_name)
    return kept


def turn_by_name(document: Document) -> int | None:
    """For a board that names no turn. Raises Refused if the file's name could mean two."""
    path, game = document.file, typed_game(document)
    turn = stated_turn(path) or (None if _latest_archived(path) else bare_turn(path, game))
    if turn and (word := word_for_after(path, game)):
        told = f"with '{word}' in its name, it could be at turn {turn} or {turn + 1}"
        cure = f"add the one that is about to be played, as in turn: {turn + 1}"
        raise Refused(Fault(f"the board has no turn, and {told}; {cure}", path, 1, 1))
    return turn


def _if_meant_as_a_board(document: Document) -> PassedOver | None:
    if document.get("kind") or document.get("$schema"):
        return None
    if has_provinces(document.text) or stated_turn(document.file):
        return PassedOver(document.file, "a board needs players and provinces as its top keys")
    return None


def _misnamed(path: str, board: Board, is_numbered_by_name: bool) -> tuple[str, ...]:
    stated = stated_turn(path)
    if stated not in (None, board.turn):
        if stated == board.turn - 1 and word_for_after(path, board.game):
            return ()
        return (f"the file's name says turn {stated}, but the board is at turn {board.turn}",)
    if is_numbered_by_name and board.turn == 1:
        held = board.holdings()
        if grown := [p.name for p in board.robots() if len(held.get(p.name, ())) > 1]:
            told = f"is this really the start of turn 1? {grown[0]} holds more than its home"
            return (told,)
    return ()


def stored_turn(files: TurnFiles) -> int:
    """That of the orders file, or else of the record."""
    turn = without_its_board(files)
    stored = turn.stored or turn.record
    return stored.turn if stored else 0


def without_its_board(files: TurnFiles) -> Turn:
    return Turn(Game(files.folder, ""), 0, files._replace(board=None))


def typed_game(document: Document) -> str | None:
    game = document.get("game")
    return str(game) if isinstance(game, str) and not fields.is_blank(game) else None


def instead_of_working_copy(path: str) -> str:
    """The archive's copy of a working copy that was named: that is the turn which is meant."""
    if not os.path.isfile(path) or turn_of(path).orders:
        return path
    kept = if_readable(lambda: read_kept(TurnFiles(path)))  # a fault is told with the other turns
    return kept.copy if isinstance(kept, PassedOver) and kept.copy else path


def _as_working_copy(path: str, board: Board) -> PassedOver | None:
    game = Game.of(path, board.turn)
    copy = game.board_file(board.turn)
    if copy == path or not os.path.exists(copy):
        return None
    kept = game.turn(board.turn)
    is_equal = same_file(path, copy) or if_readable(lambda: kept.digest) == digest(board)
    return PassedOver(path, _COPY, is_expected=True, copy=copy) if is_equal else None


def _latest_archived(path: str) -> int | None:
    return max((file.turn for file in Game.of(path, 0).files() if not file.part), default=None)


def _turnless_working_copy(document: Document, latest: int) -> PassedOver:
    """One that was always run with --turn. A number in its name is the game's, not a turn."""
    board = parse_board(document, latest, needs_heads=False).board
    if copy := _as_working_copy(document.file, board):
        return copy
    raise Refused(Fault(NO_TURN, document.file, 1, 1))


class Holding(NamedTuple):
    name: str
    head: int | None  # as typed, for a robot that has one
    provinces: tuple[int, ...]


class Label(NamedTuple):
    """Enough of a board to place it. Turn 0 is one that cannot be told."""

    files: TurnFiles
    game: str | None
    turn: int
    borders: int | None = None  # a hash; None if the board cannot be read
    is_numbered_by_name: bool = False
    is_over: bool = False  # a finished game's last board
    robots: tuple[Holding, ...] = ()
    faults: tuple[Fault, ...] = ()  # that a survey found

    @property
    def file(self) -> str:
        return self.files.file

    @property
    def is_archived(self) -> bool:
        return archived(self.file) is not None

    @property
    def series(self) -> str:
        return series(self.file, self.turn)


# By turn, in order. A turn has several boards where someone kept a second; the likeliest is first.
Labels = dict[int, list[Label]]


class Survey:
    """Reads each board, and keeps none."""

    def __init__(self, turns: Iterable[TurnFiles]) -> None:
        self.labels: list[Label] = []
        self.passed_over: list[PassedOver] = []
        for files in turns:
            try:
                kept = read_kept(files) if files.board else None
            except Refused as refusal:
                self.labels.append(faulty_label(files)._replace(faults=refusal.faults))
                continue
            if isinstance(kept, Turn):
                self.labels.append(label_of(kept))
            elif kept:
                self.passed_over.append(kept)
        self.games = games_among(self.labels)


def label_of(kept: Turn) -> Label:
    board = kept.parsed.board
    borders = hash(tuple(province.neighbours for province in board.provinces.values()))
    held = board.holdings()
    robots = tuple(
        Holding(p.name, p.head if board.has_head(p) else None, tuple(held.get(p.name, ())))
        for p in board.robots()
    )
    is_over = bool(board.result) and kept.files.is_alone
    return Label(
        kept.files, board.game, board.turn, borders, kept.is_numbered_by_name, is_over, robots
    )


def faulty_label(files: TurnFiles) -> Label:
    """As much as can be told of a turn whose board cannot be read."""
    game, turn = None, stated_turn(files.file)
    with suppress(Refused):
        turn = turn if files.is_alone else stored_turn(files)
    with suppress(Refused, fields.InvalidValue):
        document = load(read_regular(files.file), files.file)
        game = typed_game(document)
        turn = turn or bare_turn(files.file, game)
        turn = fields.positive(document.get("turn") or "")
    return Label(files, game, turn or 0)


def games_among(labels: Iterable[Label]) -> list[Labels]:
    """Boards with like names stay together. The longest such run takes in others of the same game
    or map, unless they repeat more than one of its turns."""
    runs = grouped((_run(label), label) for label in labels if label.turn)
    games: list[tuple[list[Label], Labels]] = []
    for run in sorted(runs.values(), key=len, reverse=True):
        game = next((game for first, game in games if _belongs(run, first, game)), None)
        if game is None:
            games.append((run, game := {}))
        for label in run:
            game.setdefault(label.turn, []).append(label)
    return [
        {turn: sorted(game[turn], key=lambda label: not label.is_archived) for turn in sorted(game)}
        for _, game in games
    ]


def _run(label: Label) -> tuple[str, str | None]:
    """An archive is one game even if that was renamed on the way."""
    name = label.series
    is_loose = name != fold(Game.of(label.file, label.turn).name)
    return name, label.game if is_loose else None


def _belongs(run: list[Label], longest: list[Label], game: Labels) -> bool:
    one, other = _fullest(run), _fullest(longest)
    repeated = len({label.turn for label in run if label.turn in game})
    is_same_map = one.borders == other.borders or None in (one.borders, other.borders)
    if not (one.game and other.game):
        return is_same_map and repeated <= 1
    if fold(one.game) == fold(other.game):
        return repeated <= 1
    # The game's name was mistyped or changed.
    return is_same_map and one.series == other.series and not repeated


def _fullest(run: list[Label]) -> Label:
    return next((label for label in reversed(run) if label.borders is not None), run[-1])


def old_turn(
    document: Document, asked: int | None, if_no_turn: str | None, is_chosen: bool
) -> Turn:
    """The turn of a board that may leave out its number and its heads. `is_chosen`: it was picked
    from a folder, and so must be the turn that was asked for. Raises Refused."""
    path, named = document.file, None
    if fields.is_blank(document.get("turn") or "") and (is_chosen or not asked):
        named = turn_by_name(document)
    if asked and named not in (None, asked):
        raise Refused(f"there is no board of turn {asked}; the last is {path}")
    parsed = parse_board(document, asked or named, if_no_turn=if_no_turn, needs_heads=False)
    turn = Game.of(path, parsed.board.turn).turn_in(path, parsed.board.turn, parsed)
    if turn.files.is_alone and is_kept_by_hand(path):
        turn.files = turn_of(path)
    if missing_heads(parsed):
        files = turn_of(instead_of_working_copy(path))
        if doubts := work_out_heads(turn, OldHeads([files]).trails(files)):
            raise Refused(*doubts)
    turn.notes = (*[NUMBERED_BY_NAME] * bool(named), *turn.notes)
    return turn


class OldHeads:
    """Goes through a folder's boards when one of them first needs it."""

    def __init__(self, turns: Sequence[TurnFiles]) -> None:
        self._unread = grouped((files.folder, files) for files in turns)
        self._trails: dict[str, Trails] = {}

    def trails(self, files: TurnFiles) -> Trails:
        if named := self._unread.pop(files.folder, None):
            for game in Survey(beside(files.folder, named).turns).games:
                self._trails |= trails_in(game)
        return self._trails.pop(files.file, {})


class _Earlier(NamedTuple):
    label: Label
    board: Board
    trails: Trails

    def trail_to(self, board: Board, robot: str) -> Trail:
        player = self.board.players.get(robot)
        if player is None or not self.board.has_head(player):
            anywhere = with_no_earlier_board(board, robot)
            return anywhere._replace(remark=f"it had no head on turn {self.board.turn}")
        heads = self.trails[robot].heads if robot in self.trails else {player.head}
        return trail(self.board, heads, board, robot)


def trails_in(game: Labels) -> dict[str, Trails]:
    """By file, for each robot whose head is left out."""
    found: dict[str, Trails] = {}
    earlier: list[_Earlier] = []
    for labels in game.values():
        latest = []
        for label in labels:
            if label.borders is not None and isinstance(kept := read_kept(label.files), Turn):
                board = kept.parsed.board
                trails = {name: _from(earlier, board, name) for name in missing_heads(kept.parsed)}
                found[label.file] = trails
                latest.append(_Earlier(label, board, trails))
        earlier = latest or earlier
    return found


def _from(earlier: Sequence[_Earlier], board: Board, robot: str) -> Trail:
    trails = [before.trail_to(board, robot) for before in earlier]
    if not trails:
        return with_no_earlier_board(board, robot)
    if all(each.heads == trails[0].heads for each in trails):
        return trails[0]
    doubt = f"{listing(basename(before.label.file) for before in earlier)} disagree"
    return Trail({head for each in trails for head in each.heads}, doubt)


def work_out_heads(turn: Turn, trails: Trails) -> list[Fault]:
    """Gives its board each head that has one answer, and returns the choices for the others."""
    parsed, heads, doubts = turn.parsed, {}, []
    for name in missing_heads(parsed):
        possible, remark = trails.get(name) or with_no_earlier_board(parsed.board, name)
        if len(possible) == 1:
            (heads[name],) = possible
        else:
            doubts.append((parsed.players.paths[name], _choices(name, possible, remark), True))
    if heads:
        source = "the boards before" if turn.number > 1 else "the provinces held"
        told = ", ".join(f"{name} {head or 'none'}" for name, head in heads.items())
        turn.notes = (f"heads from {source}: {told}",)
    turn.board = parsed.board.with_heads(heads)
    return parsed.checker.placed(doubts)


def _choices(robot: str, heads: Heads, doubt: str) -> str:
    choices = listing([*sorted(filter(None, heads)), *["none"] * (None in heads)], "or", most=40)
    told = f"{robot}: head is missing, and could be {choices}, as {doubt}"
    return f"{told}. Give it the head that you know to be right"
