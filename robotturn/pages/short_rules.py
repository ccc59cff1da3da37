"""The rules in a first report, with this game's figures."""

from collections.abc import Iterator

from robotturn.game.words import armies, counted, figure, listing
from robotturn.referee.fog import View
from robotturn.render.page import Page, item, section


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
        "An attack goes on until one side has no army, and your survivors move in. Each round "
        "kills one army: higher effectiveness helps you, and defence helps the defender."
    )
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
            "A classic robot attacks once a turn, from the province that it last took, at its "
            "lowest-numbered human or neutral neighbour. Beat it once, and it never attacks again."
        )
    yield "You see the armies next to your provinces, and only the owners of the rest."
