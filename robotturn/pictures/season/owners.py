"""Who held each province, and when. Everyone knows who owns what as a turn starts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robotturn.game.events import Attacked, AttackedOwner, Fought
from robotturn.pictures.season.chapters import Chapter
from robotturn.referee.fog import View


class Handover(NamedTuple):
    province: int
    old: str | None
    new: str | None
    is_capture: bool  # in a battle that is known
    at: int  # the place in the turn's events of the battle that shows it, or else their number

    @property
    def passed(self) -> str:
        return f"passed from {self.old or 'neutral'} to {self.new or 'neutral'}"


def handovers(chapter: Chapter) -> Iterator[Handover]:
    """In order. An unexpected attacker or defender shows a change that was not seen."""
    owners = _owners(chapter.view)
    for at, event in enumerate(chapter.events):
        if not isinstance(event, Fought | Attacked) or event.target not in owners:
            continue
        source, number, attacker = event.source, event.target, event.player
        if owners.get(source, attacker) != attacker:
            yield Handover(source, owners[source], attacker, False, at)
            owners[source] = attacker
        defender = event.defender if isinstance(event, Fought | AttackedOwner) else owners[number]
        if defender != owners[number]:
            yield Handover(number, owners[number], defender, False, at)
        if event.captured:
            yield Handover(number, defender, attacker, True, at)
        owners[number] = attacker if event.captured else defender
    for number, owner in _owners(chapter.following).items() if chapter.following else ():
        if owners.get(number, owner) != owner:
            yield Handover(number, owners[number], owner, False, len(chapter.events))


def pasts(chapters: Sequence[Chapter]) -> dict[int, list[tuple[int, str]]]:
    """For each province, a turn and a sentence for its first owner and for every change."""
    first = chapters[0].view
    owners = _owners(first)
    found = {n: [(first.turn, f"{_held(owner)} at the start.")] for n, owner in owners.items()}
    for chapter in chapters:
        turn = chapter.view.turn
        for number, words in _between_turns(owners, chapter.view):
            found.setdefault(number, []).append((turn, words))
        owners = _owners(chapter.view)
        for change in handovers(chapter):
            is_known = change.old not in (None, change.new)
            took = f"{change.new} took it" + (f" from {change.old}." if is_known else ".")
            words = took if change.is_capture else f"It {change.passed}."
            found[change.province].append((turn, words))
            owners[change.province] = change.new
    return found


def _between_turns(owners: dict[int, str | None], view: View) -> Iterator[tuple[int, str]]:
    """What no turn tells: the map was edited, or a board is missing."""
    for number, owner in _owners(view).items():
        if number not in owners:
            yield number, f"New on the map. {_held(owner)}."
        elif owner != owners[number]:
            yield number, f"{_held(owner)} by the start of this turn."
    yield from ((number, "Gone from the map.") for number in owners if number not in view.provinces)


def _owners(view: View) -> dict[int, str | None]:
    return {number: province.owner for number, province in view.provinces.items()}


def _held(owner: str | None) -> str:
    return f"Held by {owner}" if owner else "Neutral"
