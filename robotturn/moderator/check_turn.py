"""Finding the faults in a board and in the players' orders, without playing."""

from collections.abc import Sequence

from robotturn.archive.names import is_hosted, is_kept_by_hand
from robotturn.formats.board.read import NO_TURN_GIVEN
from robotturn.game.changes import changes
from robotturn.game.decisions import Plan
from robotturn.game.faults import Refused
from robotturn.moderator.envelope import address_faults
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, open_quietly
from robotturn.pages.check import Findings, Wait


def check_turn(
    journal: Journal, board_path: str, orders: Sequence[str], turn: int | None = None
) -> Findings:
    try:
        opened = open_quietly(journal, board_path, turn, None, is_kept_by_hand(board_path))
        opened.ensure_no_board_is_lost(board_path, turn)
    except Refused as refusal:
        return Findings(None, list(refusal.faults), [])
    board, last_turn = opened.board, opened.last_turn
    faults, warnings = opened.review(how_to_force="give next or resolve --force")
    if unusable := address_faults(opened.parsed):
        is_past = opened.game and opened.game.files_after(board.turn)
        (warnings if is_past else faults).extend(unusable)
    in_file, plan = opened.review_orders()
    faults, warnings = faults + in_file.faults, warnings + in_file.warnings
    warnings += opened.left_behind(turn)
    found = Findings(board, faults, warnings, plan=plan, waits_for=_waits_for(opened, plan))
    if last_turn and last_turn.board:
        found = found._replace(changes=list(changes(last_turn.board, board)))
        if led_to := last_turn.turn.led_to:
            found = found._replace(edits=list(changes(led_to, board)))
    if not orders:
        return found
    from robotturn.mail.inbox import Inbox

    try:
        if not board.turn:
            raise Refused(NO_TURN_GIVEN)
        inbox = Inbox(board, orders)
    except Refused as refusal:
        return Findings(board, [*faults, *refusal.faults], warnings)
    if last_turn and last_turn.is_unedited:
        found = found._replace(changes=None)
    warnings = [*warnings, *inbox.warnings, *inbox.voids]
    return found._replace(faults=[*faults, *inbox.problems], warnings=warnings, inbox=inbox)


def _waits_for(opened: BoardFile, plan: Plan | None) -> Wait:
    """Last turn's record shows who referees."""
    if opened.board.result:
        return "nothing"
    if opened.game and is_hosted(opened.game.folder):
        return "host"
    record = opened.last_turn and opened.last_turn.record
    if record and record.results is None:
        return "resolve"
    return "results" if plan else "next"
