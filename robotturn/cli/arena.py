"""robotturn arena"""

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.moderator.journal import Journal
from robotturn.moderator.run_arena import run_arena
from robotturn.views.arena_page import arena_page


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
@options.with_journal
def command(
    journal: Journal,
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
    match, score = run_arena(
        journal,
        a,
        b,
        games=games,
        seed=seed,
        map_path=map_path,
        board_path=board_path,
        keep=keep,
        jobs=jobs,
        dry_run=dry_run,
    )
    content = {"a": match.a, "b": match.b, **score._asdict()}
    show(form, lambda: arena_page(match, score), lambda: content)
