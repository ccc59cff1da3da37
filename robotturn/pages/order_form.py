"""The end of a report or reminder: how to write orders, and the form."""

from collections.abc import Iterator

from robotturn.game.orders import VERBS, Order
from robotturn.game.words import counted, listing
from robotturn.mail.form import INVITATION, PLACEHOLDER, heading
from robotturn.referee.fog import SeenProvince, View
from robotturn.render.page import FORM, GAP, Line, Page, item, section

_IN_A_HOSTED_GAME = (
    "You may also write 'tell NAME: ...', 'tell all: ...', 'draw' or 'wait'; and 'help' for the "
    "rules. A reply to any of this turn's mails will do."
)


def order_form(view: View, is_hosted: bool = False) -> Page:
    limits = listing(counted(v.limit(view.rules), kind) for kind, v in VERBS.items() if v.limit)
    advice = (
        f"{INVITATION}, an order a line, or 'hold' to do nothing. Each colour has {limits}, and "
        "any number of aims. More are spares: each takes the place of one that is void. New "
        "orders replace all the old. For example:"
    )
    parts = [Line(advice), *(item(str(order)) for order in examples(view))]
    parts += [Line(_IN_A_HOSTED_GAME)] * is_hosted
    form = (
        heading(view.side or "", view.turn, view.game, view.password),
        f"# {PLACEHOLDER}",
        "end",
    )
    return section("Your orders", [*parts, GAP, *(Line(text, FORM) for text in form)])


def examples(view: View) -> Iterator[Order]:
    """One of each kind that the side could give."""
    own = sorted(filter(view.is_own, view.provinces.values()), key=lambda p: -(p.armies or 0))
    borders = [(p, view.provinces[n]) for p in own for n in _weakest_first(view, p)]
    fronts = [(p, q) for p, q in borders if not view.is_own(q) and q.number not in view.protected]
    rules = view.rules
    for source, target in [pair for pair in fronts if pair[0].missiles][: rules.max_fires][:1]:
        yield Order("fire", source.number, target.number, source.missiles or 0)
    for source, target in [pair for pair in fronts if pair[0].armies][: rules.max_attacks][:1]:
        yield Order("attack", source.number, target.number, _half(source))
        yield Order("aim", target.number, at="defence", if_captured=True)
    peopled = [p for p in own if (p.population or 0) >= rules.population_per_army]
    for source in peopled[: rules.max_transforms][:1]:
        raised = max(1, (source.population or 0) // rules.population_per_army // 2)
        yield Order("transform", source.number, amount=raised * rules.population_per_army)
    inner = [(p, q) for p, q in borders if p.owner == q.owner and (p.armies or 0) > 1]
    for source, target in inner[: rules.max_moves][:1]:
        yield Order("move", source.number, target.number, _half(source))
    for source in own[:1]:
        yield Order("aim", source.number, at="missiles")


def _weakest_first(view: View, province: SeenProvince) -> list[int]:
    return sorted(province.neighbours, key=lambda number: view.provinces[number].armies or 0)


def _half(province: SeenProvince) -> int:
    return max(1, (province.armies or 0) // 2)
