"""Which block of a mail counts. Where a mail can be read two ways, what stood before stands."""

from collections.abc import Sequence
from copy import copy

from robotturn.game.orders import Order
from robotturn.mail.blocks import OrderBlock, Sorted
from robotturn.mail.entries import Doubt, Entry
from robotturn.mail.form import squashed
from robotturn.mail.message_text import Letter

_RESEND = "send all your orders again, in one block at the top of a mail"
_MOST_REMEMBERED = 200


class SideMail:
    """One side's mail for a turn, in order of arrival."""

    def __init__(self) -> None:
        self.standing: tuple[str, OrderBlock] | None = None  # with its file
        self._sent: dict[str, None] = {}
        self._last = ""
        self._meanings: set[object] = set()

    @property
    def orders(self) -> list[Order]:
        """Those that stand."""
        return [order for _, order in self.standing[1].orders] if self.standing else []

    def choose(
        self, blocks: Sequence[OrderBlock], mail: Sorted, letter: Letter
    ) -> OrderBlock | Doubt | None:
        """`blocks` are the side's, for this turn. None if the mail has nothing new."""
        own = [b for b in blocks if not b.line.depth and not b.is_untouched]
        chosen = self._of_own(own, letter.saved.is_mail) if own else self._of_quoted(blocks, mail)
        if letter.is_automatic and isinstance(chosen, OrderBlock) and chosen.text in self._sent:
            chosen = self._of_copy(chosen)
        self._last = chosen.text if isinstance(chosen, OrderBlock) else self._last
        for block in blocks:
            self.remember(block)
        return chosen

    def remember(self, block: OrderBlock) -> None:
        if not block.is_untouched:
            self._sent[block.text] = None
            self._meanings.update(entry.meaning for entry in block.entries)
            if len(self._sent) > _MOST_REMEMBERED:
                del self._sent[next(iter(self._sent))]

    def _of_copy(self, block: OrderBlock) -> Doubt | None:
        """A mail rule may send a copy long after the mail itself."""
        if block.text == self._last:
            return None
        why = "you have sent this before, and a mail rule brought it, so it may be only a copy"
        return Doubt(block.line.number, why, "if it is meant, add '# again' after its first order")

    def _of_own(self, own: list[OrderBlock], is_mail: bool) -> OrderBlock | Doubt:
        # Below a block, one that it has sent before is a quote that has no marks at all.
        fresh = [own[0], *(b for b in own[1:] if not (is_mail and b.text in self._sent))]
        giving = [block for block in fresh if block.gives_orders] or fresh
        last = giving[-1]
        if is_mail and last.above and any(_meanings(b) != _meanings(last) for b in giving):
            return Doubt(
                last.line.number, "it has two blocks, and either may be the newer", _RESEND
            )
        is_old = last.text in self._sent and self.standing and self.standing[1].text != last.text
        is_introduced = last.above and last.above.plain.endswith(":")
        if is_mail and is_old and last.gives_orders and is_introduced:
            why = "these are earlier orders, and may be only a quote"
            return Doubt(last.line.number, why, "to go back to them, send them with no text above")
        others = (entry for block in fresh if block is not last for entry in block.entries)
        talk = [e for e in others if e.meaning and not isinstance(e.meaning, Order)]
        return _with(last, [*last.entries, *talk]) if talk else last

    def _of_quoted(self, blocks: Sequence[OrderBlock], mail: Sorted) -> OrderBlock | Doubt | None:
        filled = [block for block in blocks if not block.is_untouched]
        top = min(filled or blocks, key=lambda block: block.line.depth)
        loose = [entry for entry in mail.loose if entry.meaning]
        inline = [e for e in top.entries if e.line.depth < top.line.depth]
        new_orders = [e for e in (*loose, *inline) if isinstance(e.meaning, Order)]
        old_orders = [e for e in top.entries if isinstance(e.meaning, Order) and e not in inline]
        old_orders += [entry for entry in mail.quoted if entry.meaning in self._meanings]
        if new_orders and old_orders:
            why = "it has new orders beside quoted ones, which may replace one of those or all"
            return Doubt(new_orders[0].line.number, why, _RESEND)
        if loose or inline:
            return _with(
                top, sorted((*mail.loose, *inline), key=lambda entry: entry.line.number), True
            )
        if not filled or any(top.text in text if top.text else not text for text in self._sent):
            return None
        if any(entry.meaning and entry.meaning not in self._meanings for entry in top.entries):
            return top  # the form was filled in where it stands
        if self.standing is None:
            return top
        if _meanings(top) == _meanings(self.standing[1]) or not top.is_closed:
            return None
        return Doubt(
            top.line.number, "its quoted orders are not quite those that were sent", _RESEND
        )


def _meanings(block: OrderBlock) -> list[Order]:
    return [entry.meaning for entry in block.entries if isinstance(entry.meaning, Order)]


def _with(block: OrderBlock, entries: list[Entry], is_new: bool = False) -> OrderBlock:
    other = copy(block)
    other.entries = entries
    if is_new:
        other.text = "".join(squashed(entry.line.plain) for entry in entries)
    return other
