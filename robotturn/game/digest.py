"""A board's fingerprint. Stored games hold it, so this recipe must never change."""

import json
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from robotturn.game.board import Board, Player, Province, Rules
from robotturn.game.personalities import Personality

# Python's own hash, as `random` takes it: hashlib loads OpenSSL, a twentieth of a short run.
_OWN = "_sha2" if sys.version_info >= (3, 12) else "_sha256"
sha256 = import_module(_OWN if find_spec(_OWN) else "hashlib").sha256
_PLAYER_KEYS = (
    "home",
    "capital",
    "personality",
    "stand_in",
    "effectiveness",
    "eliminated_by",
    "resigned",
)


def digest(board: Board) -> str:
    content = off_default(board, ("game", "variant", "seed", "turn_limit"))
    content["turn"] = board.turn
    content["players"] = [_player(board, player) for player in board.players.values()]
    content["provinces"] = [_province(province) for province in board.provinces.values()]
    if rules := off_default(board.rules, Rules._fields):
        content["rules"] = {key: _millionths(value) for key, value in rules.items()}
    if board.personalities:
        content["personalities"] = {
            name: _personality(custom) for name, custom in board.personalities.items()
        }
    if board.result:
        content["winner"] = board.result.winner
    text = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return f"sha256:{sha256(text.encode()).hexdigest()}"


def off_default(value: NamedTuple, keys: tuple[str, ...]) -> dict[str, Any]:
    """Those of the keys that are not at their default."""
    defaults = value._field_defaults
    return {key: held for key in keys if (held := getattr(value, key)) != defaults[key]}


def _millionths(figure: float) -> int:
    return round(figure * 1_000_000)


def _player(board: Board, player: Player) -> dict[str, Any]:
    content = {"name": player.name, "kind": player.kind, **off_default(player, _PLAYER_KEYS)}
    if player.side != player.name:
        content["side"] = player.side
    if player.head is not None and board.has_head(player):
        content["head"] = player.head
    return content


def _province(p: Province) -> tuple[object, ...]:
    # A row, not a mapping, for speed. A later key may be appended only when off its default.
    counts = (p.armies, p.population, p.workers, p.missiles, p.victory_points)
    return (p.number, p.neighbours, p.owner, *counts, _millionths(p.defence), p.aim)


def _personality(custom: Personality) -> list[object]:
    return [*map(_millionths, custom.coefficients), custom.berserk, custom.incompetent]
