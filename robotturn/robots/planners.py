"""Hands each personality to its planner, with what that player may know."""

from collections.abc import Callable

from robotturn.game.board import PLANNERS, Board, Player
from robotturn.game.decisions import Decision
from robotturn.game.faults import Refused
from robotturn.game.orders import differences
from robotturn.game.personalities import AUTO, AVERAGE, Personality
from robotturn.game.words import listing
from robotturn.robots import auto
from robotturn.robots.board_facts import BoardFacts
from robotturn.robots.player_facts import PlayerFacts


class Planners:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._known: dict[str | None, BoardFacts] = {}

    def facts(self, player: Player) -> PlayerFacts:
        """A robot sees the whole board. From planner 2, a stand-in sees only its side's report."""
        side = None if player.is_robot or self.board.planner_of(player) == 1 else player.side
        if side not in self._known:
            self._known[side] = BoardFacts(self.board) if side is None else self._reported(side)
        known = self._known[side]
        return PlayerFacts(known, player if side is None else known.board.players[player.name])

    def playing(self, facts: PlayerFacts, name: str) -> tuple[Personality, auto.Choice | None]:
        choice = auto.choose(facts) if name == AUTO else None
        return self.board.personality(choice.plays_as if choice else name), choice

    def decide(
        self, player: Player, name: str, explain: bool = False, why: bool = False
    ) -> Decision:
        """`name` only looks the personality up, and labels the result."""
        planner = self.board.planner_of(player)
        if planner not in PLANNERS:
            raise Refused(
                f"this game's orders were made by planner {planner}, which needs a later "
                f"robotturn; upgrade, or add planner: {PLANNERS[-1]} to the board"
            )
        facts = self.facts(player)
        personality, choice = self.playing(facts, name)
        if planner == 1:
            from robotturn.robots.planner1 import decide as first

            plan: Callable[[PlayerFacts, Personality], Decision] = first.decide
            decision = first.decide(facts, personality, why)
            if choice and decision.status in ("attacking", "holding"):
                reason = f"{choice.reason}, so it plays {choice.plays_as}. {decision.reason}"
                decision = decision._replace(reason=reason)
        else:
            from robotturn.robots.planner2 import decide as second

            plan = second.decide
            decision = second.decide(facts, personality, explain, why)
        decision = decision._replace(personality=name, coefficients=personality.coefficients)
        if why:
            decision = _with_deciders(decision, personality, lambda other: plan(facts, other))
        if choice is None:
            return decision
        return decision._replace(
            plays_as=choice.plays_as, situation=choice.situation, figures=choice.figures
        )

    def _reported(self, side: str) -> BoardFacts:
        from robotturn.referee.fog import side_view
        from robotturn.robots.estimate import estimated_board, unseen

        view = side_view(self.board, side)
        return BoardFacts(estimated_board(view), unseen(view))


def _with_deciders(
    decision: Decision, personality: Personality, plan: Callable[[Personality], Decision]
) -> Decision:
    """Each coefficient that, alone set back to Average's, changes the orders; with the change."""
    own = personality.coefficients
    orders, targets = {}, {}
    for key, usual in AVERAGE._asdict().items():
        if getattr(own, key) == usual:
            continue
        other = plan(personality._replace(coefficients=own._replace(**{key: usual})))
        setting = f"at Average's {usual:g}, not {getattr(own, key):g}"
        if change := next(differences({"": decision.orders}, {"": other.orders}), None):
            now, then = (f"'{order}'" if order else "nothing" for order in (change.old, change.new))
            orders[key] = f"{setting}, order {change.number} would be {then}, not {now}"
        if other.targets != decision.targets:
            instead = listing(sorted(other.targets)) or "nothing"
            targets[key] = f"{setting}, it would attack {instead}"
    return decision._replace(decided_by=orders, other_targets=targets)
