"""What can hardly have happened between two turns' boards, and so is probably a slip."""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from robotturn.game.board import Board, Province
from robotturn.game.distances import distances
from robotturn.game.orders import Orders
from robotturn.game.words import figure, listing

# Another referee's rules may differ a little from the board's.
_LEEWAY = 2  # times what the rules would add
_SPARE = {"armies": 5, "population": 10, "missiles": 5, "defence": 0.2}


class Slip(NamedTuple):
    province: int
    key: str
    message: str


def slips(old: Board, new: Board, robots: Orders) -> Iterator[Slip]:
    """`robots` are last turn's orders, as far as they are known."""
    pairs = [(old.provinces[n], p) for n, p in new.provinces.items() if n in old.provinces]
    held, borders = old.holdings(), old.borders()
    reach: dict[str, set[int]] = {}
    for before, after in pairs:
        if before == after:
            continue
        number, owner = after.number, after.owner
        if before.neighbours != after.neighbours:
            yield Slip(number, "neighbours", _border_change(before, after))
        if owner and owner != before.owner and owner in old.players:
            if owner in robots:
                reach[owner] = {order.to for order in robots[owner] if order.do == "attack"}
            elif owner not in reach:
                most = 1 if old.has_head(old.players[owner]) else old.rules.max_attacks
                reach[owner] = set(distances(borders, held.get(owner, ()), most))
            if number not in reach[owner]:
                how = "did not attack" if owner in robots else "could not reach"
                yield Slip(number, "owner", f"{owner} owns it, but {how} it last turn")
        elif before.owner and not owner and old.players[before.owner].capital is None:
            yield Slip(number, "owner", f"it was {before.owner}'s last turn, and is neutral now")
        yield from _jumps(old, before, after)
    yield from _from_nowhere(old, new, pairs)


def _border_change(before: Province, after: Province) -> str:
    was, now = set(before.neighbours), set(after.neighbours)
    parts = {"lost": sorted(was - now), "gained": sorted(now - was)}
    told = listing(f"{verb} its border with {listing(ns)}" for verb, ns in parts.items() if ns)
    return f"it has {told.replace('gained its', 'gained a')} since last turn"


def _jumps(old: Board, before: Province, after: Province) -> Iterator[Slip]:
    rules = old.rules
    gains = {
        "population": before.population * rules.population_growth + rules.population_regrowth,
        "missiles": before.workers // rules.workers_per_missile,
        "defence": before.workers * rules.defence_per_worker,
    }
    if after.owner is None and before.owner is None:
        gains["armies"] = rules.neutral_growth
    for key in (*gains, "workers", "victory_points"):
        was, now = getattr(before, key), getattr(after, key)
        if now > was + _LEEWAY * gains[key] + _SPARE[key] if key in gains else now != was:
            yield Slip(
                after.number, key, f"{key} went from {figure(was)} to {figure(now)} in one turn"
            )


def _from_nowhere(old: Board, new: Board, pairs: list[tuple[Province, Province]]) -> Iterator[Slip]:
    """A player with more armies than it had and could raise."""
    rules = old.rules
    has_people = any(before.population for before, _ in pairs)
    had = {
        name: sum(old.provinces[n].armies for n in held) for name, held in old.holdings().items()
    }
    for name, held in new.holdings().items():
        now = [(old.provinces[n], new.provinces[n]) for n in held if n in old.provinces]
        if name not in had or not now:
            continue
        people = (
            [p.population for p, _ in now]
            if has_people
            else [rules.max_population] * rules.max_transforms
        )
        most = had[name] + sum(nlargest(rules.max_transforms, people)) // rules.population_per_army
        if (total := sum(after.armies for _, after in now)) > most + _SPARE["armies"]:
            before, after = max(now, key=lambda pair: pair[1].armies - pair[0].armies)
            message = (
                f"{after.armies} armies give {name} {total} in all, but it could have only {most}"
            )
            yield Slip(after.number, "armies", message)
