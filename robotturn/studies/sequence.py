"""Puts replayed turns in order, and sets each beside the boards before and after it."""

import os
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from robotturn.archive.game import Game, Turn, if_readable
from robotturn.archive.kept_boards import Label, Labels, games_among
from robotturn.game.words import from_to, listing
from robotturn.studies.findings import STATUSES, amendment
from robotturn.studies.replayed import Replayed


def in_sequence(labels: Sequence[Label], turns: Sequence[Replayed]) -> Iterator[Replayed]:
    """In each folder: game by game and turn by turn, and then the files whose turn is unknown.
    `labels` are in order of path, and include the boards that were not replayed."""
    by_label = {turn.label: turn for turn in turns}
    digests = {turn.label.file: turn.digest for turn in turns}
    for _, run in groupby(labels, key=lambda label: label.files.folder):
        places = {label: place for place, label in enumerate(run)}
        for game in sorted(games_among(places), key=lambda game: places[game[min(game)][0]]):
            numbers = list(game)
            for number, later in zip(numbers, [*numbers[1:], None], strict=True):
                for turn in filter(None, map(by_label.get, game[number])):
                    yield _beside_the_rest(_followed(turn, digests), game, later)
        yield from (by_label[label] for label in places if not label.turn and label in by_label)


def _beside_the_rest(turn: Replayed, game: Labels, later: int | None) -> Replayed:
    label, number = turn.label, turn.label.turn
    if (first := game[number][0]) != label:
        told = f"a second board of turn {number}, beside {os.path.basename(first.file)}"
        return turn._replace(warnings=(*turn.warnings, told), is_second=True)
    warnings = list(turn.warnings)
    if number - 1 in game:
        warnings += _stale_heads(game[number - 1][0], label, turn.targets)
    if later == number + 1:
        warnings += _other_captures(label, game[later][0], turn.targets)
    elif later:
        warnings.append(f"no board was found for turn {from_to(range(number + 1, later))}")
    return turn._replace(warnings=tuple(warnings))


def _taken(before: Label, after: Label) -> dict[str, set[int]]:
    """By robot. With a record, the turn has been checked in full."""
    had = {} if before.files.record else {robot.name: robot.provinces for robot in before.robots}
    return {r.name: set(r.provinces).difference(had[r.name]) for r in after.robots if r.name in had}


def _stale_heads(before: Label, label: Label, asked: Mapping[str, object]) -> Iterator[str]:
    taken = _taken(before, label)
    for name, head, _ in label.robots:
        last = taken.get(name, set())
        if name in asked and head and len(last) == 1 and head not in last:
            yield f"{name} took {min(last)} last turn, so that should be its head, not {head}"


def _other_captures(
    label: Label, after: Label, targets: Mapping[str, Sequence[int]]
) -> Iterator[str]:
    for name, taken in _taken(label, after).items():
        if name in targets and (others := sorted(taken.difference(targets[name]))):
            held = f"on the next board {name} holds {listing(others)}"
            yield f"{held}, which these orders do not attack"


def _followed(turn: Replayed, digests: Mapping[str, str | None]) -> Replayed:
    """Whether the next board is the one that the turn led to. Most have been read already."""
    files, number = turn.label.files, turn.label.turn
    if not turn.leads_to or STATUSES[turn.status]:
        return turn
    game = Game.of(files.file, number)
    after = game.turn(number + 1)
    path = after.files.board or ""
    following = digests[path] if path in digests else if_readable(lambda: after.digest)
    if following in (None, turn.leads_to):
        return turn
    told = filter(None, (turn.trouble, amendment(Turn(game, number, files), path)))
    return turn._replace(status="amended", trouble="\n".join(told))
