"""Faults to put back into the host, which the simulator must find."""

from typing import NamedTuple


class Fault(NamedTuple):
    file: str
    right: str
    wrong: str
    seed: int  # where the tests start to look, as that season has found it


FAULTS = {
    "quota-is-a-bad-address": Fault("mail/send.py", r'r"\b5\.1\.[123]\b(?!\.\d)"', r'r"^5\d\d"', 2),
    "no-time-after-an-outage": Fault(
        "host/due.py", "= given_back(turn, now, Loss.OUTAGE)", "= turn", 1
    ),
    "old-votes-count": Fault(
        "host/new_turn.py",
        "    # A side that is out",
        "    for name in set(last.votes if last else ()) & set(turn.sides):\n"
        "        turn = turn.with_side(name, Side(votes_for_draw=True))\n"
        "    # A side that is out",
        7,
    ),
    "no-corrected-report": Fault("host/new_turn.py", "side in outdated:", "side in ():", 2),
    "nonsense-is-ready": Fault("mail/blocks.py", " and not self.is_unreadable", "", 2),
    "sent-mail-is-noted-late": Fault(
        "host/dispatch.py", "game.save()\n                self._tried", "self._tried", 2
    ),
    "a-secret-goes-to-all": Fault(
        "host/answers.py", "for other in new:", "for other in everyone:", 1
    ),
    "a-message-takes-the-next-line": Fault(
        "mail/entries.py",
        "self._could_be_other(later) or self._starts_anew(lines[-1], later)",
        "False",
        2,
    ),
    "a-reply-is-for-any-turn": Fault("host/outgoing.py", "game.board.turn, side", "side", 2),
    "a-leavers-orders-stand": Fault(
        "host/step_in.py", "game.turn.with_side(side, Side())", "game.turn", 4
    ),
    "forwarded-orders-are-dropped": Fault(
        "mail/postbag.py", "return not letter.is_auto_reply and", "return False and", 3
    ),
    "an-away-message-is-not-told": Fault(
        "host/kept_mail.py", "self._is_moderators_own(letter, reading):", "letter.is_auto_reply:", 6
    ),
    "chat-is-an-order": Fault("mail/postbag.py", "if reading.proof.writer and", "if False and", 4),
    "no-secret-in-references": Fault(
        "host/outgoing.py", '"References"), own_id)', '"References"),)', 1
    ),
    "a-side-has-no-password": Fault("host/new_turn.py", "if side in sides]", "if False]", 4),
    "a-large-report-waits": Fault("host/dispatch.py", "and self._can_shrink(mail)", "and False", 5),
    "a-namesakes-mail-is-ours": Fault(
        "host/kept_mail.py", "if token_answered(letter):", "if False:", 4
    ),
}
