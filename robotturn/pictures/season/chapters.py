"""Each turn as one side, or the moderator, may know it, and who held each province when. Only
`chapter` sees a board: every form of `history` is made from what it lets through."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from robotturn.archive.game import Turn
from robotturn.archive.kept_boards import NUMBERED_BY_NAME
from robotturn.archive.standing import standing
from robotturn.game.decisions import Decision, Plan
from robotturn.game.events import Battle, Beheaded, Defended, Ended, Event, Fallen, Fight
from robotturn.game.faults import Fault
from robotturn.game.personalities import CLASSIC
from robotturn.referee.fog import View, side_view
from robotturn.studies.outcomes import Outcomes, outcomes
from robotturn.turn import decide_all

# The rest is routine, or quotes a player's mail.
_TOLD = (Fight, Beheaded, Fallen, Ended)


class Chapter(NamedTuple):
    view: View  # as the turn starts
    following: View | None
    events: Sequence[Event]
    is_played: bool
    has_record: bool
    faults: Sequence[Fault]  # of its orders file or record, which are then left out
    # Only for the moderator:
    robots: Mapping[str, Decision] = {}
    has_orders: bool = False  # without a file, `robots` are the classic ones, by the rules
    outcomes: Outcomes = {}
    notes: tuple[str, ...] = ()


def chapter(turn: Turn, side: str | None) -> Chapter:
    faults = turn.leave_out_damage()
    events = turn.events(turn.following)
    view = side_view(turn.board, side, events)
    following = side_view(turn.following, side) if turn.following else None
    known = [event for event in (view.events if side else events) if isinstance(event, _TOLD)]
    if following:  # a resignation, or the moderator, may have changed the ending since
        ending = following.result and Ended(*following.result)
        known = [event for event in known if not isinstance(event, Ended) or event == ending]
    told = Chapter(view, following, known, turn.is_played, bool(turn.record), faults)
    if side:
        return told
    plan = _plan(turn)
    ended = outcomes(turn, plan.players)
    numbered = [NUMBERED_BY_NAME] * turn.is_numbered_by_name
    is_gap = not following and turn.number < max(turn.game.kept)
    gap = [f"there is no board of turn {turn.number + 1}"] * is_gap
    notes = (*numbered, *turn.notes, *turn.warnings, *gap, *plan.notes, *turn.unplayed_orders())
    return told._replace(
        robots=plan.players, has_orders=bool(turn.stored), outcomes=ended, notes=notes
    )


def _plan(turn: Turn) -> Plan:
    board = turn.board
    if turn.stored:
        return standing(board, turn.stored, turn.own_plan() if turn.is_planned else None)
    classics = [robot for robot in board.robots() if robot.personality == CLASSIC]
    return Plan.of(decide_all(board, classics if turn.is_played and turn.files.is_alone else ()))


class Handover(NamedTuple):
    province: int
    old: str | None
    new: str | None
    is_capture: bool  # in a battle that is known
    at: int  # the place in the turn's events of the battle that shows it, or else their number

    @property
    def passed(self) -> str:
        return f"passed from {self.old or 'neutral'} to {self.new or 'neutral'}"


def handovers(chapter: Chapter) -> Iterator[Handover]:
    """In order. An unexpected attacker or defender shows a change that was not seen."""
    owners = _owners(chapter.view)
    for at, event in enumerate(chapter.events):
        if not isinstance(event, Battle) or event.target not in owners:
            continue
        source, number, attacker = event.source, event.target, event.player
        if owners.get(source, attacker) != attacker:
            yield Handover(source, owners[source], attacker, False, at)
            owners[source] = attacker
        defender = event.defender if isinstance(event, Defended) else owners[number]
        if defender != owners[number]:
            yield Handover(number, owners[number], defender, False, at)
        if event.captured:
            yield Handover(number, defender, attacker, True, at)
        owners[number] = attacker if event.captured else defender
    for number, owner in _owners(chapter.following).items() if chapter.following else ():
        if owners.get(number, owner) != owner:
            yield Handover(number, owners[number], owner, False, len(chapter.events))


def pasts(chapters: Sequence[Chapter]) -> dict[int, list[tuple[int, str]]]:
    """For each province, a turn and a sentence for its first owner and for every change."""
    first = chapters[0].view
    owners = _owners(first)
    found = {n: [(first.turn, f"{_held(owner)} at the start.")] for n, owner in owners.items()}
    for chapter in chapters:
        turn = chapter.view.turn
        for number, words in _between_turns(owners, chapter.view):
            found.setdefault(number, []).append((turn, words))
        owners = _owners(chapter.view)
        for change in handovers(chapter):
            is_known = change.old not in (None, change.new)
            took = f"{change.new} took it" + (f" from {change.old}." if is_known else ".")
            words = took if change.is_capture else f"It {change.passed}."
            found[change.province].append((turn, words))
            owners[change.province] = change.new
    return found


def _between_turns(owners: dict[int, str | None], view: View) -> Iterator[tuple[int, str]]:
    """What no turn tells: the map was edited, or a board is missing."""
    for number, owner in _owners(view).items():
        if number not in owners:
            yield number, f"New on the map. {_held(owner)}."
        elif owner != owners[number]:
            yield number, f"{_held(owner)} by the start of this turn."
    yield from ((number, "Gone from the map.") for number in owners if number not in view.provinces)


def _owners(view: View) -> dict[int, str | None]:
    return {number: province.owner for number, province in view.provinces.items()}


def _held(owner: str | None) -> str:
    return f"Held by {owner}" if owner else "Neutral"
