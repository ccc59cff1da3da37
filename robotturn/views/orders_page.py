"""`next`: who attacks what, who has stopped, where robots collide, and why.

`why` has the robots whose reasoning is shown in full.
"""

from collections.abc import Container

from robotturn.game.board import Board
from robotturn.game.decisions import Decision, Plan, Prospect
from robotturn.game.personalities import AVERAGE, CLASSIC
from robotturn.game.words import counted, listing, percent
from robotturn.views.page import GAP, Cell, Line, Page, Table, game_and_turn, item, section
from robotturn.views.personalities_page import unlike_average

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


def headline(board: Board, plan: Plan) -> str:
    attacking = sum(decision.status == "attacking" for decision in plan.players.values())
    verb = "attacks" if attacking == 1 else "attack"
    tally = f"{attacking} of {counted(len(plan.players), 'robot')} {verb}"
    return f"{game_and_turn(board.game, board.turn)}: {tally if plan.players else 'no robots'}"


def table_page(board: Board, plan: Plan, why: Container[str]) -> Page:
    page: Page = [Line(headline(board, plan), "bold")]
    if not plan.players:
        return page
    rows = [_row(board, plan, name) for name in plan.players]
    page.append(Table(("Robot", "Does", "Odds", "Why"), rows, (2,), in_step=(1, 2), ruled=True))
    page += [Line(note, "dim") for note in _footnotes(board, plan)]
    page += _coefficients(plan) + _collisions(plan)
    for name, decision in plan.players.items():
        if name in why:
            orders = [item(str(order)) for order in decision.orders] or [item("no orders")]
            page += section(f"{name} ({plays(decision)}): {decision.status}", orders)
            for title, lines in _reasoning(board, decision).items():
                page += [item(title, "bold"), *(Line(f"    {s}", hang="      ") for s in lines)]
    return page


def text_page(board: Board, plan: Plan, why: Container[str]) -> Page:
    """Each robot's orders in full, in the form in which people send theirs."""
    page: Page = [Line(headline(board, plan))]
    for name, decision in plan.players.items():
        remarks = [f"{name} ({plays(decision)}): {decision.reason}"]
        remarks += [
            f"Odds at {attack.target} ({_holder(board, attack.target)}), {_forces(attack)}: "
            f"{percent(attack.odds)} by house rules."
            for attack in decision.prospects
        ]
        if name in why:
            for title, lines in _reasoning(board, decision).items():
                remarks += [title, *(f"- {line}" for line in lines)]
        page += [GAP, *(Line(f"# {remark}", hang="# ") for remark in remarks)]
        page.append(Line(f"orders for {name}, turn {board.turn}  # {decision.status}"))
        page += [*(Line(str(order)) for order in decision.orders), Line("end")]
    return page + _collisions(plan)


def plays(decision: Decision) -> str:
    return decision.personality + (f": {decision.plays_as}" if decision.plays_as else "")


def _row(board: Board, plan: Plan, name: str) -> list[Cell]:
    decision = plan.players[name]
    who = [Line(name, "bold"), Line(decision.personality + ":" * bool(decision.plays_as))]
    if decision.plays_as:
        who.append(Line(decision.plays_as))
    does: list[Line] = []
    odds: list[Line] = []
    for attack in decision.prospects:
        is_onward = board.provinces[attack.source].owner != name
        verb = "attacking" if not does else "then" if is_onward else "and"
        does.append(Line(f"{verb} {attack.target} ({_holder(board, attack.target)})", "bold green"))
        does.append(Line(f"from {attack.source}, {_forces(attack)}"))
        odds += [Line(percent(attack.odds), _odds_style(attack.odds)), GAP]
        for collision in plan.collisions:
            if collision.province == attack.target:
                others = listing(other for other in collision.players if other != name)
                does.append(Line(f"collides with {others}", "bold red"))
                odds.append(GAP)
    if not does:
        is_final = decision.status in ("headless", "eliminated")
        does.append(Line(decision.status, "dim" if is_final else "bold yellow"))
    if not board.has_head(board.players[name]):
        kinds = [order.do for order in decision.orders]
        if rest := [counted(kinds.count(k), k) for k in ("move", "transform") if k in kinds]:
            does.append(Line(", ".join(rest), "dim"))
    return [who, does, odds, [Line(decision.reason)]]


def _forces(attack: Prospect) -> str:
    return f"{attack.attackers} against {attack.defenders}"


def _odds_style(odds: float) -> str:
    return "green" if odds >= 0.75 else "yellow" if odds >= 0.4 else "red"


def _holder(board: Board, number: int) -> str:
    owner = board.provinces[number].owner
    if owner is None:
        return "neutral"
    return f"{owner}'s home" if board.players[owner].home == number else owner


def _footnotes(board: Board, plan: Plan) -> list[str]:
    notes = []
    attackers = [name for name, decision in plan.players.items() if decision.prospects]
    if attackers:
        notes.append("Odds are by house rules, against the armies that are there now.")
    if any(attack.estimated for name in attackers for attack in plan.players[name].prospects):
        notes.append('"Then" is only after a capture, with the armies likely to survive it.')
    if any("force ratio" in decision.reason for decision in plan.players.values()):
        notes.append("A force ratio weighs armies by their effectiveness.")
    if any(board.has_head(board.players[name]) for name in attackers):
        notes.append(_ROUTINE)
    if board.turn == 1:
        notes.append("On turn 1 a robot also aims its home at missiles.")
    return [" ".join(notes)] if notes else []


def _coefficients(plan: Plan) -> Page:
    in_play = {
        decision.plays_as or decision.personality: decision.coefficients
        for decision in plan.players.values()
        if decision.coefficients and decision.status != "eliminated"
    }
    lines = [
        item(f"{name}: {unlike_average(own)}") for name, own in in_play.items() if own != AVERAGE
    ]
    return section("Coefficients that differ from Average's", lines)


def _collisions(plan: Plan) -> Page:
    lines = [
        item(
            f"{listing(players)} {'both' if len(players) == 2 else 'all'} attack {province}.", "red"
        )
        for province, players in plan.collisions
    ]
    if any(
        sum(plan.players[name].personality == CLASSIC for name in players) > 1
        for _, players in plan.collisions
    ):
        lines.append(item("Of the classic robots that fight there, at most one keeps its head."))
    return section("Collisions", lines)


def _reasoning(board: Board, decision: Decision) -> dict[str, list[str]]:
    decided = [f"{key}: {change}." for key, change in decision.other_targets.items()]
    read = []
    if decision.plays_as and decision.status != "eliminated":
        from robotturn.robots.reasons import auto_reading

        read.append(auto_reading(decision.plays_as, decision.figures))
    parts = {
        "Auto read:": read,
        "Next to its head:": [
            f"{number} ({_holder(board, number)}): {_VERDICTS[verdict]}"
            for number, verdict in decision.considered
        ],
        "Its plan:": list(decision.steps),
        "Turned down:": list(decision.turned_down),
        "Decided by:": decided,
    }
    return {title: lines for title, lines in parts.items() if lines}
