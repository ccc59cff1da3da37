"""The BOARD of a command: a file, standard input, or a game's folder."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from robotturn.archive.game import Game, Turn, ensure_no_mend_is_cut_short
from robotturn.archive.last_turn import LastTurn, doubtful_heads, head_hints
from robotturn.archive.names import (
    TurnFiles,
    archived,
    is_kept_by_hand,
    may_be_a_copy,
    natural,
    orders_beside,
    same_file,
)
from robotturn.archive.safe_write import locked
from robotturn.archive.save_turn import TurnSaver
from robotturn.formats.board.read import NO_TURN, NO_TURN_GIVEN, ParsedBoard, parse_board
from robotturn.formats.board.warnings import board_warnings, lost_text
from robotturn.formats.fields import chosen
from robotturn.formats.text_files import read_bytes, read_stream
from robotturn.formats.yaml.load import load
from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.decisions import Plan, Reasons
from robotturn.game.faults import Fault, Refused, if_readable
from robotturn.game.personalities import BUILT_IN, CLASSIC, Personality
from robotturn.game.words import fold, listing
from robotturn.moderator.journal import Journal
from robotturn.turn import ensure_going_on

if TYPE_CHECKING:
    from robotturn.studies.what_if import WhatIf

STDIN = "<stdin>"


class Review(NamedTuple):
    """What stops a new turn is only a warning on one that is in the archive."""

    faults: list[Fault]
    warnings: list[Fault]


class BoardFile(NamedTuple):
    path: str | None  # None for what has no folder to keep an archive in
    data: bytes
    turn: Turn
    last_turn: LastTurn | None

    @property
    def board(self) -> Board:
        return self.turn.board

    @property
    def parsed(self) -> ParsedBoard:
        return self.turn.parsed._replace(board=self.board)

    @property
    def game(self) -> Game | None:
        return self.turn.game if self.path else None

    def plan(self, journal: Journal, reasons: Reasons = Reasons.NONE) -> Plan:
        """The orders that stand, with a word on any that are not the robots' own."""
        turn = self.turn
        if turn.files.record and not if_readable(lambda: turn.stored):
            return self._as_recorded(journal, reasons)
        plan = turn.plan(reasons)
        if turn.stored and not turn.is_planned:
            if turn.stored.orders != plan.orders and turn.is_played:
                told = "was made from another board, and its turn was played with other orders than"
                raise Refused(Fault(f"{told} this one gives; undo the edit", turn.files.orders))
            told = "was made from another board, so these orders are worked out afresh"
            journal.warn(Fault(told, turn.files.orders))
        journal.tell(*plan.notes)
        journal.warn(*(Fault(told, turn.files.orders) for told in turn.unplayed_orders()))
        return plan

    def what_if(
        self,
        real: Plan,
        typed: Sequence[str],
        customs: Mapping[str, Personality],
        reasons: Reasons = Reasons.NONE,
    ) -> "tuple[Board, WhatIf]":
        """The board with each [PLAYER=]NAME cast, and what its robots would do."""
        from robotturn.studies.what_if import casting, recast, roles, what_if, with_customs

        board = self.board
        given = roles(typed, board.players, (*BUILT_IN, *{**board.personalities, **customs}))
        parsed = self.parsed._replace(board=with_customs(board, customs, given))
        cast = recast(parsed, casting(board, given)).board
        answer = what_if(parsed, real, given, list(real.players), reasons)
        if answer.unanswered:
            told = f"to play classic, a head is missing for {listing(answer.unanswered)}"
            raise Refused(f"--personality: {told}; on a copy of the board, add head: PROVINCE")
        return cast, answer

    def review_orders(self) -> tuple[Review, Plan | None]:
        """What would stop the turn from being played with its orders file; or else its plan."""
        turn = self.turn
        try:
            if turn.is_planned:
                return Review([], []), turn.plan()
            turn.ensure_no_rival_orders()
            if turn.stored and turn.is_open and not self.board.result:
                told = "was made from another board; undo the change, or run next with --force"
                again = f", and override {listing(turn.overridden)} again" * bool(turn.overridden)
                return Review([], [Fault(told + again, turn.files.orders)]), None
        except Refused as refusal:
            faults = list(refusal.faults)
            return Review([], faults) if turn.is_played else Review(faults, []), None
        return Review([], []), None

    def _as_recorded(self, journal: Journal, reasons: Reasons) -> Plan:
        """Without its orders file, a played turn is planned again only if its record agrees."""
        damage = self.turn.leave_out_damage()
        plan, record = self.turn.plan(reasons), self.turn.record
        played = record.orders_of(plan.players) if record else {}
        plan = plan.as_stored(played)
        if not record or played != plan.orders:
            told = "is needed, as the record has other orders than the robots' own; put it back"
            raise Refused(*damage, Fault(told, self.turn.game.orders_file(self.turn.number)))
        journal.warn(*damage)
        return plan

    def review(
        self, gives_orders: bool = True, force: bool = False, how_to_force: str = "add --force"
    ) -> Review:
        """This is what reads last turn's files."""
        parsed, last_turn = self.parsed, self.last_turn
        for number, key, message in last_turn.slips() if last_turn else ():
            where = (*parsed.provinces.paths[number], key)
            parsed.checker.warn(where, f"province {number}: {message}")
        faults: list[Fault] = []
        warnings = board_warnings(parsed)
        if lost := lost_text(parsed):
            is_past = self._is_planned() if gives_orders else self.is_old()
            (warnings if is_past or self.board.result else faults).extend(lost)
        doubts = doubtful_heads(parsed, last_turn)
        if gives_orders and self.turn.files.is_alone and not self.board.result:
            doubts += self._skipped_turns()
            if not force:
                cure = f"Mend that; or, if it is meant, {how_to_force}"
                faults += (doubt._replace(message=f"{doubt.message}. {cure}") for doubt in doubts)
                doubts = []
        return Review(faults, sorted([*warnings, *doubts], key=lambda fault: fault.line or 0))

    def ensure_no_board_is_lost(self, argument: str, turn: int | None) -> None:
        """A folder stands for its open turn, and never for last week's."""
        if os.path.isdir(argument) and not turn and not self.board.result and self.turn.is_played:
            told = f"has no board after turn {self.board.turn}, which has been played"
            cure = "restore it, or run advance or resolve again. To look back, add --turn"
            raise Refused(Fault(f"{told}; {cure}", argument))

    def left_behind(self, turn: int | None) -> list[Fault]:
        """`resolve` writes a numbered board, so a working copy stays at its own turn."""
        typed, game = self.parsed.typed_turn, self.turn.game
        if not typed or typed == turn or self.path not in game.working_copies():
            return []
        is_played = os.path.lexists(game.record_file(typed)) if turn else self.turn.is_played
        told = f"is still at turn {typed}, which has been played"
        cure = f"For the latest board, name the game's folder. To look back, give --turn {typed}"
        return [Fault(f"{told}. {cure}", self.path)] if is_played else []

    def is_old(self) -> bool:
        """Whether it has had its orders, or later turns follow, or it was kept by hand."""
        if not self.path:
            return False
        has_later = self.turn.game.files_after(self.turn.number)
        return bool(is_kept_by_hand(self.path) or has_later) or self._is_planned()

    def _is_planned(self) -> bool:
        return bool(if_readable(lambda: self.turn.is_planned))

    def _skipped_turns(self) -> list[Fault]:
        path, turn = self.path, self.board.turn
        if not path or (self.last_turn and self.last_turn.orders):
            return []
        named = archived(path)
        is_archived = named and self.parsed.typed_turn in (None, named.turn)
        game = Game.of(path, named.turn if named and is_archived else turn)
        last = max((file.turn for file in game.files()), default=turn)
        told = (
            f"this is turn {turn}, but the archive ends at turn {last}, so no head can be checked"
        )
        return [Fault(told, path)] if turn > last + 1 else []

    def saver(self, force: bool, how_to_force: str = "add --force") -> TurnSaver:
        """The board must be in a file."""
        data, path = self.data, self.path or ""
        self.turn.ensure_no_rival_orders()
        if self.turn.files.is_alone and may_be_a_copy(path, self.board.turn):
            from robotturn.archive.current_board import ensure_it_is_no_copy

            ensure_it_is_no_copy(path, self.board.turn)
        if (typed := self.parsed.typed_turn) != self.board.turn:
            named = archived(path)
            if named and named.turn == typed and os.path.exists(orders_beside(path)):
                told = f"is the archive's board of turn {typed}, so --turn would start another game"
                raise Refused(Fault(f"{told}; name the working copy, or the folder", path))
            from robotturn.formats.board.write import with_turn

            data = with_turn(data, self.board)
        return TurnSaver(self.turn, data, force, how_to_force)


def read_board(path: str | os.PathLike[str], *, turn: int | None = None) -> Board:
    """The board in a file. `turn` wins over the file's own. Raises Refused."""
    if turn is not None and not 1 <= turn <= MAX_COUNT:
        raise Refused(f"turn must be from 1 to {MAX_COUNT:,}, not {turn}")
    file = os.fspath(path)
    ensure_no_mend_is_cut_short(os.path.dirname(file))
    data = read_bytes(file)
    parsed = parse_board(load(data, file), turn)
    number = parsed.board.turn
    opened = BoardFile(file, data, Game.of(file, number).turn_in(file, number, parsed), None)
    if (lost := lost_text(parsed)) and not opened.is_old():
        raise Refused(*lost)
    return opened.board


def open_board(
    journal: Journal, argument: str, turn: int | None = None, takes_old: bool = True
) -> BoardFile:
    """For a command that gives no robot its orders."""
    opened = open_quietly(journal, argument, turn, NO_TURN_GIVEN, takes_old)
    _heed(journal, opened.review(gives_orders=False))
    return opened


def open_for_players(
    journal: Journal, argument: str, turn: int | None, takes_old: bool = True
) -> BoardFile:
    """They are shown the robots' heads, so on a new turn none may be in doubt."""
    opened = open_quietly(journal, argument, turn, NO_TURN_GIVEN, takes_old)
    _heed(journal, opened.review(not opened.is_old(), how_to_force="first run next with --force"))
    return opened


def open_for_orders(
    journal: Journal,
    argument: str,
    turn: int | None,
    force: bool,
    takes_old: bool = False,
    how_to_force: str = "add --force",
) -> BoardFile:
    opened = open_quietly(journal, argument, turn, NO_TURN_GIVEN, takes_old)
    ensure_going_on(opened.board)
    _heed(journal, opened.review(force=force, how_to_force=how_to_force))
    return opened


def _heed(journal: Journal, review: Review) -> None:
    journal.warn(*review.warnings)
    if review.faults:
        raise Refused(*review.faults)


def open_quietly(
    journal: Journal,
    argument: str,
    turn: int | None = None,
    if_no_turn: str | None = NO_TURN,
    takes_old: bool = False,
) -> BoardFile:
    """Leaves the board's warnings to the caller. With `takes_old`, a turn and heads that the board
    leaves out are worked out, as `replay` does."""
    if argument == "-":
        file, data = STDIN, read_stream(sys.stdin.buffer, STDIN) if sys.stdin else b""
    else:
        file = _board_file(journal, argument, turn, takes_old)
        data = read_bytes(file)
    document = load(data, file)
    if argument == "-" or not os.path.isfile(file) or file.startswith(("/dev/std", "/dev/fd/")):
        parsed = parse_board(document, turn, if_no_turn=if_no_turn)
        opened = Turn(Game("", ""), parsed.board.turn, TurnFiles(), parsed)
        return BoardFile(None, data, opened, None)
    if takes_old:
        from robotturn.archive.kept_boards import old_turn

        opened = old_turn(document, turn, if_no_turn, is_chosen=file != argument)
        journal.tell(*opened.notes)
    else:
        parsed = parse_board(
            document, turn, if_no_turn=if_no_turn, head_hints=partial(head_hints, file)
        )
        opened = Game.of(file, parsed.board.turn).turn_in(file, parsed.board.turn, parsed)
    return BoardFile(file, data, opened, LastTurn(opened.game, opened.board))


def _board_file(journal: Journal, argument: str, turn: int | None, takes_old: bool) -> str:
    ensure_no_mend_is_cut_short(folder_of(argument))
    if os.path.lexists(argument) and not os.path.isdir(argument):
        return argument
    from robotturn.archive.current_board import current_board, missing_board

    if not os.path.isdir(argument):
        raise missing_board(argument)
    file = current_board(argument, turn, takes_old)
    journal.tell(f"reading {file}")
    return file


def several_games(journal: Journal, argument: str, outbox: str | None = None) -> list[str]:
    """The games' folders, if the argument is a folder of them."""
    if not os.path.isdir(argument):
        return []
    from robotturn.archive.current_board import games_in, has_yaml, is_a_game

    games, others = games_in(argument)
    if games and is_a_game(argument):
        told = f"holds a board of its own, which keeps {listing(games, most=3)} from being done"
        cure = "For that board, name its file; for those games, keep no board beside them"
        # One with an archive is a running game, which may well keep a backup below it.
        if outbox is not None or not any(map(archived, Game(argument, "").listing())):
            raise Refused(Fault(f"{told}. {cure}", argument))
        journal.warn(Fault(f"{told}. {cure}", argument))
        return []
    if not games:
        return []
    others = [path for path in others if not same_file(path, outbox or "")]
    # A game whose first board has been cut short must be refused, not passed over.
    games = sorted([*games, *filter(has_yaml, others)], key=natural)
    if others := [path for path in others if path not in games]:
        journal.tell(f"passed over {listing(others)}: no board")
    return games


def folder_of(argument: str) -> str:
    return argument if os.path.isdir(argument) else os.path.dirname(argument)


def board_lock(argument: str) -> AbstractContextManager[None]:
    """Taken before the board is read, so that another run cannot change the archive meanwhile."""
    if argument == "-":
        return nullcontext()
    return locked(folder_of(argument))


def human_side(board: Board, typed: str, what: str = "--player") -> str:
    """The side that was named; one of its colours will do."""
    sides = board.human_sides()
    if fold(typed) not in map(fold, sides):
        for name, player in board.players.items():
            if fold(name) == fold(typed):
                if player.is_robot:
                    raise Refused(f"{what}: {name} is a robot; name a human side")
                return player.side
    return chosen(what, typed, sides)


def robot_named(players: Mapping[str, Player], typed: str, what: str) -> str:
    for name, player in players.items():
        if fold(name) == fold(typed) and not player.is_robot:
            raise Refused(f"{what}: {name} is a human; name a robot")
    return chosen(what, typed, (name for name, player in players.items() if player.is_robot))


def stand_in_named(typed: str, customs: Iterable[str], what: str) -> str:
    if fold(typed) == CLASSIC:
        raise Refused(f"{what} cannot be 'classic', which is only for robots; try average")
    return chosen(what, typed, (name for name in (*BUILT_IN, *customs) if name != CLASSIC))
