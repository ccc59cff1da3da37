"""Whether a capture surrounds an enemy province, or cuts some off."""

from collections.abc import Mapping

from robotturn.robots.planner.facts import PlayerFacts
from robotturn.robots.planner.weights import Weights

Owners = Mapping[int, str | None]


def closure(
    facts: PlayerFacts, owner: Owners, number: int, after: tuple[int, ...], w: Weights
) -> float:
    """1 if taking `number`, after those others, closes a ring; less if it only narrows one."""
    around, best = facts.board_facts.around, 0.0
    gone = {number, *after}
    for enemy in around[number]:
        if owner[enemy] in facts.enemies and enemy not in gone:
            ways = ways_out(facts, owner, enemy, gone)
            if not ways or cut_off(around, owner, enemy, number, gone, w.ring_search):
                return 1.0
            best = max(best, w.ring_begun / ways)
    return best


def ways_out(facts: PlayerFacts, owner: Owners, enemy: int, gone: set[int]) -> int:
    return sum(
        owner[n] not in facts.friends for n in facts.board_facts.around[enemy] if n not in gone
    )


def cut_off(
    around: Mapping[int, tuple[int, ...]],
    owner: Owners,
    enemy: int,
    link: int,
    gone: set[int],
    most: int,
) -> list[int]:
    """The group that `enemy` is then in, if it is small, and apart from others that `link` joined
    it to."""
    name = owner[enemy]
    if owner[link] != name:
        return []
    others = {n for n in around[link] if owner[n] == name and n != enemy} - gone
    group = [enemy]
    for member in group:
        if not others or len(group) > most:
            return []
        for other in around[member]:
            if owner[other] == name and other not in gone and other not in group:
                group.append(other)
                others.discard(other)
    return group if others else []
