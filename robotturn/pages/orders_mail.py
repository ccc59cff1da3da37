"""`next` as a mail: each robot's orders in full, in the form in which people send theirs.
All else is a comment."""

from collections.abc import Container, Iterable, Iterator, Mapping

from robotturn.game.board import Board
from robotturn.game.decisions import Decision, Plan
from robotturn.game.words import listing, percent
from robotturn.pages.orders import (
    HEADS_AT_STAKE,
    headline,
    heads_at_stake,
    holder,
    meets,
    plays,
    remarks,
)
from robotturn.pages.reasoning import reasoning
from robotturn.render.page import GAP, Line, Page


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
        page += [GAP, *_comments(told), *_block(board, name, decision, f"  # {decision.status}")]
    return page


def orders_only_page(board: Board, plan: Plan) -> Page:
    blocks = ([GAP, *_block(board, name, decision)] for name, decision in plan.players.items())
    return [line for block in blocks for line in block][1:]


def _block(board: Board, name: str, decision: Decision, comment: str = "") -> Page:
    heading = Line(f"orders for {name}, turn {board.turn}{comment}")
    return [heading, *(Line(str(order)) for order in decision.orders), Line("end")]


def _comments(texts: Iterable[str]) -> Page:
    return [Line(f"# {text}", hang="#   ") for text in texts]


def _gist(board: Board, plan: Plan, name: str) -> str:
    decision = plan.players[name]
    targets = (
        f"{n} ({', '.join(filter(None, (holder(board, n), meets(plan, name, n))))})"
        for n in (attack.target for attack in decision.prospects)
    )
    does = f"attacks {listing(targets)}" if decision.prospects else decision.status
    return f"{name}: {does}" + ", overridden by the moderator" * decision.overridden


def _reasons(board: Board, name: str, decision: Decision) -> Iterator[str]:
    whys = decision.attack_reasons
    yield f"{name} ({plays(decision)})" + ("" if any(whys) else f": {decision.reason}")
    for attack, why in zip(decision.prospects, whys, strict=True):
        yield (
            f"Attacks {attack.target} ({holder(board, attack.target)}), {attack.attackers} against "
            f"{attack.defenders}: {percent(attack.odds)} by house rules."
        )
        if why:
            yield f"  {why}"
