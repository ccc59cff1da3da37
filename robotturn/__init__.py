"""Robots' orders and a referee for play-by-mail games. docs/python.md describes these names;
everything in the modules below them is private."""

__version__ = "2.0.0"

TYPE_CHECKING = False  # nothing is imported here, where Ctrl-C could not be caught
if TYPE_CHECKING:
    from typing import Any

    from robotturn.game.board import Board as Board
    from robotturn.game.decisions import Plan as Plan
    from robotturn.game.events import Outcome as Outcome
    from robotturn.game.faults import Refused as Refused
    from robotturn.game.orders import Order as Order
    from robotturn.moderator.open_board import read_board as read_board
    from robotturn.turn import plan_turn as plan_turn
    from robotturn.turn import play_turn as play_turn

# Every command imports this module, so the names are loaded on first use.
_HOMES = {
    "read_board": "moderator.open_board",
    "plan_turn": "turn",
    "play_turn": "turn",
    "Board": "game.board",
    "Order": "game.orders",
    "Plan": "game.decisions",
    "Outcome": "game.events",
    "Refused": "game.faults",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> "Any":
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module 'robotturn' has no attribute {name!r}")
    return getattr(import_module(f"robotturn.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
