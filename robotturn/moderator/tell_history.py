"""The story of an archived game."""

import os

from robotturn.archive.paths import GamePaths
from robotturn.archive.season import read_season
from robotturn.game.faults import Refused
from robotturn.game.words import from_to
from robotturn.moderator.filing import write_output
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import human_side
from robotturn.moderator.passed_over import name_passed_over
from robotturn.views.history.chapters import Chapter, chapter


def tell_history(
    journal: Journal,
    game: str,
    span: range | None,
    player: str | None,
    output: str | None,
    dry_run: bool,
) -> tuple[list[Chapter], bytes | None]:
    """With an `output`, also the web page; it is written there unless that is -."""
    if game == "-" or (os.path.exists(game) and not (os.path.isdir(game) or os.path.isfile(game))):
        raise Refused("history needs a game's folder, or a board in it")
    turns, latest, passed_over, doubts = read_season(game, span)
    name_passed_over(journal, passed_over)
    journal.warn(*doubts)
    side = None if player is None else human_side(latest.board, player)
    if span and not turns:
        asked = from_to(span)
        raise Refused(f"the archive has no turn {asked}; the game is at turn {latest.board.turn}")
    chapters = [chapter(each, side) for each in turns]
    if output is None:
        return chapters, None
    from robotturn.views.history.page import season_page

    if side is None and not latest.board.result:
        journal.warn("the game is still running, and this page shows everything; see --player")
    if os.path.splitext(output)[1].lower() not in ("", ".html", ".htm"):
        journal.warn(f"{output} gets a web page; end the name in .html")
    page = season_page(chapters)
    if output != "-":
        paths = GamePaths.of(latest.files.file, latest.board.turn)
        write_output(journal, output, page, paths, dry_run)
    return chapters, page
