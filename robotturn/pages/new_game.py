"""`new`: who sits where, and how even that is."""

import shlex
from typing import TYPE_CHECKING, Any

from robotturn.game.board import Board, Player
from robotturn.game.words import listing
from robotturn.render.page import GAP, UNBROKEN, Line, Page, Table, game_and_turn, row

if TYPE_CHECKING:
    from robotturn.studies.even_start import EvenStart


def _plays(player: Player) -> str:
    return player.personality if player.is_robot else f"for {player.side}"


def new_game_page(
    written: str | None, board: Board, even: "EvenStart | None", has_fixed_homes: bool
) -> Page:
    title = f"{game_and_turn(board.game, 1)}: {board.variant} on {len(board.provinces)} provinces"
    rows = [row(name, p.kind, _plays(p), p.home) for name, p in board.players.items()]
    page: Page = [Line(title, "bold"), Table(("Player", "Kind", "Plays", "Home"), rows, right=(3,))]
    if even:
        from robotturn.pages.forecast import sides_page

        verdict = Line(_how_even(even, has_fixed_homes))
        page += [GAP, *sides_page(board, even.forecast), GAP, verdict]
    elif written:
        file = shlex.quote(f"./{written}" if written.startswith("-") else written)
        command = f"  robotturn forecast {file} --people average --turns 10"
        page += [Line("To see each side's chances:"), Line(command, UNBROKEN)]
    return page


def _how_even(even: "EvenStart", has_fixed_homes: bool) -> str:
    told = "This is the only seating that there was to try."
    if even.seatings > 1:
        told = f"This is the most even of {even.seatings} seatings, checked above with fresh dice."
    sides = even.forecast.sides
    if ahead := [side for side, chance in sides.items() if chance.low > 1 / len(sides)]:
        cure = "fewer --home" if has_fixed_homes else "another --seed"
        return f"{told} It seems to favour {listing(ahead)}; a new file with {cure} may do better."
    return f"{told} No side is clearly ahead."


def new_game_content(file: str, board: Board, even: "EvenStart | None") -> dict[str, Any]:
    players = {
        n: {"kind": p.kind, "side": p.side, "home": p.home} for n, p in board.players.items()
    }
    summary = {"file": file, "game": board.game, "variant": board.variant, "seed": board.seed}
    content = {**summary, "provinces": len(board.provinces), "players": players}
    if not even:
        return content
    from robotturn.pages.forecast import sides_content

    played = {"seatings": even.seatings, "turns": even.forecast.turns, "runs": even.forecast.runs}
    return {**content, **played, **sides_content(even.forecast)}
