"""Plans a turn for robots and stand-ins, each from what it may know of the board."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.decisions import Decision, Reasons
from robotturn.game.orders import Order, differences
from robotturn.game.personalities import AUTO, AVERAGE, Personality, differing
from robotturn.game.words import listing
from robotturn.robots import auto
from robotturn.robots.planner.decide import decide, without_a_choice
from robotturn.robots.planner.facts import BoardFacts, PlayerFacts
from robotturn.robots.planner.search import Choice, choose, targets_of
from robotturn.robots.planner.stance import Stance


class Planner:
    """For one turn. A robot sees the whole board, and a stand-in only its side's report."""

    def __init__(self, board: Board) -> None:
        self.board = board
        # By side: what the colours that have planned so far attack.
        self._claimed: defaultdict[str, set[int]] = defaultdict(set)
        self._known: dict[str | None, BoardFacts] = {}

    def decide(self, player: Player, reasons: Reasons, real: Sequence[int] = ()) -> Decision:
        """In a what-if, `real` are the provinces that it really attacked."""
        facts, name = self.facts(player), player.stand_in or player.personality
        personality, reading = self._playing(facts, name)
        decision = _decide(facts, personality, reasons, real)
        decision = decision._replace(personality=name, coefficients=personality.coefficients)
        if reasons >= Reasons.TABLE and decision.status in ("attacking", "holding"):
            decision = _with_character(decision, facts, personality, reading)
        if reasons == Reasons.FULL:
            decision = _with_deciders(decision, personality, partial(_decide, facts))
        decision = decision._replace(orders=tuple(map(_capped, decision.orders)))
        self._claimed[player.side].update(attack.target for attack in decision.prospects)
        if reading is None:
            return decision
        return decision._replace(
            plays_as=reading.plays_as, situation=reading.situation, figures=reading.figures
        )

    def choice(self, robot: Player) -> Choice | None:
        """The plans that it compares, with no orders yet. None if the rules leave it no choice."""
        facts = self.facts(robot)
        if without_a_choice(facts):
            return None
        return choose(Stance(facts, self._playing(facts, robot.personality)[0]))

    def facts(self, player: Player) -> PlayerFacts:
        if player.is_robot:
            return PlayerFacts(self._known_to(None), player)
        known, claimed = self._known_to(player.side), frozenset(self._claimed[player.side])
        return PlayerFacts(known, known.board.players[player.name], claimed)

    def _playing(self, facts: PlayerFacts, name: str) -> tuple[Personality, auto.Reading | None]:
        reading = auto.read(facts) if name == AUTO else None
        return self.board.personality(reading.plays_as if reading else name), reading

    def _known_to(self, side: str | None) -> BoardFacts:
        """With no side, the whole board."""
        if side not in self._known:
            self._known[side] = BoardFacts(self.board) if side is None else self._reported(side)
        return self._known[side]

    def _reported(self, side: str) -> BoardFacts:
        from robotturn.referee.fog import side_view
        from robotturn.robots.planner.estimate import estimated_board, unseen

        view = side_view(self.board, side)
        return BoardFacts(estimated_board(view), unseen(view))


def _decide(
    facts: PlayerFacts,
    personality: Personality,
    reasons: Reasons = Reasons.NONE,
    real: Sequence[int] = (),
) -> Decision:
    if settled := without_a_choice(facts):
        return settled
    choice = choose(Stance(facts, personality))
    if reasons == Reasons.NONE:
        return decide(choice)
    from robotturn.robots.reasons.orders import with_reasons

    return with_reasons(decide(choice), choice, reasons, real)


def _attacks(facts: PlayerFacts, personality: Personality) -> list[int]:
    return targets_of(choose(Stance(facts, personality)).chosen)


def _capped(order: Order) -> Order:
    """A plan may reckon with more armies in a province than it can ever hold."""
    return order._replace(amount=MAX_COUNT) if order.amount > MAX_COUNT else order


def _with_character(
    decision: Decision,
    facts: PlayerFacts,
    personality: Personality,
    choice: auto.Reading | None,
) -> Decision:
    from robotturn.robots.reasons.character import character, why_plays

    name = choice.plays_as if choice else decision.personality
    made = [attack.target for attack in decision.prospects]
    return decision._replace(
        character=character(name, personality, made, partial(_attacks, facts)),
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
