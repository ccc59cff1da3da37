"""Carrying the mend of an old turn onto a later board, which may have been edited by hand."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from robotturn.game.board import Board, Rules
from robotturn.game.changes import Change, changes
from robotturn.game.orders import Difference


class Merged(NamedTuple):
    board: Board
    edits: list[Change]  # made by hand, and kept
    clashes: list[Change]  # from the value set by hand, which stands, to the one it hides


class LaterTurn(NamedTuple):
    """What the mend did to one of the turns after the mended one."""

    turn: int
    is_played: bool
    edits: Sequence[Change]
    clashes: Sequence[Change]
    overridden: Sequence[Difference]  # from the order that was mailed to the robot's own now
    notes: Sequence[str]


class Mend(NamedTuple):
    later: Sequence[LaterTurn]
    today: Sequence[Change]  # on the last of their boards


def merged(was: Board, now: Board, kept: Board) -> Merged:
    """The turn before led to `was`, and now leads to `now`. `kept` is the board in the file."""
    # Each province, each player, the rules and the board itself.
    parts: dict[Any, Any] = {**kept.provinces, **kept.players, Rules: kept.rules, None: kept}
    clashes, mended = [], set()
    for subject, key, old, new in changes(was, now):
        part = Rules if subject is None and key in Rules._fields else subject
        if key is None or part not in parts:
            continue  # it was taken out by hand, which the edits tell
        if (held := getattr(parts[part], key)) in (old, new):
            parts[part] = parts[part]._replace(**{key: new})
        else:
            clashes.append(Change(subject, key, held, new))
        mended.add((subject, key))
    board = parts[None]._replace(
        provinces={number: parts[number] for number in kept.provinces},
        players={name: parts[name] for name in kept.players},
        rules=parts[Rules],
    )
    edits = [change for change in changes(was, kept) if change[:2] not in mended]
    return Merged(board, edits, clashes)
