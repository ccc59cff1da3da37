"""An orders file for a mended board, in which the orders that were mailed stand."""

from robotturn.formats.orders_file import OrdersFile, order_content, orders_content
from robotturn.formats.yaml.write import dump
from robotturn.game.board import PLANNERS, Board
from robotturn.game.decisions import Plan
from robotturn.game.orders import Difference, differences
from robotturn.turn import collisions, plan_turn

_STANDS = "These orders were mailed before an earlier turn was mended, and they stand."


def as_mailed(board: Board, mailed: OrdersFile) -> tuple[bytes, list[Difference]]:
    """The file, and where a robot would now choose otherwise. A new robot gets its own plan."""
    if mailed.planner in PLANNERS:
        board = board._replace(planner=mailed.planner)
    board = mailed.as_planned(board)
    plan = plan_turn(board)
    own = {name: plan.orders[name] for name in mailed.orders}
    changed = list(differences(mailed.orders, own))
    content = orders_content(
        board, Plan(plan.players, collisions({**plan.orders, **mailed.orders}))
    )
    for name in (change.player for change in changed):
        planned = content["players"][name]
        content["players"][name] = {
            **{key: planned[key] for key in ("personality", "planner") if key in planned},
            "status": mailed.statuses[name] or planned["status"],
            "reason": mailed.explanations[name].reason if name in mailed.overridden else _STANDS,
            "overridden": True,
            "character": None,
            "orders": list(map(order_content, mailed.orders[name])),
        }
    return dump(content), changed
