"""Mending an old turn, and entering each later one again from its stored results."""

import json
import os
from collections.abc import Iterator, Mapping
from hashlib import sha256
from os.path import basename, join
from typing import NamedTuple

from robotturn.archive.game import Turn, mend_mark
from robotturn.archive.names import same_file
from robotturn.archive.safe_write import guarded, holds_board, permissions, sweep
from robotturn.archive.standing import after_a_mend, worth_naming
from robotturn.formats.board.read import parse_board
from robotturn.formats.board.write import board_bytes, updated
from robotturn.formats.orders_file import orders_bytes
from robotturn.formats.record_file import Record, has_same_results
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.load import load
from robotturn.game.board import Board
from robotturn.game.changes import changes
from robotturn.game.digest import digest
from robotturn.game.events import Outcome, Voided, with_reprieves
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Difference, Orders, attacks_in, never_carried_out
from robotturn.game.words import listing, printable
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import Journal
from robotturn.moderator.read_results import Entered, Typed, entered
from robotturn.pages.story import NOTABLE, told
from robotturn.results.mend import LaterTurn, Mend, Merged, merged
from robotturn.results.playing.enter import enter
from robotturn.results.reading.stored import read_results
from robotturn.turn import plan_turn

_WITHOUT = "--force without --keep-later drops the later turns"


class _LedTo(NamedTuple):
    """The board that a turn led to, and the one that it leads to now."""

    was: Board
    now: Board


class _Recorded(NamedTuple):
    """A turn on its own board. Only results with no version can have `faults` there, or lead
    elsewhere than today's rules do."""

    record: Record
    outcome: Outcome
    led_to: Board
    faults: list[Fault]


class LaterTurns:
    """Raises Refused, and then writes nothing. The folder must be locked."""

    def __init__(self, journal: Journal, turn: Turn, typed: Mapping[int, Typed]) -> None:
        self.journal = journal
        self.turn = turn
        self.game = game = turn.game
        self.typed = typed
        self.files: dict[str, bytes] = {}
        self.mode = permissions(game.board_file(turn.number))
        self.misfits: dict[int, list[Fault]] = {}
        for path in filter(holds_board, game.working_copies()):
            # Reading it refuses a broken one, which the mend would leave behind.
            parsed = game.turn_in(path, turn.number).parsed
            game.turn_in(path, parsed.board.turn, parsed)
        self.numbers = range(turn.number + 1, max(game.numbers(), default=0) + 1)
        for number in self.numbers:
            if not game.turn(number).files.board:
                message = f"is missing, so the mend cannot be carried past it; {_WITHOUT}"
                raise Refused(Fault(message, game.board_file(number)))
        for number in typed:
            if number not in self.numbers[:-1] or not game.turn(number).files.record:
                raise Refused(f"--also: turn {number} is not a later turn that has been entered")

    def mend(self, first: Entered, command: str) -> Mend:
        """`command` would run this mend again."""
        if not self.turn.files.record:
            told = "was not entered with advance, so your own edits cannot be told from its results"
            raise Refused(f"turn {self.turn.number} {told}; mend today's board by hand")
        led_to = _LedTo(_as_recorded(self.turn).led_to, first.outcome.board)
        self._add_record(self.turn, first.record())
        later = []
        try:
            for number in self.numbers:
                turn = self.game.turn(number)
                kept = [turn, *self._other_copies(turn)]
                mended = [self._add_board(each, led_to) for each in kept]
                report, led_to = self._carry_through(turn, mended)
                later.append(report)
        except Refused:
            if not self.misfits:  # or else this may only follow from those
                raise
        if self.misfits:
            raise _no_longer_fit(self.misfits)
        self._save(command)
        return Mend(later, list(changes(kept[-1].board, mended[-1].board)))

    def _other_copies(self, turn: Turn) -> Iterator[Turn]:
        for copy in self.game.copies():
            if copy.number == turn.number and not same_file(copy.files.file, turn.files.file):
                yield copy

    def _carry_through(self, turn: Turn, mended: list[Merged]) -> tuple[LaterTurn, _LedTo]:
        number, old, new = turn.number, turn.board, mended[0].board
        if new.result and not old.result and (turn.stored or number + 1 in self.numbers):
            ended = f"the game would be over after turn {number - 1} ({new.result})"
            raise Refused(f"{ended}, but turn {number} has begun; {_WITHOUT}")
        mailed = turn.stored.orders if turn.stored else {}
        orders, changed = self._add_orders(turn, new)
        notes = []
        if seated := [name for name in orders if name not in mailed]:
            notes.append(
                f"{turn.files.orders} now has orders for {listing(seated)} too; mail those."
            )
        if turn.files.record:
            before = _as_recorded(turn)
            recorded = before.record.orders_of(robot.name for robot in new.robots())
            robots = {n: orders[n] if o == mailed.get(n) else o for n, o in recorded.items()}
            after = self._enter_again(turn, before, new, robots)
            notes += _news(before.outcome, after)
            led_to = _LedTo(before.led_to, after.board)
        else:
            notes += _now_void(new, {name: orders[name] for name in mailed})
            # Whatever the next board has that this one lacks was put there by hand.
            led_to = _LedTo(old._replace(turn=number + 1), new._replace(turn=number + 1))
        _, edits, clashes = mended[-1]
        return LaterTurn(number, bool(turn.files.record), edits, clashes, changed, notes), led_to

    def _add_board(self, kept: Turn, led_to: _LedTo) -> Merged:
        path, mended = kept.files.file, merged(*led_to, kept.board)
        self.mode = guarded(self.mode, kept.board)
        if mended.board == kept.board or self.misfits:
            return mended
        data = updated(read_regular(path), mended.board, kept.number)
        if data is None:
            data = board_bytes(mended.board)
            try:
                parse_board(load(data, ""))
            except Refused as refusal:
                cause = refusal.faults[0].message
                raise Refused(Fault(f"your edits do not fit the mend: {cause}", path)) from None
            self.journal.warn(f"the layout of {path} cannot be kept; superseded/ still has it")
        self.files[path] = data
        return mended

    def _add_orders(self, turn: Turn, new: Board) -> tuple[Orders, list[Difference]]:
        """The orders for the mended board, and where a robot would now choose otherwise."""
        if not (stored := turn.stored):
            return {}, []
        path, robots = turn.files.orders or "", {robot.name for robot in new.robots()}
        _ensure_made_from(turn, stored.board, path)
        mailed = stored.robots.keys()
        if odd := sorted(robots ^ mailed if turn.files.record else mailed - robots):
            told = f"the mend changes whether a robot plays {listing(odd)} on turn {new.turn}"
            raise Refused(Fault(f"{told}, whose orders are out; {_WITHOUT}", path))
        if digest(new) == turn.digest:
            return stored.orders, []
        plan, changed = after_a_mend(new, stored, turn.plan(), plan_turn(new))
        self.files[path] = orders_bytes(new, plan)
        return plan.orders, changed

    def _enter_again(self, turn: Turn, before: _Recorded, new: Board, robots: Orders) -> Outcome:
        """A turn that no longer fits is played as nearly as it can be, to find the others."""
        path, record = turn.files.record or "", before.record
        if record.results is None:
            told = f"turn {turn.number} was played by resolve, so it has no results to enter again"
            raise Refused(Fault(f"{told}; {_WITHOUT}", path))
        if turn.number not in self.typed and digest(new) == turn.digest:
            return _as_it_went(turn, before, new)
        outcome: Outcome | None = None
        faults: list[Fault] = []
        try:
            if turn.number in self.typed:
                played = entered(self.journal, new, robots, self.typed[turn.number])
                self._add_record(turn, played.record())
                return played.outcome
            results = read_results(record.results, new, record.orders, path)
            outcome = enter(new, robots, results, faults)
            faults = [fault for fault in faults if fault not in before.faults]
            faults = faults or [Fault(void) for void in _newly_void(new, before.outcome, outcome)]
            is_repeatable = not before.faults and before.outcome.board == before.led_to
            if not is_repeatable:
                board, _, clashes = merged(before.outcome.board, outcome.board, before.led_to)
                outcome = outcome._replace(board=board)
                faults += [Fault("an earlier release entered it by other rules")] * bool(clashes)
            self._add_record(turn, Entered(new, results, outcome).record(is_repeatable))
        except Refused as refusal:
            faults += refusal.faults
        if faults:
            self.misfits[turn.number] = [f if f.line else f._replace(file=path) for f in faults]
        return outcome or _as_it_went(turn, before, new)

    def _add_record(self, turn: Turn, data: bytes) -> None:
        if not has_same_results(turn.record, data):
            self.files[turn.files.record or ""] = data

    def _save(self, command: str) -> None:
        """The mark is written first, and holds all the rest, so a killed run can be finished."""
        files, mark = dict(reversed(self.files.items())), mend_mark(self.game.folder)
        if not self.journal.may_write():
            return
        sweep(self.game)
        if not files:
            self.journal.tell(f"turn {self.turn.number} has these results already; nothing changed")
        else:
            texts = {basename(p): (_hash(p), data.decode("latin-1")) for p, data in files.items()}
            noted = f"{printable(command)}\n{json.dumps(texts)}\n".encode(errors="replace")
            write_files(self.journal, {mark: noted, **files}, list(files), self.mode, True, files)
            os.unlink(mark)
            self.journal.tell("wrote each of those anew")


def finish_any_mend(journal: Journal, folder: str) -> None:
    """Writes the files of a mend that was cut short. The folder must be locked."""
    if not os.path.exists(mark := mend_mark(folder)):
        return
    try:
        with open(mark, "rb") as stream:
            texts = json.loads(stream.readlines()[1]).items()
        files = {join(folder, basename(n)): (old, new.encode("latin-1")) for n, (old, new) in texts}
    except (OSError, ValueError, IndexError, AttributeError, TypeError):
        cure = "copy the files of the last folder in superseded/ back, and remove it"
        raise Refused(Fault(f"is damaged, so the mend cannot be finished; {cure}", mark)) from None
    due = {path: new for path, (_, new) in files.items() if _hash(path) != sha256(new).hexdigest()}
    if edited := [path for path in due if _hash(path) not in (None, files[path][0])]:
        told = "has been edited since the mend was cut short. Move it out of the folder"
        raise Refused(*(Fault(f"{told}, finish the mend, and edit it again", p) for p in edited))
    # The run that was cut short has put the old ones in superseded/.
    write_files(journal, due, mode=permissions(mark), quietly=True, stay=due)
    os.unlink(mark)
    journal.tell("finished the mend that was cut short")


def _hash(path: str) -> str | None:
    return sha256(read_regular(path)).hexdigest() if os.path.exists(path) else None


def _as_recorded(turn: Turn) -> _Recorded:
    record, path = turn.record, turn.files.record or ""
    assert record, "the turn has no record"
    _ensure_made_from(turn, record.board, path)
    faults: list[Fault] = []
    outcome = turn.played_again(turn.board, None if record.is_repeatable else faults)
    if digest(outcome.board) == record.next_board:
        return _Recorded(record, outcome, outcome.board, faults)
    if record.is_repeatable:
        raise Refused(Fault(f"this turn does not replay as it is recorded; {_WITHOUT}", path))
    return _Recorded(record, outcome, turn.led_to or outcome.board, faults)


def _as_it_went(turn: Turn, before: _Recorded, new: Board) -> Outcome:
    """Without entering it again: the mend is carried only where the turn changed nothing."""
    return before.outcome._replace(board=merged(turn.board, new, before.led_to).board)


def _ensure_made_from(turn: Turn, stored: str, path: str) -> None:
    if stored != turn.digest:
        told = f"was made from another board than the archive has for turn {turn.number}"
        raise Refused(Fault(f"{told}; undo that edit, as replay shows it", path))


def _now_void(board: Board, mailed: Orders) -> Iterator[str]:
    """Or weaker, for a turn that is still to be played."""
    for name, orders in mailed.items():
        void = never_carried_out(board, board.players[name], orders)
        for order, why in worth_naming(orders, void):
            yield f"{name}: '{order}' was mailed, and is now void: {why}."
        for order in attacks_in(o for place, o in enumerate(orders) if place not in void):
            there = board.provinces[order.province].armies
            if order.amount > there and not (order.all or order.if_captured):
                yield f"{name}: '{order}' was mailed, but {order.province} now holds only {there}."


def _newly_void(board: Board, before: Outcome, after: Outcome) -> Iterator[str]:
    """A person's order was entered as carried out, so it cannot become void."""
    were_void = {(e.player, e.order) for e in before.events if isinstance(e, Voided)}
    for void in (event for event in after.events if isinstance(event, Voided)):
        if not board.players[void.player].is_robot and (void.player, void.order) not in were_void:
            yield f"'{void.player}: {void.order}' would be void: {void.why}"


def _news(before: Outcome, after: Outcome) -> list[str]:
    """The falls and void orders that the turn has gained or lost."""
    both = (with_reprieves(outcome.events, outcome.board) for outcome in (before, after))
    old, new = ([told(e) for e in events if isinstance(e, NOTABLE)] for events in both)
    return [
        *(f"New: {line}" for line in dict.fromkeys(new) if line not in old),
        *(f"No longer so: {line}" for line in dict.fromkeys(old) if line not in new),
    ]


def _no_longer_fit(misfits: Mapping[int, list[Fault]]) -> Refused:
    faults = (
        fault._replace(message=f"turn {turn} no longer fits: {fault.message}")
        for turn, own in misfits.items()
        for fault in own
    )
    options = " ".join(f"--also {turn}=FILE" for turn in misfits)
    turns, whose = ("turns", "each") if len(misfits) > 1 else ("turn", "that")
    which = f"{turns} {listing(misfits)}"
    cure = f"To mend {which} as well, add {options}, with all of {whose} turn's results"
    return Refused(*faults, f"nothing was changed. {cure}")
