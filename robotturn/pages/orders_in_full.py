"""`next` in full: as a mail, with each robot's orders in the form in which people send theirs, and
for --why, with the nearest misses and the coefficients."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from robotturn.game.board import Board
from robotturn.game.decisions import Decision, Plan
from robotturn.game.odds import surprise
from robotturn.game.words import listing, percent
from robotturn.pages.orders import (
    HEADS_AT_STAKE,
    headline,
    heads_at_stake,
    holder,
    meets,
    moves,
    plays,
    remarks,
    table_page,
)
from robotturn.pages.personalities import unlike_average
from robotturn.render.page import GAP, UNBROKEN, Line, Page, item, section

_VERDICTS = {
    "chosen": "chosen",
    "own": "its own",
    "protected": "a protected home",
    "robot": "a robot's, avoided as there is a human or neutral one",
    "higher": "a higher number",
    "passed": "passed over",
}
_ROUTINE = (
    "On a capture, a robot with a head transforms 48 population twice, moves 5 armies back and "
    "aims the province at missiles."
)


def text_page(
    board: Board, plan: Plan, why: Container[str], real: Mapping[str, Decision] | None = None
) -> Page:
    summary = [headline(board, plan, real is not None)]
    summary += [_gist(board, plan, name) for name in plan.players]
    page = _comments([*summary, HEADS_AT_STAKE] if heads_at_stake(plan) else summary)
    for name, decision in plan.players.items():
        told = [*_reasons(board, name, decision)]
        told += [line.text for line in remarks(decision, (real or {}).get(name))]
        if name in why:
            for title, lines in reasoning(board, decision).items():
                told += [title, *(f"- {line}" for line in lines)]
        heading = f"orders for {name}, turn {board.turn}  # {decision.status}"
        page += [GAP, *_comments(told), *map(Line, (heading, *map(str, decision.orders), "end"))]
    return page


def orders_only_page(board: Board, plan: Plan) -> Page:
    from robotturn.formats.wording import worded

    blocks = filter(None, (worded(board, name, each) for name, each in plan.players.items()))
    lines = [line for block in blocks for line in ("", *block)]
    return [Line(line, UNBROKEN) for line in lines[1:]]


def override_page(board: Board, plan: Plan, name: str) -> Page:
    orders = section(f"{name}'s orders", _listed(plan.players[name]))
    return table_page(board, plan, only=[name]) + orders


def _listed(decision: Decision) -> Page:
    return [item(str(order)) for order in decision.orders or ["no orders"]]


def _comments(texts: Iterable[str]) -> Page:
    return [Line(f"# {text}", hang="#   ") for text in texts]


def _gist(board: Board, plan: Plan, name: str) -> str:
    decision = plan.players[name]
    targets = (
        f"#{n} ({', '.join(filter(None, (holder(board, n), meets(plan, name, n))))})"
        for n in (attack.target for attack in decision.prospects)
    )
    does = f"attacks {listing(targets)}" if decision.prospects else decision.status
    return f"{name}: {does}" + ", overridden by the moderator" * decision.overridden


def _reasons(board: Board, name: str, decision: Decision) -> Iterator[str]:
    sole = decision.sole_reason
    yield f"{name} ({plays(decision)})" + (f", {decision.status}: {sole}" if sole else "")
    for attack, why in zip(decision.prospects, decision.reasons_once, strict=True):
        cause = surprise(board, board.players[name], attack)
        forces = f"{attack.attackers} against {attack.defenders}" + f" ({cause})" * bool(cause)
        place = f"#{attack.target} ({holder(board, attack.target)})"
        yield f"Attacks {place}, {forces}: {percent(attack.odds)} by house rules."
        if why:
            yield f"  {why}"


def reasoning_page(board: Board, plan: Plan, names: Sequence[str]) -> Page:
    page: Page = []
    for name in dict.fromkeys(names):
        decision = plan.players[name]
        page += section(f"{name} ({plays(decision)}): {decision.status}", _listed(decision))
        for title, lines in reasoning(board, decision).items():
            page += [item(title, "bold"), *(Line(f"    {s}", hang="      ") for s in lines)]
    return page + section("Reading the table", [item(note) for note in _footnotes(board, plan)])


def reasoning(board: Board, decision: Decision) -> dict[str, list[str]]:
    own = decision.coefficients
    unusual = unlike_average(own) if own and decision.status != "eliminated" else ""
    parts = {
        "Next to its head:": [
            f"#{number} ({holder(board, number)}): {_VERDICTS[verdict]}"
            for number, verdict in decision.considered
        ],
        "Each attack, with all its causes:": list(decision.weighed),
        "Its largest move:": moves(decision),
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
