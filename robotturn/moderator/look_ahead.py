"""Setting up a forecast: who plays the people, and who the robots."""

from collections.abc import Sequence

from robotturn.formats.board.read import read_personalities_file
from robotturn.game.board import Board
from robotturn.game.decisions import Plan
from robotturn.game.faults import Refused
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import open_board, stand_in_named
from robotturn.studies.forecast import Forecast, forecast
from robotturn.studies.what_if import with_customs
from robotturn.turn import ensure_going_on


def look_ahead(
    journal: Journal,
    board_path: str,
    *,
    turn: int | None,
    turns: int,
    runs: int,
    people: str | None,
    what_ifs: Sequence[str],
    personalities_path: str | None,
    seed: int,
    jobs: int | None,
) -> tuple[Board, Forecast]:
    if personalities_path is not None and people is None and not what_ifs:
        raise Refused("--personalities needs --personality or --people, to say who plays one")
    opened = open_board(journal, board_path, turn)
    board, plan = opened.board, opened.plan(journal)
    ensure_going_on(board)
    customs = read_personalities_file(personalities_path)
    recast = {}
    if what_ifs:
        board, what_if = opened.what_if(plan, what_ifs, customs)
        plan = Plan.of(what_if.would)
        recast = {n: board.players[n].personality for n, r in what_if.robots.items() if r.is_recast}
    else:
        board = with_customs(board, customs, ())
    if people is not None:
        if "=" in people and people not in board.personalities:
            raise Refused(
                "--people: one personality plays every person; write it as --people average"
            )
        people = stand_in_named(people, board.personalities, "--people")
        if not board.human_sides():
            raise Refused("--people: this board has no human side; leave it out")
    with journal.progress("Playing ahead") as advance:
        found = forecast(board, plan, turns, runs, people, seed, jobs, advance)
    return board, found._replace(recast=recast)
