"""Which code and weights each planner's number stands for, and what each player may know."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.decisions import Decision, Reasons
from robotturn.game.faults import Refused
from robotturn.game.orders import Order, differences
from robotturn.game.personalities import AUTO, AVERAGE, Personality, differing
from robotturn.game.words import listing
from robotturn.robots import auto
from robotturn.robots.board_facts import BoardFacts
from robotturn.robots.player_facts import PlayerFacts
from robotturn.robots.scoring import decide as scoring
from robotturn.robots.scoring import tables
from robotturn.robots.scoring.search import Choice, choose, targets_of
from robotturn.robots.scoring.stance import Stance
from robotturn.robots.scoring.weights import Weights


class ByRules:
    """Goes through fixed routines in turn. Its stand-ins see the whole board."""

    def facts(self, sight: "Sight", player: Player) -> PlayerFacts:
        return PlayerFacts(sight.of(None), player)

    def decide(
        self,
        facts: PlayerFacts,
        personality: Personality,
        reasons: Reasons,
        real: Sequence[int] = (),
    ) -> Decision:
        from robotturn.robots.planner1.decide import decide

        return decide(facts, personality, reasons == Reasons.FULL)

    def attacks(self, facts: PlayerFacts, personality: Personality) -> list[int]:
        return [a.target for a in self.decide(facts, personality, Reasons.NONE).prospects]

    def with_reading(self, decision: Decision, choice: auto.Choice) -> Decision:
        if decision.status not in ("attacking", "holding"):
            return decision
        reason = f"{choice.reason}, so it plays {choice.plays_as}. {decision.reason}"
        return decision._replace(reason=reason, why_plays=None)


class ByScore(NamedTuple):
    """Scores whole plans. Its stand-ins see only their side's report."""

    robot: Weights
    stand_in: Weights

    def facts(self, sight: "Sight", player: Player) -> PlayerFacts:
        if player.is_robot:
            w = self.robot
            return PlayerFacts(
                sight.of(None), player, semi_allied=w.semi_allied, local_rival=w.local_rival
            )
        known = sight.of(player.side)
        claimed = sight.claimed[player.side] if self.stand_in.plans_together else ()
        return PlayerFacts(known, known.board.players[player.name], frozenset(claimed))

    def stance(self, facts: PlayerFacts, personality: Personality) -> Stance:
        return Stance(facts, personality, self.robot if facts.player.is_robot else self.stand_in)

    def decide(
        self,
        facts: PlayerFacts,
        personality: Personality,
        reasons: Reasons,
        real: Sequence[int] = (),
    ) -> Decision:
        if settled := scoring.without_a_choice(facts):
            return settled
        choice = choose(self.stance(facts, personality))
        if reasons == Reasons.NONE:
            return scoring.decide(choice)
        from robotturn.robots.reasons.orders import with_reasons

        return with_reasons(scoring.decide(choice), choice, reasons, real)

    def attacks(self, facts: PlayerFacts, personality: Personality) -> list[int]:
        if scoring.without_a_choice(facts):
            return []
        return targets_of(choose(self.stance(facts, personality)).chosen)

    def with_reading(self, decision: Decision, choice: auto.Choice) -> Decision:
        return decision


BY_NUMBER: dict[int, ByRules | ByScore] = {
    1: ByRules(),
    2: ByScore(tables.ROBOT_2, tables.STAND_IN_2),
    3: ByScore(tables.ROBOT_3, tables.STAND_IN_3),
}


class Sight:
    """The board's facts as each side knows them, gathered once a turn."""

    def __init__(self, board: Board) -> None:
        self.board = board
        # By side: what the colours that have planned so far attack.
        self.claimed: defaultdict[str, set[int]] = defaultdict(set)
        self._known: dict[str | None, BoardFacts] = {}

    def of(self, side: str | None) -> BoardFacts:
        """With no side, the whole board."""
        if side not in self._known:
            self._known[side] = BoardFacts(self.board) if side is None else self._reported(side)
        return self._known[side]

    def _reported(self, side: str) -> BoardFacts:
        from robotturn.referee.fog import side_view
        from robotturn.robots.estimate import estimated_board, unseen

        view = side_view(self.board, side)
        return BoardFacts(estimated_board(view), unseen(view))


class Planners:
    """Hands each of one turn's players to its planner."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.sight = Sight(board)

    def of(self, player: Player) -> ByRules | ByScore:
        number = self.board.planner_of(player)
        if number not in BY_NUMBER:
            raise Refused(
                f"this game's orders were made by planner {number}, which needs a later "
                f"robotturn; upgrade, or add planner: {max(BY_NUMBER)} to the board"
            )
        return BY_NUMBER[number]

    def facts(self, player: Player) -> PlayerFacts:
        return self.of(player).facts(self.sight, player)

    def playing(self, facts: PlayerFacts, name: str) -> tuple[Personality, auto.Choice | None]:
        choice = auto.choose(facts) if name == AUTO else None
        return self.board.personality(choice.plays_as if choice else name), choice

    def choice(self, player: Player, planner: ByScore) -> Choice:
        facts = self.facts(player)
        return choose(planner.stance(facts, self.playing(facts, player.personality)[0]))

    def attacks(self, player: Player) -> list[int]:
        """Quicker than `decide`, as it gives no orders."""
        facts = self.facts(player)
        return self.of(player).attacks(facts, self.playing(facts, player.personality)[0])

    def decide(
        self, player: Player, name: str, reasons: Reasons = Reasons.NONE, real: Sequence[int] = ()
    ) -> Decision:
        """`name` only looks the personality up, and labels the result. In a what-if, `real` are
        the provinces that it really attacked."""
        planner, facts = self.of(player), self.facts(player)
        personality, choice = self.playing(facts, name)
        decision = planner.decide(facts, personality, reasons, real)
        decision = decision._replace(personality=name, coefficients=personality.coefficients)
        if reasons >= Reasons.TABLE and decision.status in ("attacking", "holding"):
            decision = _with_character(decision, planner, facts, personality, choice)
        if reasons == Reasons.FULL:
            decision = _with_deciders(
                decision, personality, lambda other: planner.decide(facts, other, Reasons.NONE)
            )
        decision = decision._replace(orders=tuple(map(_capped, decision.orders)))
        self.sight.claimed[player.side].update(attack.target for attack in decision.prospects)
        if choice is None:
            return decision
        return planner.with_reading(decision, choice)._replace(
            plays_as=choice.plays_as, situation=choice.situation, figures=choice.figures
        )


def _capped(order: Order) -> Order:
    """A plan may reckon with more armies in a province than it can ever hold."""
    return order._replace(amount=MAX_COUNT) if order.amount > MAX_COUNT else order


def _with_character(
    decision: Decision,
    planner: ByRules | ByScore,
    facts: PlayerFacts,
    personality: Personality,
    choice: auto.Choice | None,
) -> Decision:
    from robotturn.robots.reasons.auto import why_plays
    from robotturn.robots.reasons.character import character

    name = choice.plays_as if choice else decision.personality
    made = [attack.target for attack in decision.prospects]
    return decision._replace(
        character=character(name, personality, made, partial(planner.attacks, facts)),
        why_plays=choice and why_plays(facts, choice),
    )


def _with_deciders(
    decision: Decision, personality: Personality, plan: Callable[[Personality], Decision]
) -> Decision:
    """Each coefficient that, alone set back to Average's, changes the orders; with the change."""
    own = personality.coefficients
    orders, targets = {}, {}
    for key, usual in differing(AVERAGE, own).items():
        other = plan(personality._replace(coefficients=own._replace(**{key: usual})))
        setting = f"at Average's {usual:g}, not {getattr(own, key):g}"
        if change := next(differences({"": decision.orders}, {"": other.orders}), None):
            now, then = (f"'{order}'" if order else "nothing" for order in (change.old, change.new))
            orders[key] = f"{setting}, order {change.number} would be {then}, not {now}"
        if other.targets != decision.targets:
            instead = listing(sorted(other.targets)) or "nothing"
            only = "only " if other.targets and set(other.targets) < set(decision.targets) else ""
            targets[key] = f"{setting}, it would attack {only}{instead}"
    return decision._replace(decided_by=orders, other_targets=targets)
