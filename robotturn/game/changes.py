"""How one board differs from another."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from robotturn.game.board import Board, Player, Province, Rules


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
    for key in ("game", "variant", "turn", "turn_limit", "result"):
        if getattr(old, key) != getattr(new, key):
            yield Change(None, key, getattr(old, key), getattr(new, key))
    for key, *values in zip(Rules._fields, old.rules, new.rules, strict=True):
        if values[0] != values[1]:
            yield Change(None, key, *values)
    for name in {**old.players, **new.players}:
        for change in _between(name, old.players.get(name), new.players.get(name), player_keys):
            if change.key != "head" or new.has_head(new.players[name]):
                yield change
    for number in sorted({*old.provinces, *new.provinces}):
        yield from _between(
            number, old.provinces.get(number), new.provinces.get(number), _PROVINCE_KEYS
        )


def _between(subject: int | str, old: Any, new: Any, keys: list[str]) -> Iterator[Change]:
    if old is None or new is None:
        yield Change(subject, None, old is not None, new is not None)
    elif old != new:
        for key in keys:
            if getattr(old, key) != getattr(new, key):
                yield Change(subject, key, getattr(old, key), getattr(new, key))
