"""What a player needs in order to play: how to write orders, the form, and the rules in short."""

from collections.abc import Iterator

from robotturn.game.orders import VERBS, Order
from robotturn.game.words import armies, counted, figure, listing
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


def short_rules(view: View) -> Page:
    return [
        *section("How to win", list(map(item, _winning(view)))),
        *section("The rules in short", list(map(item, _rules(view)))),
    ]


def _winning(view: View) -> Iterator[str]:
    sides = {player.side for player in view.players.values() if player.kind == "human"}
    if len(sides) > 1 and view.rules.last_side_wins:
        yield "Be the last human side that owns a province."
    else:
        yield "Be the only side left, with no robot on the board."
    if view.variant == "trinity":
        kills = counted(view.rules.kills_to_win, "player")
        yield f"Or eliminate {kills}, and more than any other side has."
    if view.turn_limit:
        has_points = any(province.victory_points for province in view.provinces.values())
        what = "victory points" if has_points else "provinces"
        yield f"Or have more {what} than any other human side after turn {view.turn_limit}."
    capitals = [p.capital for p in view.players.values() if p.side == view.side and p.capital]
    if capitals:
        yield f"A colour that loses its capital is eliminated. Guard {listing(capitals)}."


def _rules(view: View) -> Iterator[str]:
    rules = view.rules
    colours = [player.name for player in view.players.values() if player.side == view.side]
    if len(colours) > 1:
        yield f"Your side has the colours {listing(colours)}, each with its own armies and orders."
    yield (
        "All orders are played together: shots, attacks, work, transforms, growth, moves, aims. "
        "So armies that you raise or move can attack next turn."
    )
    yield (
        "An attack goes on until you or the defender has no army, and your survivors move in. Each "
        "round kills one army: higher effectiveness helps you, and defence helps the defender."
    )
    if rules.attack_strength != 1:
        yield f"Every attacker's effectiveness counts {figure(rules.attack_strength)} times."
    yield (
        f"You lose {rules.entropy} effectiveness a turn, and {rules.attack_cost} for each attack. "
        f"Neutrals have {rules.neutral_effectiveness}, and gain {armies(rules.neutral_growth)} "
        "a turn."
    )
    chance = figure(100 * rules.missile_hit_chance)
    yield f"'fire 6 from A at B' shoots at a neighbour. Each missile kills {chance}% of the time."
    yield "'move 5 from A to B' is between neighbours of one colour. 'all' will do for a number."
    yield f"A transform turns {rules.population_per_army} population into each army."
    yield "An aim sets a province's workers to missiles, defence or effectiveness."
    yield "An order that starts 'if captured,' counts only if you took its province this turn."
    if view.protected:
        yield f"Nobody may attack or fire at a home until turn {rules.headhunting_turns + 1}."
    if any(player.classic for player in view.players.values()):
        yield (
            "A classic robot attacks once a turn, from its head (the province that it last took), "
            "at its lowest-numbered human or neutral neighbour. Beat that attack, or take the "
            "head, and it never attacks again."
        )
    yield "You see the armies next to your provinces, and only the owners of the rest."
