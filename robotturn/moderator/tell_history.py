"""The story of an archived game."""

import os

from robotturn.archive.names import is_kept_by_hand
from robotturn.archive.safe_write import PAGE
from robotturn.archive.season import read_season
from robotturn.game.faults import Refused
from robotturn.game.words import from_to
from robotturn.moderator.filing import write_output
from robotturn.moderator.journal import Journal, name_passed_over
from robotturn.moderator.open_board import human_side, open_for_players
from robotturn.pictures.season.chapters import Chapter, chapter


def tell_history(
    journal: Journal,
    game: str,
    span: range | None,
    player: str | None,
    shows_all: bool,
    output: str | None,
) -> tuple[list[Chapter], bytes | None]:
    """With an `output`, also the web page; it is written there unless that is -."""
    if game == "-" or (os.path.exists(game) and not (os.path.isdir(game) or os.path.isfile(game))):
        raise Refused("history needs a game's folder, or a board in it")
    turns, latest, passed_over, faults, doubts = read_season(game, span)
    name_passed_over(journal, passed_over)
    journal.warn(
        *(f._replace(message=f"{f.message}; its turn is left out") for f in faults), *doubts
    )
    side = None if player is None else human_side(latest.board, player)
    if faults and not turns:
        raise Refused(*faults)
    if span and not turns:
        asked = from_to(span)
        raise Refused(f"the archive has no turn {asked}; the game is at turn {latest.board.turn}")
    chapters = [chapter(each, side) for each in turns]
    journal.warn(*(fault for each in chapters for fault in each.faults))
    if output is None:
        return chapters, None
    from robotturn.pictures.season.page import season_page

    is_secret = side is None and not latest.board.result
    if is_secret and not shows_all:
        raise Refused(
            "the game is still running, and this page would show every army. Add --player NAME "
            "for a page that you can send to that side, or --all for one for yourself"
        )
    if side and latest in turns and not is_kept_by_hand(latest.files.file):
        open_for_players(journal, latest.files.file, latest.number)  # the page shows the heads
    page = season_page(chapters, is_secret)
    if output != "-":
        boards = filter(os.path.isfile, (game, latest.files.file))
        write_output(journal, output, page, PAGE, list(boards), latest.game)
    return chapters, page
