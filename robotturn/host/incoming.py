"""Looking through the mailbox. No mail is answered until every folder has been read, so that all
are answered in the order in which they came."""

import os

from robotturn.archive.safe_write import make_folder
from robotturn.host import troubles
from robotturn.host.due import given_back_after_outage, given_back_within_patience
from robotturn.host.game import HostedGame
from robotturn.host.state import TroubleKind
from robotturn.mail.addresses import bare
from robotturn.mail.transport import Clues, MailTrouble, NewMail, Progress

_MOST_UNFETCHED = 5  # that are told of


def read_mail(game: HostedGame) -> bool:
    """Whether the mailbox could be read."""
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
    for trouble in game.ledger.ongoing(TroubleKind.UNFETCHED):
        if trouble.about not in unfetched:
            troubles.mend(game, TroubleKind.UNFETCHED, trouble.about)
            game.turn = given_back_within_patience(game.turn, game.settings, game.now)
    for name, why in list(unfetched.items())[-_MOST_UNFETCHED:]:
        troubles.begin(game, TroubleKind.UNFETCHED, why, name)
