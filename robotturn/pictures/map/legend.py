"""The key to a map. Each sample is drawn round (0, 0)."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from robotturn.pictures.map import arrows
from robotturn.pictures.map.labels import WEIGHTS, Spelling, badge, shortened
from robotturn.pictures.map.shapes import (
    INK,
    NEUTRAL,
    SEA,
    SIGNS,
    Part,
    Shape,
    box_round,
    line,
    rectangle,
)
from robotturn.referee.fog import View

_MOST_PLAYERS = 40
_SIZE, _ROW, _LONGEST_NAME = 19, 38, 260
_LINE = (-20, 0), (20, 0)


class LegendEntry(NamedTuple):
    sample: Sequence[Part]
    words: str


def swatch(colour: str, is_robot: bool = False) -> Shape:
    return rectangle("", (-16, -11, 16, 11), colour, INK)._replace(is_hatched=is_robot)


def players(
    view: View, colours: Mapping[str, str], marks: Mapping[str, str], spell: Spelling
) -> Iterator[LegendEntry]:
    for name, player in list(view.players.items())[:_MOST_PLAYERS]:
        notes = [marks[name]] * (marks[name] != spell(name))
        notes += ["robot"] * (player.kind == "robot") + ["eliminated"] * player.eliminated
        words = shortened(spell(name), _SIZE, _LONGEST_NAME)
        sample = swatch(colours[name], player.kind == "robot")
        yield LegendEntry([sample], f"{words} ({', '.join(notes)})" if notes else words)


def symbols(used: Container[str]) -> Iterator[LegendEntry]:
    """For the kinds of part that the map has."""
    yield LegendEntry([swatch(NEUTRAL)], "neutral")
    weights = zip(WEIGHTS[::2], (0, 27, 74), strict=True)
    badges = [part.moved(x, 0) for weight, x in weights for part in badge(weight.least)]
    yield LegendEntry(badges, "armies (no badge: none)")
    samples: dict[str, Sequence[Part]] = {
        "armies not known": badge(None),
        "home": [SIGNS["home"]],
        "robot's head": [SIGNS["head"]],
        "objective": [SIGNS["objective"]],
        "good ground": [SIGNS["ground"]],
        "collision": [SIGNS["collision"]],
        "water: no border": [swatch(NEUTRAL), Shape("", ((-3, 6), (3, -6)), "", SEA, 9)],
        "border": arrows.link(_LINE),
        "one-way border": arrows.one_way(_LINE),
        "robot's order to attack": [arrows.arrow("attack", _LINE)],
        "and then, if it captures": [arrows.arrow("follow-up", _LINE)],
        "captured": [arrows.arrow("captured", _LINE)],
        "repulsed": [arrows.arrow("repulsed", _LINE)],
        "attackers v defenders, where there is room": arrows.tag("9 v 5"),
    }
    for words, sample in samples.items():
        if all(part.kind in used for part in sample if part.kind):
            yield LegendEntry(sample, words)


def laid_out(
    entries: Sequence[LegendEntry], left: float, top: float, right: float
) -> Iterator[Part]:
    """In rows, as far down as they need."""
    x, y = left, top + _ROW / 2
    for sample, words in entries:
        start, _, end, _ = box_round(sample)
        text = line("legend", (0, _SIZE * 0.35), words, _SIZE)
        width = end - start + 8 + text.width
        if x > left and x + width > right:
            x, y = left, y + _ROW
        yield from (part._replace(kind="legend").moved(x - start, y) for part in sample)
        yield text.moved(x + width - text.width / 2, y)
        x += width + 24
