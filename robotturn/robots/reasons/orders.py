"""Puts the reasons beside a personality's orders."""

from collections.abc import Iterable, Sequence

from robotturn.game.causes import Explanation, Factor
from robotturn.game.decisions import HOLDS, Decision, Reasons
from robotturn.game.words import sentence
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.reasons.attacks import why_attacked
from robotturn.robots.reasons.moves import why_moved
from robotturn.robots.reasons.refusals import nearest_misses, why_holds, why_not

_NEAREST_MISSES = 3


def with_reasons(
    decision: Decision, choice: Choice, reasons: Reasons, real: Sequence[int]
) -> Decision:
    orders, targets = list(enumerate(decision.orders)), targets_of(choice.chosen)
    made = dict(zip(targets, (i for i, order in orders if order.do == "attack"), strict=False))
    asked = [n for n in targets if reasons > Reasons.CHANGES or n not in real]
    told = {target: why_attacked(choice, target) for target in asked}
    whys = {made[target]: sentence(attack.gist) for target, attack in told.items()}
    decision = decision._replace(dropped=_dropped(choice, real, told.values()))
    if reasons == Reasons.CHANGES:
        return decision._replace(reason="", whys=whys)
    moves = [index for index, order in orders if order.do == "move"]
    if reasons >= Reasons.TABLE and moves and not choice.stance.has_head:
        largest = max(moves, key=lambda index: decision.orders[index].amount)
        whys[largest] = sentence(why_moved(choice, moves.index(largest)))
    if first := next(iter(told.values()), None):
        other = f", not {first.compared_with}" if first.compared_with else ""
        reason = f"Attacks {first.province}{other}: {first.gist}."
    else:
        reason = f"{HOLDS}{why_holds(choice).gist}."
    decision = decision._replace(reason=reason + decision.reason, whys=whys)
    if reasons < Reasons.FULL:
        return decision
    missed = nearest_misses(choice)[:_NEAREST_MISSES]
    return decision._replace(
        turned_down=tuple(f"{n}: {why_not(choice, n).causes[0].text}." for n in missed)
    )


def _dropped(choice: Choice, real: Sequence[int], told: Iterable[Explanation]) -> dict[int, str]:
    """Less those that lost to an attack whose reason says so, and those that lay beyond another."""
    settled = {*targets_of(choice.chosen), *(attack.compared_with for attack in told)}
    provinces = choice.facts.provinces
    found = {n: why_not(choice, n) for n in real if n in provinces and n not in settled}
    has_cause = {n: why.causes[0].factor != Factor.OUT_OF_REACH for n, why in found.items()}
    return {n: sentence(why.gist) for n, why in found.items() if has_cause[n] or n == real[0]}
