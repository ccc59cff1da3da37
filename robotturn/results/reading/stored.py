"""The `results` key of a record, for a turn that was entered with `advance`."""

from collections.abc import Mapping, Sequence
from typing import Any

from robotturn.formats import fields
from robotturn.formats.yaml.write import Inline
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders
from robotturn.game.words import figure
from robotturn.results.reading.corrections import Corrections
from robotturn.results.values import Battle, HumanOrder, Results, Shot, Step

_VERSION = 2
# The record's keys, and the fields that go by other names.
_BATTLE = ("player", "result", "to", "left", "from", "armies", "back")
_SHOT = ("player", "from", "to", "missiles", "hits")
_RENAMED = {"result": "ending", "to": "target", "from": "source"}


def results_content(results: Results, is_repeatable: bool = True) -> dict[str, Any]:
    content: dict[str, Any] = {"spreadsheet": results.is_position}
    if results.shots:
        content["shots"] = [_fight(shot, _SHOT) for shot in results.shots]
    content["battles"] = [_fight(battle, _BATTLE) for battle in results.battles]
    content["provinces"] = {number: _written(keys) for number, keys in results.provinces.items()}
    content["players"] = {name: _written(keys) for name, keys in results.players.items()}
    # What follows is not compared when a turn is entered twice.
    content["typed"] = dict(enumerate(results.typed, 1))
    return {**content, "version": _VERSION} if is_repeatable else content


def read_results(node: Any, board: Board, orders: Orders, file: str) -> Results:
    """`orders` are the record's. Raises Refused."""
    known = Corrections(board)
    readers: dict[str, fields.Reader] = {
        **dict.fromkeys(("to", "from"), known.province),
        **dict.fromkeys(("left", "armies", "back", "missiles", "hits"), fields.count),
        "player": known.player,
        "result": fields.choice(("took", "failed", "not-made")),
    }

    def fight(keys: Any) -> dict[str, Any]:
        return {_RENAMED.get(key, key): readers[key](typed) for key, typed in keys.items()}

    def corrected(subject: Any, keys: Any) -> dict[str, Any]:
        return {key: known.value(subject, key, typed) for key, typed in keys.items()}

    try:
        fields.whole(1, _VERSION)(node.get("version", "1"))
        shots = [Shot(**fight(keys)) for keys in node.get("shots", ())]
        battles = [Battle(**fight(keys)) for keys in node["battles"]]
        return Results(
            [s._replace(place=Fault("", file, excerpt=str(s))) for s in shots],
            [b._replace(place=Fault("", file, excerpt=str(b))) for b in battles],
            _humans_orders(board, orders),
            {(n := known.province(t)): corrected(n, keys) for t, keys in node["provinces"].items()},
            {(p := known.player(t)): corrected(p, keys) for t, keys in node["players"].items()},
            fields.flag(node["spreadsheet"]),
            list(map(str, node.get("typed", {}).values())),
        )
    except (fields.InvalidValue, KeyError, TypeError, AttributeError) as error:
        raise Refused(
            Fault(f"its results do not fit the board, or are damaged: {error}", file)
        ) from None


def _humans_orders(board: Board, orders: Orders) -> list[HumanOrder]:
    humans = (name for name, player in board.players.items() if not player.is_robot)
    given = (HumanOrder(name, order) for name in humans for order in orders.get(name, ()))
    return [each for each in given if each.order.do not in ("attack", "fire")]


def _fight(fight: Battle | Shot, keys: Sequence[str]) -> dict[str, Any]:
    values = {key: getattr(fight, _RENAMED.get(key, key)) for key in keys}
    return {key: value for key, value in values.items() if value is not None}


def _written(keys: Mapping[str, Any]) -> Inline:
    written = Inline(keys)
    for key, value in keys.items():
        if isinstance(value, Step):
            written[key] = f"{'-' if value.by < 0 else '+'}{figure(abs(value.by))}"
        elif value is None and key != "name":
            written[key] = "none"
    return written
