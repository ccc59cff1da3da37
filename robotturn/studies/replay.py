"""Runs archived turns again, to check them or to answer a question, and puts them in order."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from robotturn.archive.folders import PassedOver
from robotturn.archive.game import Game, Turn, ensure_no_mend_is_cut_short
from robotturn.archive.kept_boards import (
    Label,
    Labels,
    OldHeads,
    Trails,
    faulty_label,
    games_among,
    label_of,
    read_kept,
    without_its_board,
    work_out_heads,
)
from robotturn.archive.names import TurnFiles
from robotturn.archive.standing import standing
from robotturn.formats.board.read import missing_heads
from robotturn.formats.orders_file import orders_bytes
from robotturn.game.board import Board
from robotturn.game.decisions import Decision, Plan, Reasons
from robotturn.game.faults import Refused, if_readable
from robotturn.game.orders import attacks_in, targets
from robotturn.game.personalities import Personality
from robotturn.game.words import fold, from_to, listing
from robotturn.studies.findings import STATUSES, Status, amendment, gravest
from robotturn.studies.outcomes import Outcomes, outcomes
from robotturn.studies.pool import Progress, run_all
from robotturn.studies.what_if import Compared, Role, WhatIf, what_if, with_customs
from robotturn.turn import plan_robots

# Given a board's path, and its orders file made anew.
Writer = Callable[[str, bytes], None]
_NOTHING: Mapping[Any, Any] = {}  # one for the whole archive


class Question(NamedTuple):
    turns: range | None = None
    robots: Sequence[str] = ()  # with none, all
    roles: Sequence[Role] = ()  # these make it a what-if
    customs: Mapping[str, Personality] = {}  # for the what-if, besides each board's own
    reasons: Reasons = Reasons.NONE
    afresh: bool = False  # whether to make each orders file anew

    def wants_turn(self, turn: int) -> bool:
        """One whose number cannot be told might be wanted."""
        return not turn or self.turns is None or turn in self.turns

    def robots_on(self, board: Board) -> list[str]:
        asked = set(map(fold, self.robots))
        return [robot.name for robot in board.robots() if not asked or fold(robot.name) in asked]


class Replayed(NamedTuple):
    label: Label
    status: Status
    trouble: str = ""  # what differs, was amended or cannot be read
    attacks: str = ""
    targets: Mapping[str, Sequence[int]] = {}  # of each robot that is asked about
    notes: tuple[str, ...] = ()  # what the board left out
    warnings: tuple[str, ...] = ()
    is_second: bool = False  # another board stands for this turn of its game
    robots: Mapping[str, Decision] = {}  # only if reasons were asked for
    outcomes: Outcomes = {}  # of their attacks, only for a spreadsheet
    what_if: WhatIf | None = None
    digest: str | None = None
    leads_to: str | None = None  # the digest of the next board, as recorded
    fresh: bytes | None = None  # the orders file made anew, on its way to the Writer


class Replay(NamedTuple):
    turns: list[Replayed]
    passed_over: list[PassedOver]
    unasked: list[int]  # the turns that the question leaves out


def replay(
    turns: Sequence[TurnFiles],
    question: Question,
    write: Writer | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Replay:
    replayed, passed_over, labels, unasked = [], [], [], []
    old_heads = OldHeads(turns)
    for result in run_all(partial(_replayed, question), turns, jobs, progress):
        if isinstance(result, TurnFiles):
            result = _replayed(question, result, old_heads.trails(result))
        if isinstance(result, Replayed):
            if write and result.fresh:
                write(result.label.file, result.fresh)
            replayed.append(result._replace(fresh=None))
            labels.append(result.label)
        elif isinstance(result, PassedOver):
            passed_over.append(result)
        elif isinstance(result, Label):
            labels.append(result)
            if result.is_over:
                passed_over.append(PassedOver(result.file, "the game is over", is_expected=True))
            elif not question.wants_turn(result.turn):
                unasked.append(result.turn)
    return Replay(list(in_sequence(labels, replayed)), passed_over, unasked)


def _replayed(
    question: Question, files: TurnFiles, trails: Trails | None = None
) -> Replayed | PassedOver | TurnFiles | Label | None:
    """Only the label of a board that is not to be played, and None for a file that is no turn.
    The files come back if heads depend on other boards, which a worker does not have."""
    kept = None
    try:
        ensure_no_mend_is_cut_short(files.folder)
        if files.board is None:
            return _without_a_board(question, files)
        read = read_kept(files)
        if not isinstance(read, Turn):
            return read
        kept, label = read, label_of(read)
        has_robot = not question.robots or question.robots_on(kept.parsed.board)
        if label.is_over or not (has_robot and question.wants_turn(label.turn)):
            return label
        if missing_heads(kept.parsed):
            if trails is None:
                return files
            if doubts := work_out_heads(kept, trails):
                raise Refused(*doubts)
        return _compared(question, kept, label)
    except Refused as refusal:
        label = label_of(kept) if kept else faulty_label(files)
        faults = "\n".join(str(fault._replace(excerpt="")) for fault in refusal.faults)
        refused = Replayed(label, "refused", faults, warnings=kept.warnings if kept else ())
        return refused if question.wants_turn(label.turn) else label


def _without_a_board(question: Question, files: TurnFiles) -> Replayed | Label:
    turn = without_its_board(files)
    orders, record = turn.stored, turn.record
    stored = orders or record
    label = Label(files, orders and orders.game, stored.turn if stored else 0)
    if not question.wants_turn(label.turn):
        return label
    return Replayed(label, "no-board", "its board is not beside it")


def _compared(question: Question, turn: Turn, label: Label) -> Replayed:
    board, stored, robots = turn.board, turn.stored, question.robots_on(turn.board)
    shown = Reasons.NONE if question.roles else question.reasons
    reasons = Reasons.TABLE if question.afresh else Reasons.NONE if stored else shown
    fresh = plan_robots(board, reasons)
    real = own = fresh.as_stored(stored.orders) if stored else fresh
    status, trouble = gravest(turn, own, robots) or ("same" if stored else "unrecorded", "")
    if stored and (trouble or shown):
        real = standing(board, stored, own if turn.is_planned else None)
    brief = {name: _in_brief(real.players[name]) for name in robots if shown}
    return Replayed(
        label,
        status,
        trouble,
        attacks=_attacks(real, robots, is_asked=bool(question.robots)),
        targets={name: targets(real.players[name].orders) for name in robots},
        notes=turn.notes,
        warnings=turn.warnings,
        robots=brief,
        outcomes=outcomes(turn, brief) if shown == Reasons.ATTACKS else {},
        what_if=_what_if(question, turn, real, robots) if question.roles else None,
        digest=turn.digest,
        leads_to=turn.record and turn.record.next_board,
        fresh=orders_bytes(board, fresh) if question.afresh else None,
    )


def _what_if(question: Question, turn: Turn, real: Plan, robots: Sequence[str]) -> WhatIf:
    board = with_customs(turn.board, question.customs, question.roles)
    # Only a spreadsheet asks for ATTACKS, and it has no row for an attack that is dropped.
    tells_dropped = question.reasons != Reasons.ATTACKS
    parsed = turn.parsed._replace(board=board)
    answer = what_if(parsed, real, question.roles, robots, question.reasons, tells_dropped)
    brief = {}
    for name, (was, would, is_recast) in answer.robots.items():
        unexplained = Decision(was.personality, was.status, "", was.orders, prospects=was.prospects)
        brief[name] = Compared(_in_brief(unexplained), _in_brief(would), is_recast)
    return answer._replace(robots=brief)


def _in_brief(decision: Decision) -> Decision:
    """Only its attacks, as a whole archive's are held at once."""
    attacks = [(i, order) for i, order in enumerate(decision.orders) if order.do == "attack"]
    whys = {new: decision.whys[old] for new, (old, _) in enumerate(attacks) if old in decision.whys}
    orders = tuple(order for _, order in attacks)
    return decision._replace(
        orders=orders, whys=whys or _NOTHING, considered=(), figures=_NOTHING, coefficients=None
    )


def _attacks(plan: Plan, robots: Sequence[str], is_asked: bool) -> str:
    """A robot that is asked about is never left out."""
    told = []
    for name in robots:
        attacks = attacks_in(plan.players[name].orders)
        if made := [f"{order.province}->{order.to}" for order in attacks]:
            told.append(f"{name} {', '.join(made)}")
        elif is_asked:
            told.append(f"{name} {plan.players[name].status}")
    return "; ".join(told) or "no robot attacks"


def in_sequence(labels: Sequence[Label], turns: Sequence[Replayed]) -> Iterator[Replayed]:
    """In each folder: game by game and turn by turn, and then the files whose turn is unknown.
    `labels` are in order of path, and include the boards that were not replayed."""
    by_label = {turn.label: turn for turn in turns}
    digests = {turn.label.file: turn.digest for turn in turns}
    for _, run in groupby(labels, key=lambda label: label.files.folder):
        places = {label: place for place, label in enumerate(run)}
        for game in sorted(games_among(places), key=lambda game: places[game[min(game)][0]]):
            numbers = list(game)
            for number, later in zip(numbers, [*numbers[1:], None], strict=True):
                for turn in filter(None, map(by_label.get, game[number])):
                    yield _beside_the_rest(_followed(turn, digests), game, later)
        yield from (by_label[label] for label in places if not label.turn and label in by_label)


def _beside_the_rest(turn: Replayed, game: Labels, later: int | None) -> Replayed:
    label, number = turn.label, turn.label.turn
    if (first := game[number][0]) != label:
        told = f"a second board of turn {number}, beside {os.path.basename(first.file)}"
        return turn._replace(warnings=(*turn.warnings, told), is_second=True)
    warnings = list(turn.warnings)
    if number - 1 in game:
        warnings += _stale_heads(game[number - 1][0], label, turn.targets)
    if later == number + 1:
        warnings += _other_captures(label, game[later][0], turn.targets)
    elif later:
        warnings.append(f"no board was found for turn {from_to(range(number + 1, later))}")
    return turn._replace(warnings=tuple(warnings))


def _taken(before: Label, after: Label) -> dict[str, set[int]]:
    """By robot. With a record, the turn has been checked in full."""
    had = {} if before.files.record else {robot.name: robot.provinces for robot in before.robots}
    return {r.name: set(r.provinces).difference(had[r.name]) for r in after.robots if r.name in had}


def _stale_heads(before: Label, label: Label, asked: Mapping[str, object]) -> Iterator[str]:
    taken = _taken(before, label)
    for name, head, _ in label.robots:
        last = taken.get(name, set())
        if name in asked and head and len(last) == 1 and head not in last:
            yield f"{name} took {min(last)} last turn, so that should be its head, not {head}"


def _other_captures(
    label: Label, after: Label, targets: Mapping[str, Sequence[int]]
) -> Iterator[str]:
    for name, taken in _taken(label, after).items():
        if name in targets and (others := sorted(taken.difference(targets[name]))):
            held = f"on the next board {name} holds {listing(others)}"
            yield f"{held}, which these orders do not attack"


def _followed(turn: Replayed, digests: Mapping[str, str | None]) -> Replayed:
    """Whether the next board is the one that the turn led to. Most have been read already."""
    files, number = turn.label.files, turn.label.turn
    if not turn.leads_to or STATUSES[turn.status]:
        return turn
    game = Game.of(files.file, number)
    after = game.turn(number + 1)
    path = after.files.board or ""
    following = digests[path] if path in digests else if_readable(lambda: after.digest)
    if following in (None, turn.leads_to):
        return turn
    told = filter(None, (turn.trouble, amendment(Turn(game, number, files), path)))
    return turn._replace(status="amended", trouble="\n".join(told))
