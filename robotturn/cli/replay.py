"""robotturn replay"""

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.moderator.journal import Journal
from robotturn.moderator.replay_archive import replay_archive
from robotturn.studies.replay import STATUSES
from robotturn.views.replay_page import replay_content, replay_page


@click.command("replay", short_help="Run archived turns again, and compare.")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option("--write", "folder", metavar="DIR", help="Write every turn's orders afresh in DIR.")
@options.jobs
@options.form()
@options.dry_run
@options.with_journal
def command(
    journal: Journal,
    paths: tuple[str, ...],
    folder: str | None,
    jobs: int | None,
    form: str,
    dry_run: bool,
) -> None:
    """Runs the turns in these files and folders again, and compares them with the archive.

    Exit 1 if any differs, and 2 if a file cannot be read. The archive is never changed.

    \b
    Examples:
      robotturn replay games/
      robotturn replay games/frost/state-003.yaml
      robotturn replay old-boards/ --write orders/
    """
    results = replay_archive(journal, paths, folder, jobs, dry_run)
    show(form, lambda: replay_page(results), lambda: replay_content(results))
    raise click.exceptions.Exit(max((STATUSES[result.status] for result in results), default=0))
