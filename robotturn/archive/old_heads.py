"""The heads that old boards leave out, from the boards before them."""

from collections.abc import Mapping, Sequence
from os.path import basename
from typing import NamedTuple

from robotturn.archive.folders import beside, turn_of
from robotturn.archive.game import Game, Turn
from robotturn.archive.kept_boards import (
    NUMBERED_BY_NAME,
    Label,
    Labels,
    games_among,
    instead_of_working_copy,
    read_kept,
    survey,
    turn_by_name,
)
from robotturn.archive.names import TurnFiles, is_kept_by_hand
from robotturn.formats import fields
from robotturn.formats.board.read import missing_heads, parse_board
from robotturn.formats.yaml.load import Document
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import grouped, listing
from robotturn.robots.head_trail import Heads, Trail, trail, with_no_earlier_board

Trails = Mapping[str, Trail]  # by robot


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
            for game in games_among(survey(beside(files.folder, named).turns).labels):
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
