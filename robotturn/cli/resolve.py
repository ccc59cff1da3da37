"""robotturn resolve"""

import click

from robotturn.archive.save_turn import TurnSaver
from robotturn.cli import options
from robotturn.cli.boards import board_lock, open_board
from robotturn.cli.output import say, show, warn
from robotturn.formats.record_file import record_content
from robotturn.game.decisions import PLANNER, Plan
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders, differences
from robotturn.mail.inbox import Inbox
from robotturn.turn import plan_turn, play_turn
from robotturn.views.story import story_page


@click.command("resolve", short_help="Play the turn, and write the next board.")
@options.board_argument
@options.orders_argument
@options.turn
@click.option(
    "--strict", is_flag=True, help="Refuse orders that would be skipped or not understood."
)
@options.form()
@options.force
@options.dry_run
def command(
    board_path: str,
    orders: tuple[str, ...],
    turn: int | None,
    strict: bool,
    form: str,
    force: bool,
    dry_run: bool,
) -> None:
    """Plays the turn, writes its record and the next board, and tells what happened.

    ORDERS are the humans' text files, saved mails, or folders of them. The robots follow the
    turn's orders file, which is made if there is none.

    \b
    Examples:
      robotturn resolve state.yaml ada.txt bo.eml
      robotturn resolve games/frost games/frost/inbox
    """
    with board_lock(board_path):
        source = open_board(board_path, turn)
        board = source.board
        warn(*source.warnings)
        plan = plan_turn(board)
        inbox = Inbox(board, orders)
        if strict and inbox.problems:
            raise Refused(*inbox.problems)
        absences = inbox.absences()
        warn(*inbox.problems)
        for name, stand_in in ((e.details["player"], e.details["stand_in"]) for e in absences):
            instead = f"its stand-in, {stand_in}, plays" if stand_in else "it holds"
            warn(f"no orders for {name}, so {instead}")
        saver = TurnSaver(source.path, source.archive_copy(), board, force) if source.path else None
        robots = _robots_orders(saver, plan) if saver else plan.orders
        outcome = play_turn(board, {**robots, **inbox.orders})
        outcome = outcome._replace(events=(*inbox.events, *absences, *outcome.events))
        if saver is None:
            say("nothing written, as the board is not from a file")
        else:
            saver.add_outcome(outcome)
            if saver.conflicts and (force or dry_run):
                warn(*(saver.conflicts if force else saver.refusal().faults))
            say(*(["dry run: nothing written"] if dry_run else saver.commit()))
    show(form, lambda: story_page(board, outcome), lambda: record_content(board, outcome))


def _robots_orders(saver: TurnSaver, plan: Plan) -> Orders:
    stored = saver.robots_orders()
    if stored is None:
        saver.add_orders(plan)
        is_stale = any(fault.file == saver.orders_path for fault in saver.conflicts)
        if is_stale and not saver.force:
            raise saver.refusal()
        return plan.orders
    for change in differences(stored.orders, plan.orders):
        if change.player not in stored.overridden and stored.planner == PLANNER:
            told = change.told("the file has", "the robot would order")
            advice = "The file is followed; mark the robot overridden: true, or replay will differ"
            warn(Fault(f"{told}. {advice}", saver.orders_path))
    return stored.orders
