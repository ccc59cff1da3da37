"""robotturn arena"""

import os
from functools import partial

import click

from robotturn.archive.paths import GamePaths
from robotturn.archive.safe_write import make_folder, write_all
from robotturn.cli import options
from robotturn.cli.boards import open_board
from robotturn.cli.output import progress, say, show, warn
from robotturn.formats.board.write import board_bytes
from robotturn.formats.map_files import read_map
from robotturn.formats.orders_file import orders_content
from robotturn.formats.record_file import record_content
from robotturn.formats.yaml.write import dump
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import BUILT_IN
from robotturn.studies.arena import TURNS, Match, Score, Turns, play_match
from robotturn.turn import plan_turn
from robotturn.views.page import Line, Page, Table, row


@click.command("arena", short_help="Play two personalities against each other.")
@click.argument("a")
@click.argument("b")
@click.option(
    "--games",
    type=click.IntRange(2, 1_000_000),
    default=100,
    metavar="N",
    help="An even number.  [default: 100]",
)
@click.option(
    "--seed", type=options.SEEDS, default=0, metavar="N", help="For the boards and the dice."
)
@click.option("--map", "map_path", metavar="FILE", help="Play on this map, not on generated ones.")
@click.option(
    "--board", "board_path", metavar="FILE", help="Take custom personalities from this board."
)
@click.option("--keep", metavar="DIR", help="Keep each game as an archive in a folder of its own.")
@options.jobs
@options.form()
@options.dry_run
def command(
    a: str,
    b: str,
    games: int,
    seed: int,
    map_path: str | None,
    board_path: str | None,
    keep: str | None,
    jobs: int | None,
    form: str,
    dry_run: bool,
) -> None:
    """Plays personality A against B for 20 turns, each board twice with the seats swapped.

    \b
    Examples:
      robotturn arena auto cautious --games 200
      robotturn arena turtle average --board state.yaml
    """
    if games % 2:
        raise Refused("--games must be even, as each board is played twice")
    customs = (
        open_board(board_path, None, needs_turn=False).board.personalities if board_path else {}
    )
    a, b = (options.chosen("a personality", name, (*BUILT_IN, *customs)) for name in (a, b))
    land = None
    if map_path is not None:
        land, warnings = read_map(map_path)
        warn(*warnings)
    match = Match(a, b, seed, land, {name: customs[name] for name in (a, b) if name in customs})
    keeper = None
    if keep is not None:
        for number in range(1, games + 1):
            if os.path.lexists(folder := _folder(keep, number)):
                raise Refused(
                    Fault("a game is kept here already; give --keep a new folder", folder)
                )
        keeper = None if dry_run else partial(_keep, keep)
    with progress("Playing") as advance:
        score = play_match(match, games, keeper, jobs, advance)
    if keeper:
        say(f"wrote {games} games to {keep}")
    show(form, lambda: _page(match, score), lambda: {"a": a, "b": b, **score._asdict()})


def _folder(keep: str, number: int) -> str:
    return os.path.join(keep, f"game-{number:03}")


def _keep(keep: str, number: int, turns: Turns) -> None:
    paths = GamePaths(_folder(keep, number), "arena")
    files = {paths.board(1): board_bytes(turns[0][0])}
    for board, outcome in turns:
        files[paths.orders(board.turn)] = dump(orders_content(board, plan_turn(board)))
        files[paths.record(board.turn)] = dump(record_content(board, outcome))
        files[paths.board(board.turn + 1)] = board_bytes(outcome.board)
    make_folder(paths.folder)
    write_all(files)


def _page(match: Match, score: Score) -> Page:
    headers = ("Wins", "Draws", "Losses", "Share", "95% interval")
    interval = f"{score.low:.1%} to {score.high:.1%}"
    figures = row(score.wins, score.draws, score.losses, f"{score.share:.1%}", interval)
    verdict = "These games do not show which is stronger."
    if score.low > 0.5 or score.high < 0.5:
        verdict = f"The stronger is {match.a if score.low > 0.5 else match.b}."
    return [
        Line(f"{match.a} against {match.b}: {score.games} games of {TURNS} turns", "bold"),
        Table(headers, [figures], right=range(5)),
        Line(f"For {match.a}; a draw counts half, and the interval is Wilson's. {verdict}"),
    ]
