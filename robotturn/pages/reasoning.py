"""`next --why`: every order, the nearest misses, the coefficients, and how to read the table."""

from collections.abc import Sequence

from robotturn.game.board import Board
from robotturn.game.decisions import Decision, Plan
from robotturn.pages.orders import holder, plays
from robotturn.pages.personalities import unlike_average
from robotturn.render.page import Line, Page, item, section

_VERDICTS = {
    "chosen": "chosen",
    "own": "its own",
    "protected": "a protected home",
    "robot": "a robot's, spared as there is a human or neutral one",
    "higher": "a higher number",
    "passed": "passed over",
}
_ROUTINE = (
    "On a capture, a robot with a head transforms 48 population twice, moves 5 armies back and "
    "aims the province at missiles."
)


def reasoning_page(board: Board, plan: Plan, names: Sequence[str]) -> Page:
    page: Page = []
    for name in dict.fromkeys(names):
        decision = plan.players[name]
        orders = [item(str(order)) for order in decision.orders] or [item("no orders")]
        page += section(f"{name} ({plays(decision)}): {decision.status}", orders)
        for title, lines in reasoning(board, decision).items():
            page += [item(title, "bold"), *(Line(f"    {s}", hang="      ") for s in lines)]
    return page + section("Reading the table", [item(note) for note in _footnotes(board, plan)])


def reasoning(board: Board, decision: Decision) -> dict[str, list[str]]:
    own = decision.coefficients
    unusual = unlike_average(own) if own and decision.status != "eliminated" else ""
    parts = {
        "Next to its head:": [
            f"{number} ({holder(board, number)}): {_VERDICTS[verdict]}"
            for number, verdict in decision.considered
        ],
        "Turned down:": list(decision.turned_down),
        "Coefficients that differ from Average's:": [unusual] if unusual else [],
        "Decided by:": [f"{key}: {change}." for key, change in decision.other_targets.items()],
    }
    return {title: lines for title, lines in parts.items() if lines}


def _footnotes(board: Board, plan: Plan) -> list[str]:
    notes = []
    attackers = [name for name, decision in plan.players.items() if decision.prospects]
    if attackers:
        notes.append("Odds are by house rules, against the armies that are there now.")
    if plan.collisions:
        notes.append("Where robots meet, the later one finds what the earlier one has left.")
    if any(attack.estimated for name in attackers for attack in plan.players[name].prospects):
        notes.append('"Then" is only after a capture, with the armies likely to survive it.')
    if any(board.has_head(board.players[name]) for name in attackers):
        notes.append(_ROUTINE)
    if board.turn == 1:
        notes.append("On turn 1 a robot also aims its home at missiles.")
    return notes
