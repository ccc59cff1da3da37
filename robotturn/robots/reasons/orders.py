"""Puts the reasons beside a personality's orders."""

from collections.abc import Collection, Sequence

from robotturn.game.causes import Explanation, Factor
from robotturn.game.decisions import HOLDS, Decision, Reasons
from robotturn.game.orders import Order, relay
from robotturn.game.words import armies, fitted, sentence
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.reasons.attacks import lines, turning_on_robots, why_attacked
from robotturn.robots.reasons.moves import why_moved
from robotturn.robots.reasons.refusals import nearest_misses, sparing, why_holds, why_not

_NEAREST_MISSES = 3


def with_reasons(
    decision: Decision, choice: Choice, reasons: Reasons, real: Sequence[int]
) -> Decision:
    orders, targets = decision.orders, targets_of(choice.chosen)
    places = {order.to: place for place, order in enumerate(orders) if order.do == "attack"}
    asked = [n for n in targets if reasons > Reasons.CHANGES or n not in real]
    told = {n: why for n, why in (lines(choice) if asked else {}).items() if n in asked}
    whys = {places[target]: sentence(why) for target, why in told.items()}
    decision = decision._replace(dropped=_dropped(choice, real, told.values()))
    if reasons == Reasons.CHANGES:
        return decision._replace(reason="", whys=whys)
    moves = [place for place, order in enumerate(orders) if order.do == "move"]
    largest = max(moves, key=lambda place: orders[place].amount, default=None)
    if reasons >= Reasons.TABLE and largest is not None and not choice.stance.has_head:
        whys[largest] = sentence(why_moved(choice, moves.index(largest)))
    if targets:
        reason, rule = f"Attacks #{targets[0]}: {told[targets[0]]}.", turning_on_robots(choice)
    else:
        why = why_holds(choice)
        reason, rule = f"{HOLDS}{_with_its_march(why, orders, largest)}.", sparing(choice, why)
    aside = " ".join(filter(None, (rule and sentence(rule), decision.aside)))
    decision = decision._replace(reason=f"{reason} {aside}".strip(), aside=aside or None, whys=whys)
    if reasons < Reasons.FULL:
        return decision
    missed = nearest_misses(choice)[:_NEAREST_MISSES]
    return decision._replace(
        weighed=tuple(_in_full(why_attacked(choice, target)) for target in targets),
        turned_down=tuple(f"#{n}: {why_not(choice, n).gist}." for n in missed),
    )


def _with_its_march(why: Explanation, orders: Sequence[Order], largest: int | None) -> str:
    if why.causes[0].factor is not Factor.OUT_OF_REACH or largest is None:
        return why.gist
    legs = [orders[place] for place in relay(orders, largest)]
    march = f"{armies(legs[0].amount)} from #{legs[0].province} to #{legs[-1].to}"
    return fitted(why.gist, f"it moves {march}")


def _in_full(why: Explanation) -> str:
    other = f", not #{why.compared_with}" if why.compared_with else ""
    return f"#{why.province}{other}: {'; '.join(cause.text for cause in why.causes)}."


def _dropped(choice: Choice, real: Sequence[int], said: Collection[str]) -> dict[int, str]:
    """Less those that lost to an attack whose reason says so, and those that lay beyond another."""
    made = targets_of(choice.chosen)
    asked = (why_not(choice, n) for n in real if n in choice.facts.provinces and n not in made)
    found = {why.province or 0: why for why in asked if why.gist not in said}
    has_cause = {n: why.causes[0].factor != Factor.OUT_OF_REACH for n, why in found.items()}
    return {n: sentence(why.gist) for n, why in found.items() if has_cause[n] or n == real[0]}
