"""robotturn resolve"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.formats.record_file import record_content
from robotturn.moderator.journal import Journal
from robotturn.moderator.resolve_turn import resolve_turn
from robotturn.pages.story import story_page


@click.command("resolve", short_help="Play the turn, and write the next board.")
@options.board_argument
@options.orders_argument
@options.turn
@options.flag("--strict", help="Refuse orders that would be skipped or not understood.")
@options.flag("--if-ready", help="Refuse while a side has sent no orders.")
@options.flag("--allow-empty", help="Play the turn though nobody has sent orders.")
@options.form()
@options.force
def command(journal: Journal, /, form: str, **settings: Any) -> None:
    """Plays the turn, writes its record and the next board, and tells what happened.

    ORDERS are the humans' text files, saved mails, or folders of them. The robots follow the
    turn's orders file, which is made if there is none.

    \b
    Examples:
      robotturn resolve state.yaml ada.txt bo.eml
      robotturn resolve games/frost games/frost/inbox
    """
    board, outcome = resolve_turn(journal, **settings)
    show(form, lambda: story_page(board, outcome), lambda: record_content(board, outcome))
