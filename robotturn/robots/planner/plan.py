"""Plans a turn for robots and stand-ins, each from what it may know of the board."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING

from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.decisions import Decision, Reasons
from robotturn.game.orders import Order
from robotturn.game.personalities import AUTO, Personality
from robotturn.robots import auto
from robotturn.robots.planner.decide import decide, without_a_choice
from robotturn.robots.planner.facts import BoardFacts, PlayerFacts
from robotturn.robots.planner.search import Choice, choose
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.planner.stance import Stance

if TYPE_CHECKING:
    from robotturn.robots.planner.last_turn import LastChance


class Planner:
    """For one turn. A robot sees the whole board, and a stand-in only its side's report.
    `players` are all that it will be asked about."""

    def __init__(
        self, board: Board, avoided: frozenset[int] = frozenset(), players: Sequence[Player] = ()
    ) -> None:
        self.board = board
        self._players = players
        self._last_chances: dict[str, LastChance | None] = {}
        self._avoided = avoided
        # By side: what the colours that have planned so far attack.
        self._claimed: defaultdict[str, set[int]] = defaultdict(set)
        self._known_to = cache(partial(_known_to, board))

    def decide(self, player: Player, reasons: Reasons, real: Sequence[int] = ()) -> Decision:
        """In a what-if, `real` are the provinces that it really attacked."""
        facts, name = self.facts(player), player.stand_in or player.personality
        personality, assessment = self._playing(facts, name)
        if settled := without_a_choice(facts):
            decision = settled._replace(decided_by={} if reasons == Reasons.FULL else None)
        elif (last := self._last_chance(player)) and player.name in last.shots:
            decision = last.decision(choose(Stance(facts, personality)))
        else:
            choice = choose(Stance(facts, personality))
            decision = decide(choice)
            if reasons > Reasons.NONE:
                from robotturn.robots.reasons.orders import with_reasons

                decision = with_reasons(decision, choice, reasons, real)
            if reasons >= Reasons.TABLE:
                from robotturn.robots.reasons.character import why_plays, with_character

                plays_as = assessment.plays_as if assessment else name
                decision = with_character(decision, choice, plays_as, personality, reasons)
                decision = decision._replace(why_plays=assessment and why_plays(assessment))
        self._claimed[player.side].update(attack.target for attack in decision.prospects)
        if assessment:
            plays_as, situation, figures = assessment
            decision = decision._replace(plays_as=plays_as, situation=situation, figures=figures)
        return decision._replace(
            personality=name,
            coefficients=personality.coefficients,
            orders=tuple(map(_capped, decision.orders)),
        )

    def choice(self, robot: Player) -> Choice | None:
        """The plans that it compares, with no orders yet. None if the rules leave it no choice."""
        facts = self.facts(robot)
        if without_a_choice(facts):
            return None
        return choose(Stance(facts, self._playing(facts, robot.personality)[0]))

    def facts(self, player: Player) -> PlayerFacts:
        if player.is_robot:
            return PlayerFacts(self._known_to(None), player, avoided=self._avoided)
        claimed = set(self._claimed[player.side])
        if last := self._last_chance(player):
            claimed.update(*map(targets_of, last.sorties.values()))
            claimed.difference_update(targets_of(last.sorties.get(player.name, ())))
        return self._as_reported(player, frozenset(claimed))

    def _as_reported(self, colour: Player, claimed: frozenset[int] = frozenset()) -> PlayerFacts:
        known = self._known_to(colour.side)
        return PlayerFacts(known, known.board.players[colour.name], claimed)

    def _last_chance(self, player: Player) -> "LastChance | None":
        """Its side's, made once for all the colours whose stand-ins play and read the score."""
        if player.is_robot or self.board.turn != self.board.turn_limit:
            return None
        if player.side not in self._last_chances:
            from robotturn.robots.planner.last_turn import last_chance

            stances = []
            for colour in (other for other in self._players if other.side == player.side):
                facts = self._as_reported(colour)
                personality, _ = self._playing(facts, colour.stand_in or "")
                if not personality.incompetent:
                    stances.append(Stance(facts, personality))
            self._last_chances[player.side] = last_chance(stances) if stances else None
        return self._last_chances[player.side]

    def _playing(self, facts: PlayerFacts, name: str) -> tuple[Personality, auto.Assessment | None]:
        assessment = auto.assess(facts) if name == AUTO else None
        return self.board.personality(assessment.plays_as if assessment else name), assessment


def _known_to(board: Board, side: str | None) -> BoardFacts:
    """With no side, the whole board."""
    if side is None:
        return BoardFacts(board)
    from robotturn.referee.fog import side_view
    from robotturn.robots.planner.estimate import estimated_board, unseen

    view = side_view(board, side)
    return BoardFacts(estimated_board(view), unseen(view))


def _capped(order: Order) -> Order:
    """A plan may reckon with more armies in a province than it can ever hold."""
    return order._replace(amount=MAX_COUNT) if order.amount > MAX_COUNT else order
