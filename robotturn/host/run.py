"""Does whatever is due in a game. Each task is noted whole before the next, so a run that is
killed is finished by the next one."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from robotturn.archive.safe_write import Busy, make_folder
from robotturn.game.board import Result
from robotturn.host import troubles
from robotturn.host.dispatch import Dispatch
from robotturn.host.due import (
    Task,
    given_back_after_outage,
    given_back_within_patience,
    what_is_due,
)
from robotturn.host.game import STATE, HostedGame, Post, locked_folder
from robotturn.host.outgoing import waiting
from robotturn.host.state import Phase, TroubleKind, read_ledger
from robotturn.mail.addresses import bare
from robotturn.mail.transport import Clues, MailTrouble, NewMail, Progress
from robotturn.moderator.journal import Journal

_MOST_UNFETCHED = 5  # that are told of


def open_game(journal: Journal, folder: str, post: Post, dry_run: bool) -> HostedGame:
    """Reads its ledger, and upgrades an earlier release's. The caller has locked the folder."""
    game = HostedGame(journal, folder, post, dry_run)
    ledger = read_ledger(game.path(STATE))
    if not ledger or ledger.has_rehearsed is None:
        from robotturn.host.upgrade import upgraded

        ledger = upgraded(game, ledger)
    game.go_on_from(ledger)
    return game


def run_games(
    journal: Journal, folders: Sequence[str], post: Post, dry_run: bool
) -> tuple[dict[str, list[str]], list[Exception]]:
    """What was done in each; and what went wrong, none of which holds up another game."""
    done: dict[str, list[str]] = {}
    errors: list[Exception] = []
    queue = [(folder, False) for folder in folders]
    for folder, waits in queue:
        try:
            with locked_folder(folder, waits):
                _run_locked(journal, folder, post, dry_run, done)
        except Busy:
            queue.append((folder, True))
        except Exception as error:
            errors.append(error)
    return done, errors


@contextmanager
def stepping_in(journal: Journal, folder: str, post: Post, dry_run: bool) -> Iterator[HostedGame]:
    """For a command of the moderator's, after which the mails are sent."""
    with locked_folder(folder):
        game = open_game(journal, folder, post, dry_run)
        dispatch = Dispatch(game)
        written_before = game.ledger.count
        yield game
        follow_board(game)
        dispatch.send_all()
        # A time that has moved is told at once; all else waits for a run, which reads the mail.
        task = what_is_due(game.ledger, game.stamp, game.settings, game.now, has_read_mail=True)
        if task is Task.TELL_NEW_TIME:
            _do(task, game)
            dispatch.send_all()
        for mail in (mail for mail in game.ledger.unsent if mail.number > written_before):
            game.journal.warn(f"not sent yet: {waiting(game, mail)}")


def follow_board(game: HostedGame) -> None:
    """The tasks that do not depend on the mail."""
    while _do_next_task(game, has_read_mail=False):
        pass


def _do_next_task(game: HostedGame, has_read_mail: bool) -> bool:
    """Whether another may follow."""
    task = what_is_due(game.ledger, game.stamp, game.settings, game.now, has_read_mail)
    if task in (Task.OPEN_TURN, Task.CORRECT_REPORTS) or (task is Task.WAIT and _may_report(game)):
        from robotturn.host.new_turn import make_fit_to_report

        stamp = game.stamp
        make_fit_to_report(game, game.people if task is Task.OPEN_TURN else game.ledger.unreported)
        if game.stamp != stamp:
            return True
    if task is Task.WAIT:
        return False
    _do(task, game)
    game.save()
    return not (task is Task.PLAY and (game.dry_run or game.failure))


def _may_report(game: HostedGame) -> bool:
    """Whether a report waits for a side that has no password."""
    waiting = game.ledger.unreported
    return bool(waiting and not game.ledger.paused and waiting.intersection(game.without_password))


def _run_locked(
    journal: Journal, folder: str, post: Post, dry_run: bool, done: dict[str, list[str]]
) -> None:
    try:
        game = open_game(journal, folder, post, dry_run)
        done[folder] = game.done
        _run(game)
    except Exception as error:
        if not dry_run:
            troubles.raise_alarm(folder, post, error)
        raise
    if game.failure:
        raise game.failure


def _run(game: HostedGame) -> None:
    troubles.keep_settings(game)
    dispatch = Dispatch(game)
    follow_board(game)
    # While the game is paused, the board may be one that no player has seen.
    turn = game.ledger.turn
    is_current = turn and turn.stamp == game.stamp and turn.phase is not Phase.PLAYING
    has_read_mail = bool(is_current) and read_mail(game)
    follow_board(game)
    dispatch.send_all()
    troubles.call_off_alarm(game)
    while _do_next_task(game, has_read_mail):
        dispatch.send_all()  # a mail that cannot be sent may put the turn off
    troubles.tell_of_set_aside(game)
    if game.ledger.reviewed != game.to_review and not (game.ledger.paused or game.failure):
        from robotturn.host.new_turn import tell_new_warnings

        tell_new_warnings(game)
    dispatch.send_all()


def _do(task: Task, game: HostedGame) -> None:
    # A run with nothing to do loads none of these.
    from robotturn.host import deadline_mails, leaving, new_turn, playing

    tasks = {
        Task.HAND_OVER: leaving.hand_over_resigned,
        Task.OPEN_TURN: new_turn.open_turn,
        Task.CORRECT_REPORTS: new_turn.correct_reports,
        Task.START_AGAIN: new_turn.start_again,
        Task.END_REHEARSAL: new_turn.end_rehearsal,
        Task.END_AS_DRAW: _end_as_draw,
        Task.REMIND: deadline_mails.remind,
        Task.TELL_NEW_TIME: deadline_mails.tell_new_time,
        Task.TELL_HOLD_UP: deadline_mails.tell_hold_up,
        Task.TELL_NO_ORDERS: _tell_no_orders,
        Task.PLAY: playing.play,
    }
    tasks[task](game)


def _end_as_draw(game: HostedGame) -> None:
    game.change_board(game.board._replace(result=Result(None, "an agreed draw")))
    game.say("ended the game as a draw", "end the game as a draw")


def _tell_no_orders(game: HostedGame) -> None:
    troubles.begin(game, TroubleKind.NO_ORDERS, "nobody has sent orders")


def read_mail(game: HostedGame) -> bool:
    """Says whether the mailbox could be read. No mail is answered until every folder has been read,
    so that all are answered in the order in which they came."""
    ledger, inbox = game.ledger, os.path.join(game.folder, "inbox")
    if game.settings.receive == inbox and not (ledger.has_looked or os.path.lexists(inbox)):
        if game.dry_run:
            return True
        make_folder(inbox)
    try:
        unfetched = _look(game)
    except MailTrouble as trouble:
        troubles.begin(game, TroubleKind.MAILBOX, str(trouble))
        return False
    ledger.has_looked = True
    if outage := troubles.mend(game, TroubleKind.MAILBOX):
        game.turn = given_back_after_outage(game.turn, game.settings, outage.since, game.now)
    _register_unfetched(game, unfetched)
    if ledger.unanswered:
        from robotturn.host.answers import answer_all

        answer_all(game)
    game.save()
    return True


def _look(game: HostedGame) -> dict[str, str]:
    """Gives what the server would not, and why."""
    ledger, mail_filter, unfetched = game.ledger, None, {}
    addresses = (bare(box) for side in game.people for box in game.addresses(side))
    clues = Clues(ledger.began or game.now, ledger.thread, tuple(addresses))
    for news in game.post.mailbox(game).look(dict(ledger.bookmarks), clues):
        if isinstance(news, NewMail):
            from robotturn.host.kept_mail import MailFilter

            mail_filter = mail_filter or MailFilter(game, clues.began)
            mail_filter.take(news)
        elif isinstance(news, Progress):
            ledger.bookmarks[news.folder] = news.bookmark
            game.save()
        else:
            unfetched[news.name] = news.why
    return unfetched


def _register_unfetched(game: HostedGame, unfetched: dict[str, str]) -> None:
    for gone in game.ledger.troubled(TroubleKind.UNFETCHED).difference(unfetched):
        troubles.mend(game, TroubleKind.UNFETCHED, gone)
        game.turn = given_back_within_patience(game.turn, game.settings, game.now)
    for name, why in list(unfetched.items())[-_MOST_UNFETCHED:]:
        troubles.begin(game, TroubleKind.UNFETCHED, why, name)
