"""The story of an archived game."""

from robotturn.archive.season import read_season
from robotturn.game.faults import Refused
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import human_side, open_quietly
from robotturn.views.history.chapters import Chapter, chapter


def tell_history(
    journal: Journal,
    game: str,
    turn: int | None,
    player: str | None,
    output: str | None,
    dry_run: bool,
) -> tuple[list[Chapter], bytes | None]:
    """With an `output`, also the web page; it is written there unless that is -."""
    opened = open_quietly(journal, game)
    if opened.paths is None:
        raise Refused("history needs a game's folder, or a board in it")
    side = None if player is None else human_side(opened.board, player)
    turns = read_season(opened.paths, opened.board, turn)
    if not turns:
        raise Refused(f"the archive has no turn {turn}; the game is at turn {opened.board.turn}")
    chapters = [chapter(each, side) for each in turns]
    if output is None:
        return chapters, None
    from robotturn.views.history.page import season_page

    if side is None and not (opened.board.result or turns[-1].board.result):
        journal.warn("the game is still running, and this page shows everything; see --player")
    page = season_page(chapters)
    if output != "-":
        journal.write_output(output, page, opened.paths, dry_run)
    return chapters, page
