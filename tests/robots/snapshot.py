"""A fingerprint of what each personality orders on stored boards, as a robot and as a stand-in."""

from hashlib import sha256

from robotturn.game.board import Rules
from robotturn.game.personalities import FIXED_TYPES
from tests.helpers import ROOT, board_of
from tests.positions import decision

CASES = ROOT / "tests" / "cases"
BUSY = Rules(max_attacks=5, max_moves=6, max_transforms=4, max_fires=1)


def _boards(pattern):
    boards = (board_of(path.read_bytes()) for path in sorted(CASES.glob(pattern)))
    return [board._replace(result=None) for board in boards]


def _with_capitals(board):
    """Each player's weakest province is its capital, so that it often needs help."""
    land = sorted(board.provinces.values(), key=lambda province: -province.armies)
    weakest = {province.owner: province.number for province in land}
    players = {n: p._replace(capital=weakest.get(n)) for n, p in board.players.items()}
    return board._replace(players=players)


def settings():
    """The boards are stored, so that a change of referee or map cannot pass for one of planner."""
    usual = _boards("boards/*.yaml")
    crowded = _boards("released/1.0.0/free/free-00[1246].yaml")
    grown = _boards("released/1.1.0/free/free-00[357].yaml")
    headed = _boards("released/1.1.0/heads/heads-00[1-4].yaml")
    return {
        "usual": usual,
        "objectives": crowded,
        "capitals": list(map(_with_capitals, usual)),
        "last turn": [board._replace(turn_limit=board.turn) for board in usual],
        "no limit": [board._replace(turn_limit=None) for board in usual],
        "heads": _boards("released/1.0.0/heads/heads-00[1-4].yaml"),
        "colours, objectives and capitals": grown,
        "objectives on the last turn": [board._replace(turn_limit=board.turn) for board in grown],
        "objectives with no limit": [board._replace(turn_limit=None) for board in grown],
        "heads near the end": headed,
        "heads and capitals": [_with_capitals(b)._replace(turn_limit=20) for b in headed],
        "more orders a turn": [board._replace(rules=BUSY) for board in usual],
    }


def fingerprints():
    found = {}
    for setting, boards in settings().items():
        for name in ("auto", *FIXED_TYPES, "raider"):
            orders = [
                list(map(str, decision(board, player, name).orders))
                for board in boards
                for player in board.players
                if name != "raider" or board.personalities
            ]
            if orders:
                mark = sha256(str(orders).encode()).hexdigest()[:16]
                found.setdefault(setting, {})[name] = mark
    return found
