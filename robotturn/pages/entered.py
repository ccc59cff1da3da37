"""`advance`: the lines to fill in; and then what came of them, as the moderator knows what was
typed."""

from collections.abc import Sequence
from typing import Any

from robotturn.formats.orders_file import order_content
from robotturn.game.board import Board
from robotturn.game.changes import Change, change_sentences, changes, seats_taken, shown
from robotturn.game.decisions import Plan
from robotturn.game.events import Outcome
from robotturn.game.words import counted, printable
from robotturn.pages.changes import change_lines, changes_content
from robotturn.pages.story import NOTABLE, told, worth_telling
from robotturn.referee.phases import resolve
from robotturn.render.page import GAP, Line, Page, game_and_turn, item, section
from robotturn.results.mend import LaterTurn, Mend
from robotturn.results.values import Results, about

_OF_A_SEAT = ("kind", "side", "personality", "stand_in")
_NOTHING_GREW = (
    "Nothing grew, and no effectiveness was lost: a sheet is the position after the turn."
)

_ROBOTS = """\
# Replace each ?, and keep all battles in the order they were fought:
#   Red took 2 from 4, 24 left               the survivors
#   Red failed at 2 from 4, 6 left           the defenders who are left
#   Red failed at 2 from 4, 6 left, 7 back   and attackers who retreat
#   Red did not attack 2 from 4"""
_PEOPLE = """\
# Add what the people did, each battle in its place, and any corrections:
#   NAME took ? from ? with ?, ? left
#   NAME fired ? from ? at ?, ? hit
#   NAME: transform ? in ?
#   NAME: move ? from ? to ?
#   PROVINCE: population ?, armies ?"""


def entered_page(board: Board, results: Results, outcome: Outcome, mend: Mend | None) -> Page:
    following = outcome.board
    notes = [told(event) for event in worth_telling(board, outcome) if isinstance(event, NOTABLE)]
    seated = seats_taken(board, following)
    notes += (
        f"{robot.name} is a robot from now on, and plays {robot.personality}." for robot in seated
    )
    noted: set[object] = {(None, "turn"), (None, "result")}
    noted |= {(robot.name, key) for robot in seated for key in _OF_A_SEAT}
    found = [change for change in changes(board, following) if change[:2] not in noted]
    routine = set() if results.is_position else _routine(board, results, found)
    typed = _as_typed(results)
    rest = [c for c in found if c not in routine and (c.subject, c.key, c.new) not in typed]
    summary = [_NOTHING_GREW] if results.is_position else _growth(routine)
    if unshown := len(found) - len(routine) - len(rest):
        summary.append(f"As you entered: {counted(unshown, 'more change')}.")
    return [
        Line(f"{game_and_turn(board.game, board.turn)} -> turn {following.turn}", "bold"),
        *section("Notes", [item(note, "yellow") for note in notes]),
        *section("Worked out", change_lines(rest)),
        *([GAP, *(Line(line, "dim", "  ") for line in summary)] if summary else []),
        *(_mend_page(mend) if mend else []),
    ]


def mend_content(mend: Mend) -> dict[str, Any]:
    later = [
        {
            "turn": turn.turn,
            "played": turn.is_played,
            "edits": changes_content(turn.edits),
            "clashes": changes_content(turn.clashes),
            "overridden": [
                {
                    "player": name,
                    "mailed": old and order_content(old),
                    "own": new and order_content(new),
                }
                for name, _, old, new in turn.overridden
            ],
            "notes": list(turn.notes),
        }
        for turn in mend.later
    ]
    return {"later": later, "today": changes_content(mend.today)}


def _as_typed(results: Results) -> set[tuple[Any, ...]]:
    """Each subject, key and value that the results state. The turn may have ended otherwise."""
    given: dict[int | str, Any] = dict((*results.provinces.items(), *results.players.items()))
    return {
        *((subject, key, given[subject][key]) for subject, key in results.places),
        *((b.target, "owner", b.player) for b in results.battles if b.ending == "took"),
        *{b.target: (b.target, "armies", b.left) for b in results.battles if b.left}.values(),
        *((order.province, "aim", order.at) for _, order in results.orders if order.do == "aim"),
    }


def _routine(board: Board, results: Results, found: Sequence[Change]) -> set[Change]:
    """What a turn without any order would have brought as well."""
    idle = set(changes(board, resolve(board, {}).board)).intersection(found)
    taken = {change.subject for change in found if change.key == "owner"}
    return {c for c in idle if c.subject not in taken and c[:2] not in results.places}


def _growth(routine: set[Change]) -> list[str]:
    grown = {change.subject for change in routine if isinstance(change.subject, int)}
    parts = [f"growth and work in {counted(len(grown), 'province')}"] if grown else []
    if players := sum(change.key == "effectiveness" for change in routine):
        parts.append(f"effectiveness of {counted(players, 'player')}")
    return [f"Routine: {', '.join(parts)}."] if parts else []


def _mend_page(mend: Mend) -> Page:
    page: Page = []
    for turn in mend.later:
        title = f"Turn {turn.turn}" + (", entered again" if turn.is_played else "")
        quiet = [item("Its orders and results stand as they were.")] if turn.is_played else []
        page += section(title, _later_lines(turn) or quiet)
    title = f"What differs on today's board, turn {mend.later[-1].turn}"
    return page + section(title, change_lines(mend.today) or [item("Nothing.")])


def _later_lines(turn: LaterTurn) -> list[Line]:
    lines = [item(note, "yellow") for note in turn.notes]
    for change in turn.overridden:
        both = change.told("mailed", "but it would now choose")
        lines.append(item(f"{both}. What was mailed stands.", "yellow"))
    for subject, key, held, hidden in turn.clashes:
        yours, other = (shown(key or "", value) for value in (held, hidden))
        where = "The game" if subject is None else about(subject)
        lines.append(
            item(f"Your edit stands: {where}, {key} {yours}; the mend gives {other}.", "yellow")
        )
    edits = change_sentences(turn.edits)
    return lines + [item(f"Your edit is carried along: {edit}") for edit in edits]


def results_form(board: Board, plan: Plan, blanks: Sequence[str]) -> str:
    """No `Page`, as a line that was wrapped could not be read back."""
    title = f"turn {board.turn}" + (f"   # of {board.game}" if board.game else "")
    void = [f"# {name}: {why}" for name, own in plan.players.items() for why in own.void]
    robots = [*_ROBOTS.splitlines(), "", *blanks] if blanks else ["# No robot attacks this turn."]
    lines = [title, "", *robots, *void, "", *_PEOPLE.splitlines()]
    return "".join(f"{printable(line)}\n" for line in lines)
