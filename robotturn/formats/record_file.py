"""The record: everyone's orders for one turn, and what came of them."""

from collections.abc import Iterable, Mapping
from dataclasses import MISSING, Field
from functools import cache
from typing import Any, NamedTuple

from robotturn.formats import fields
from robotturn.formats.fields import as_is, count, text
from robotturn.formats.orders_file import HEADER_SCHEMA, header, order_content, read_orders
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.checker import Checker, Path, Schema
from robotturn.formats.yaml.load import load
from robotturn.game.board import MAX_SEED, Board
from robotturn.game.digest import digest
from robotturn.game.events import RECORDED, Event, Outcome
from robotturn.game.orders import Order


def _name(value: Any) -> str | None:
    # The writer quotes a player called null, so a bare one is nobody.
    return None if value == "null" and type(value) is str else text(value)


def _odds(value: Any) -> float:
    fields.decimal(0, 1)(value)
    return float(value.replace(",", "."))


_READERS: dict[object, fields.Reader] = {
    str: text,
    str | None: _name,
    int: count,
    int | None: count,
    bool: fields.flag,
    float | None: _odds,
}
_EVENTS = {event.kind: event for event in RECORDED}
_kind = fields.choice(_EVENTS)
_SCHEMA = {
    **HEADER_SCHEMA,
    "kind": fields.choice(["record"]),
    "next_board": text,
    "seed": fields.whole(0, MAX_SEED),
    **dict.fromkeys(("order_of_play", "orders", "events", "results"), as_is),
}
_REQUIRED = ("turn", "board", "next_board", "order_of_play", "orders", "events")


class Record(NamedTuple):
    turn: int
    board: str
    next_board: str
    order_of_play: tuple[str, ...]
    orders: Mapping[str, tuple[Order, ...]]
    events: tuple[Event, ...]
    results: Any = None  # as written, if the turn was entered with `advance`
    seed: int = 0  # drawn for this turn, as its board had none

    def orders_of(self, players: Iterable[str]) -> dict[str, tuple[Order, ...]]:
        return {name: self.orders.get(name, ()) for name in players}

    @property
    def is_repeatable(self) -> bool:
        """Results with no version were entered by other rules: only digests can check them."""
        return self.results is None or fields.lookup(self.results, "version") is not None


def record_content(board: Board, outcome: Outcome) -> dict[str, Any]:
    return {
        **header("record", board),
        "next_board": digest(outcome.board),
        **({"seed": outcome.board.seed} if outcome.board.seed != board.seed else {}),
        "order_of_play": list(outcome.order_of_play),
        "orders": {name: list(map(order_content, given)) for name, given in outcome.orders.items()},
        "events": list(map(event_content, outcome.events)),
    }


def event_content(event: Event) -> dict[str, Any]:
    return {"event": event.kind, **event.details}


def read_record(path: str) -> Record:
    return parse_record(read_regular(path), path)


def parse_record(data: bytes, path: str) -> Record:
    checker = Checker(load(data, path))
    top = checker.top(_SCHEMA, "a record", _REQUIRED)
    order_of_play = tuple(
        checker.read(name, where, "order_of_play", text)
        for name, where in _items(checker, top, "order_of_play")
    )
    orders = {
        str(name): read_orders(checker, given, where, str(name))
        for name, given, where in checker.entries(top.get("orders", ""), "orders", "name")
    }
    events = [_event(checker, entry, where) for entry, where in _items(checker, top, "events")]
    checker.finish()
    return Record(
        top["turn"],
        top["board"],
        top["next_board"],
        order_of_play,
        orders,
        tuple(filter(None, events)),
        top.get("results"),
        top.get("seed", 0),
    )


def has_same_results(record: Record | None, data: bytes) -> bool:
    """Whether a new record says the same. Its results may have been typed in other words."""

    def gist(each: Record) -> Record:
        keys = each.results if isinstance(each.results, dict) else {}
        results = {key: value for key, value in keys.items() if key not in ("typed", "version")}
        return each._replace(events=(), results=results)

    return record is not None and gist(record) == gist(parse_record(data, ""))


def _items(checker: Checker, top: dict[str, Any], key: str) -> list[tuple[Any, Path]]:
    node = top.get(key, [])
    if isinstance(node, list):
        return [(item, (key, index)) for index, item in enumerate(node)]
    checker.fault((key,), f"{key} must be a list, not {fields.shown(node)}")
    return []


def _event(checker: Checker, entry: Any, path: Path) -> Event | None:
    typed = fields.lookup(entry, "event") or ""
    if (kind := checker.read(typed, (*path, "event"), "", _kind)) is None:
        return None
    keys, schema, required = _layout(kind)
    found = checker.fields(entry, path, schema, kind, required)
    return _EVENTS[kind](**{f.name: found.get(key, f.default) for key, f in keys.items()})


@cache
def _layout(kind: str) -> tuple[dict[str, Field[Any]], Schema, tuple[str, ...]]:
    """An event's fields by key, their readers, and the keys that it must have."""
    keys = _EVENTS[kind].keyed_fields()
    schema = {"event": as_is} | {key: _READERS[field.type] for key, field in keys.items()}
    return keys, schema, tuple(key for key, field in keys.items() if field.default is MISSING)
