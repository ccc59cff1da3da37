"""`new`: who sits where."""

from typing import Any

from robotturn.game.board import Board, Player
from robotturn.render.page import Line, Page, Table, game_and_turn, row


def _plays(player: Player) -> str:
    return player.personality if player.is_robot else f"for {player.side}"


def new_game_page(board: Board) -> Page:
    title = f"{game_and_turn(board.game, 1)}: {board.variant} on {len(board.provinces)} provinces"
    rows = [row(name, p.kind, _plays(p), p.home) for name, p in board.players.items()]
    return [Line(title, "bold"), Table(("Player", "Kind", "Plays", "Home"), rows, right=(3,))]


def new_game_content(file: str, board: Board) -> dict[str, Any]:
    players = {
        n: {"kind": p.kind, "side": p.side, "home": p.home} for n, p in board.players.items()
    }
    summary = {"file": file, "game": board.game, "variant": board.variant, "seed": board.seed}
    return {**summary, "provinces": len(board.provinces), "players": players}
