"""How one board differs from another, and what of that can hardly have happened in a turn."""

from collections.abc import Collection, Iterable, Iterator
from heapq import nlargest
from typing import Any, NamedTuple

from robotturn.game.board import Board, Player, Province, Rules
from robotturn.game.distances import distances
from robotturn.game.orders import Orders, targets
from robotturn.game.words import figure, grouped, listing

# Another referee's rules may differ a little from the board's.
_LEEWAY = 2  # times what the rules would add
_SPARE = {"armies": 5, "population": 10, "missiles": 5, "defence": 0.2}


class Change(NamedTuple):
    """`subject` is a province's number, a player's name, or None for the board itself. A `key` of
    None means that the subject has come (`new`) or gone (`old`)."""

    subject: int | str | None
    key: str | None
    old: Any
    new: Any


_PROVINCE_KEYS = [key for key in Province._fields if key not in ("number", "notes")]
_PLAYER_KEYS = [key for key in Player._fields if key not in ("name", "notes", "email", "password")]


def changes(old: Board, new: Board, with_secrets: bool = False) -> Iterator[Change]:
    player_keys = _PLAYER_KEYS + ["email", "password"] * with_secrets
    yield from _between(None, old, new, ("game", "variant", "turn", "turn_limit", "result"))
    yield from _between(None, old.rules, new.rules, Rules._fields)
    for name in {**old.players, **new.players}:
        for change in _between(name, old.players.get(name), new.players.get(name), player_keys):
            if change.key != "head" or new.has_head(new.players[name]):
                yield change
    for number in sorted({*old.provinces, *new.provinces}):
        yield from _between(
            number, old.provinces.get(number), new.provinces.get(number), _PROVINCE_KEYS
        )


def seats_taken(old: Board, new: Board) -> list[Player]:
    """The robots that were people's colours."""
    return [robot for robot in new.robots() if not old.players.get(robot.name, robot).is_robot]


def reordering(board: Board, archived: Collection[str]) -> str:
    """A sentence to add, if the board lists these players in another order than they had."""
    kept = [name for name in archived if name in board.players]
    if kept == [name for name in board.players if name in archived]:
        return ""
    return (
        ". The order of the players counts, and a tool may have sorted them: "
        f"it was {listing(kept, 'and then', most=40)}"
    )


def _between(
    subject: int | str | None, old: Any, new: Any, keys: Iterable[str]
) -> Iterator[Change]:
    if old is None or new is None:
        yield Change(subject, None, old is not None, new is not None)
    elif old != new:
        for key in keys:
            if getattr(old, key) != getattr(new, key):
                yield Change(subject, key, getattr(old, key), getattr(new, key))


def change_sentences(found: Iterable[Change]) -> list[str]:
    """A line for each player and province; those that only grew alike share one."""
    by_subject = grouped((c.subject, c) for c in found if (c.subject, c.key) != (None, "turn"))
    alike: dict[object, list[list[Change]]] = {}
    for subject, own in by_subject.items():
        _, key, old, new = own[0]
        is_step = len(own) == 1 and key in ("armies", "population", "effectiveness")
        alike.setdefault((key, new - old) if is_step else (subject,), []).append(own)
    lines = []
    for first, *others in alike.values():
        subject, key, old, new = first[0]
        if len(others) > 1:
            subjects = listing((own[0].subject for own in (first, *others)), most=len(others) + 1)
            lines.append(f"{subjects}: {key} {new - old:+}")
        else:
            lines += (
                f"{own[0].subject or 'The game'}: {', '.join(map(_told, own))}"
                for own in (first, *others)
            )
    return lines


def _told(change: Change) -> str:
    _, key, old, new = change
    if key is None:
        return "new" if new else "gone"
    return f"{key.replace('_', ' ')} {shown(key, old)} -> {shown(key, new)}"


def shown(key: str, value: Any) -> str:
    if value is None:
        return "neutral" if key == "owner" else "none"
    if isinstance(value, bool):
        return str(value).lower()
    if type(value) is tuple:
        return f"[{', '.join(map(figure, value))}]"
    return figure(value) if isinstance(value, float) else str(value)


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
                reach[owner] = set(targets(robots[owner]))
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
