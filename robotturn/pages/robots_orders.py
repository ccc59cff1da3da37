"""The robots' orders in each form that `next` gives, which is loaded only if it is asked for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from robotturn.archive.game import Turn
from robotturn.formats.orders_file import orders_json
from robotturn.game.board import Board
from robotturn.game.decisions import Plan

if TYPE_CHECKING:
    from robotturn.render.page import Page
    from robotturn.studies.what_if import WhatIf


class RobotsOrders(NamedTuple):
    turn: Turn
    board: Board  # in a what-if, not the turn's
    plan: Plan
    form: str
    is_bare: bool  # the orders alone
    in_full: Sequence[str]  # the robots whose reasoning was asked for
    what_if: "WhatIf | None"
    is_brief: bool = False

    def page(self) -> "Page":
        board, plan, real = self.board, self.plan, self.what_if and self.what_if.real
        if self.form == "text":
            from robotturn.pages.orders_in_full import orders_only_page, text_page

            if self.is_bare:
                return orders_only_page(board, plan)
            return text_page(board, plan, self.in_full, real)
        from robotturn.pages.orders import table_page

        page = table_page(board, plan, real, self.in_full, self.is_brief)
        if self.in_full and not self.is_brief:
            from robotturn.pages.orders_in_full import reasoning_page

            page += reasoning_page(board, plan, self.in_full)
        return page

    def sheet(self) -> tuple[list[dict[str, Any]], Sequence[str]]:
        """Its rows and columns."""
        from robotturn.pages import sheet
        from robotturn.studies.outcomes import outcomes

        if self.is_bare:
            return list(sheet.order_rows(self.board, self.plan)), sheet.ORDER_COLUMNS
        game, turn = self.board.game, self.board.turn
        names = [name for name in self.plan.players if name in self.in_full or not self.in_full]
        if self.what_if:
            rows = sheet.what_if_rows(game, turn, {n: self.what_if.robots[n] for n in names})
        else:
            robots = {name: self.plan.players[name] for name in names}
            rows = sheet.attack_rows(game, turn, robots, outcomes(self.turn, robots))
        return list(rows), sheet.attack_columns(is_what_if=bool(self.what_if))

    def content(self) -> dict[str, Any]:
        content = orders_json(self.board, self.plan)
        return {**content, "what_if": self.what_if.other_targets()} if self.what_if else content
