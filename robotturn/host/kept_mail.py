"""The players' mails that the host has kept, and what a side holds once one is read."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from robotturn.game.faults import Refused
from robotturn.host.game import HostedGame
from robotturn.host.replies import is_reply, writer_named_in
from robotturn.host.turn import Side
from robotturn.mail.blocks import MOST_TOLD, OrderBlock, Sorter
from robotturn.mail.mailboxes import Saved, in_bytes
from robotturn.mail.message_text import Letter
from robotturn.mail.postbag import Postbag, Proof, Reading


def empty_postbag(game: HostedGame) -> Postbag:
    return Postbag(game.board, partial(_proof, game))


def _proof(game: HostedGame, letter: Letter, side: str) -> Proof:
    is_early = side in game.given_passwords
    if is_reply(game, letter, side):
        # Up to 1.2.0, only its subject told a message from other mail.
        return Proof(True, writer_named_in(game, letter.subject), is_early)
    writer = next((w for w in game.board.human_sides() if is_reply(game, letter, side, w)), None)
    return Proof(writer is not None, writer, is_early)


def postbag_after(game: HostedGame, files: Iterable[str]) -> Postbag:
    """One that has read these mails, and so knows a quote of them."""
    postbag = empty_postbag(game)
    for file in dict.fromkeys(files):
        with suppress(Refused):
            postbag.read(kept_letter(game, file))
    return postbag


def with_block(side: Side, block: OrderBlock, sorter: Sorter) -> Side:
    unread = tuple((entry.line.text[:200], why) for entry, why in sorter.unread(block))
    if block.can_stand:
        return replace(side, orders=tuple(order for _, order in block.orders), unread=unread)
    return replace(side, unread=tuple(dict.fromkeys((*side.unread, *unread)))[:MOST_TOLD])


def with_refusals(side: Side, reasons: Sequence[str]) -> Side:
    return replace(side, skipped=tuple(dict.fromkeys((*side.skipped, *reasons)))[:MOST_TOLD])


def kept_letter(game: HostedGame, file: str, delivered: float | None = None) -> Letter:
    path = game.path(file)
    data = game.read(path)
    saved = next((mail for mail in in_bytes(path, data) if isinstance(mail, Saved)), None)
    return Letter((saved or Saved(path, data))._replace(arrived=delivered))


def reading_of(postbag: Postbag, letter: Letter) -> Reading | None:
    try:
        return postbag.read(letter)
    except Refused:
        return None
