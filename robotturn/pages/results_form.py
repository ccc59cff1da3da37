"""`advance --form`: a turn's results, with a ? for all that only the moderator knows."""

from collections.abc import Sequence

from robotturn.game.board import Board
from robotturn.game.decisions import Plan
from robotturn.game.words import printable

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


def results_form(board: Board, plan: Plan, blanks: Sequence[str]) -> str:
    """No `Page`, as a line that was wrapped could not be read back."""
    title = f"turn {board.turn}" + (f"   # of {board.game}" if board.game else "")
    void = [f"# {name}: {why}" for name, own in plan.players.items() for why in own.void]
    robots = [*_ROBOTS.splitlines(), "", *blanks] if blanks else ["# No robot attacks this turn."]
    lines = [title, "", *robots, *void, "", *_PEOPLE.splitlines()]
    return "".join(f"{printable(line)}\n" for line in lines)
