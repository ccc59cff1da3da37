"""A personality's orders for one turn."""

from robotturn.game.decisions import Decision, Verdict
from robotturn.game.personalities import Personality
from robotturn.robots import classic
from robotturn.robots.planner2.aims import aims
from robotturn.robots.planner2.attacks import attacks, shots
from robotturn.robots.planner2.deployment import Deployment
from robotturn.robots.planner2.explain import main_choice, nearest_misses, why_attacked, why_not
from robotturn.robots.planner2.prizes import Prizes
from robotturn.robots.planner2.search import Search, targets_of
from robotturn.robots.planner2.stance import Stance
from robotturn.robots.player_facts import PlayerFacts
from robotturn.robots.reasons import clause, main_reason

_NEAREST_MISSES = 3


def decide(
    facts: PlayerFacts, personality: Personality, explain: bool = False, why: bool = False
) -> Decision:
    if settled := without_a_choice(facts):
        return settled
    search = Search(Prizes(Stance(facts, personality)))
    reason = main_reason(facts.board, main_choice(search)) if explain else ""
    decision = (_with_head if search.prizes.stance.has_head else _with_army)(search, reason)
    if not why:
        return decision
    made = (why_attacked(search, target) for target in targets_of(search.chosen))
    missed = {n: why_not(search, n).causes[0] for n in nearest_misses(search)[:_NEAREST_MISSES]}
    return decision._replace(
        steps=tuple(main_reason(facts.board, explained) for explained in made),
        turned_down=tuple(f"{n}: {clause(facts.board, cause)}." for n, cause in missed.items()),
    )


def without_a_choice(facts: PlayerFacts) -> Decision | None:
    """For a player that is out, or whose head cannot attack."""
    if not facts.own:
        return classic.eliminated(facts.player)
    if facts.board.has_head(facts.player) and (usual := _as_classic(facts)).status != "attacking":
        return usual
    return None


def _as_classic(facts: PlayerFacts) -> Decision:
    return classic.decide(
        facts.board, facts.player, {facts.player.name}, facts.board_facts.protected
    )


def _with_army(search: Search, reason: str) -> Decision:
    fired = shots(search, search.chosen)
    made = attacks(search, search.chosen, fired)
    deployment = Deployment(search, made)
    orders = (
        *fired,
        *(attack.order for attack in made),
        *deployment.transforms(),
        *deployment.moves(),
        *aims(search.prizes.stance, targets_of(search.chosen)),
    )
    prospects = tuple(attack.prospect for attack in made)
    return Decision("", "attacking" if made else "holding", reason, orders, prospects=prospects)


def _with_head(search: Search, reason: str) -> Decision:
    """Under `robots_keep_head`: the classic robot, with a personality to pick its target."""
    board, robot = search.facts.board, search.facts.player
    chosen = next(iter(targets_of(search.chosen)), None)
    if chosen is None:
        decision = classic.idle(board, robot, "holding", reason)
    else:
        decision = classic.attack(board, robot, board.provinces[robot.head or 0], chosen, reason)
    considered: list[tuple[int, Verdict]] = [
        (number, "chosen" if number == chosen else "passed" if was in ("chosen", "higher") else was)
        for number, was in _as_classic(search.facts).considered
    ]
    return decision._replace(considered=tuple(considered))
