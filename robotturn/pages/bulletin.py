"""`next --public`: what any player can work out from the owners, the heads and the rules."""

from typing import Any

from robotturn.game.board import FORMAT, Board
from robotturn.game.decisions import Plan
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import listing
from robotturn.pages.orders import HEADS_AT_STAKE, meets
from robotturn.render.page import GAP, Line, Page, Table, game_and_turn, row, titled
from robotturn.turn import decide_all

COLUMNS = ("game", "turn", "robot", "status", "head", "target", "holder", "meets")
_IDLE = {"eliminated": "out", "holding": "the rules allow no attack"}
_BY_THE_RULE = "These are the targets by the rule. Whether each attack is made is not told."


class Bulletin:
    def __init__(self, board: Board) -> None:
        """Planned with an army in every province, so that an empty head does not show."""
        manned = {number: p._replace(armies=1) for number, p in board.provinces.items()}
        self.board, owners = board._replace(provinces=manned), board.owners()
        told = (r for r in board.robots() if r.personality == CLASSIC or r.name not in owners)
        as_classic = [robot._replace(personality=CLASSIC) for robot in told]
        self.plan = Plan.of(decide_all(self.board, as_classic))
        self.title = f"{game_and_turn(board.game, board.turn)}: where the robots are heading"

    def page(self) -> Page:
        page: Page = [Line(self.title, "bold"), GAP]
        if not (robots := self._robots()):
            return [*page, Line("There are no classic robots, and no others can be foretold.")]
        rows = []
        for robot in robots:
            name, status, head, target, holder = robot.values()
            places = (titled(self.board.provinces[n]) if n else "" for n in (head, target))
            note = meets(self.plan, name, target) if target else _IDLE.get(status, status)
            rows.append(row(Line(name, "bold"), *places, holder or "", note))
        page += [Table(("Robot", "Head", "Target", "Held by", "Note"), rows), GAP]
        for number, names in self.plan.collisions:
            page.append(Line(f"{listing(names)} collide in {number}.", "bold red"))
        page += [Line(HEADS_AT_STAKE)] * bool(self.plan.collisions)
        return [*page, Line(_BY_THE_RULE, "dim")]

    def content(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "kind": "bulletin",
            **self._when(),
            "robots": self._robots(),
            "collisions": [collision._asdict() for collision in self.plan.collisions],
        }

    def sheet(self) -> tuple[list[dict[str, Any]], tuple[str, ...]]:
        rows = [{**self._when(), **robot} for robot in self._robots()]
        for each in rows:
            each["meets"] = meets(self.plan, each["robot"], each["target"]).removeprefix("meets ")
        return rows, COLUMNS

    def _when(self) -> dict[str, Any]:
        return {"game": self.board.game, "turn": self.board.turn}

    def _robots(self) -> list[dict[str, Any]]:
        robots = []
        for name, decision in self.plan.players.items():
            head = self.board.head_of(self.board.players[name])
            target = min(decision.targets, default=None)
            holder = target and (self.board.provinces[target].owner or "neutral")
            keys = {"head": head, "target": target, "holder": holder}
            robots.append({"robot": name, "status": decision.status, **keys})
        return robots
