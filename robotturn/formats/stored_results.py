"""The `results` key of a record, for a turn that was entered with `advance`."""

from collections.abc import Mapping
from typing import Any

from robotturn.formats import fields
from robotturn.formats.board.corrections import Corrections
from robotturn.formats.yaml.write import Inline
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders
from robotturn.game.results import Battle, Results

_KEYS = {
    "player": "player",
    "result": "ending",
    "to": "target",
    "left": "left",
    "from": "source",
    "armies": "armies",
}


def results_content(results: Results) -> dict[str, Any]:
    return {
        "spreadsheet": results.is_position,
        "battles": [
            {
                key: value
                for key, field in _KEYS.items()
                if (value := getattr(battle, field)) is not None
            }
            for battle in results.battles
        ],
        "provinces": {number: _written(keys) for number, keys in results.provinces.items()},
        "players": {name: _written(keys) for name, keys in results.players.items()},
        "typed": dict(enumerate(results.typed, 1)),
    }


def read_results(node: Any, board: Board, orders: Orders, file: str) -> Results:
    """`orders` are the record's. Raises Refused."""
    known = Corrections(board)
    readers: dict[str, fields.Reader] = {
        **dict.fromkeys(("to", "from"), known.province),
        **dict.fromkeys(("left", "armies"), fields.count),
        "player": known.player,
        "result": fields.choice(("took", "failed", "not-made")),
    }

    def corrected(subject: Any, keys: Any) -> dict[str, Any]:
        return {key: known.value(subject, key, typed) for key, typed in keys.items()}

    try:
        battles = [
            Battle(**{_KEYS[k]: readers[k](v) for k, v in b.items()}) for b in node["battles"]
        ]
        provinces = {
            (n := known.province(typed)): corrected(n, keys)
            for typed, keys in node["provinces"].items()
        }
        players = {
            (p := known.player(typed)): corrected(p, keys)
            for typed, keys in node["players"].items()
        }
        is_position = fields.flag(node["spreadsheet"])
    except (fields.InvalidValue, KeyError, TypeError, AttributeError) as error:
        raise Refused(
            Fault(f"its results do not fit the board, or are damaged: {error}", file)
        ) from None
    humans = [name for name, player in board.players.items() if not player.is_robot]
    given = {name: [o for o in orders.get(name, ()) if o.do != "attack"] for name in humans}
    return Results(battles, given, provinces, players, is_position)


def _written(keys: Mapping[str, Any]) -> Inline:
    return Inline(
        {key: "none" if value is None and key != "name" else value for key, value in keys.items()}
    )
