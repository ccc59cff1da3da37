"""How one board differs from another."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from robotturn.game.board import Board, Player, Province, Rules
from robotturn.game.words import figure, grouped, listing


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
