"""One planner for every personality: it runs the three layers and words their reasons."""

from robotturn.game.board import Player
from robotturn.game.decisions import Decision, Status
from robotturn.game.orders import differences
from robotturn.game.personalities import AUTO, AVERAGE, Personality
from robotturn.game.words import percent
from robotturn.robots import classic
from robotturn.robots.planner1 import auto, support_orders
from robotturn.robots.planner1.attacks import Attack, Offensive
from robotturn.robots.planner1.board_facts import BoardFacts
from robotturn.robots.planner1.head_target import choose_for_head
from robotturn.robots.planner1.movement import Movement, Sentries
from robotturn.robots.planner1.player_facts import PlayerFacts
from robotturn.robots.planner1.strategy import Strategy


def decide(board_facts: BoardFacts, player: Player, name: str, why: bool = False) -> Decision:
    """`name` only looks the personality up, and labels the result."""
    facts = PlayerFacts(board_facts, player)
    choice = auto.choose(facts) if name == AUTO else None
    personality = board_facts.board.personality(choice.plays_as if choice else name)
    decision = _plan(facts, personality, why)
    decision = decision._replace(personality=name, coefficients=personality.coefficients)
    if why:
        decision = decision._replace(decided_by=_decided_by(facts, personality, decision))
    if choice is None:
        return decision
    if decision.status in ("attacking", "holding"):
        reason = f"{choice.reason}, so it plays {choice.plays_as}. {decision.reason}"
        decision = decision._replace(reason=reason)
    return decision._replace(
        plays_as=choice.plays_as, situation=choice.situation, figures=choice.figures
    )


def _plan(facts: PlayerFacts, personality: Personality, why: bool = False) -> Decision:
    if not facts.own:
        return classic.eliminated(facts.player)
    strategy = Strategy(facts, personality)
    if facts.board.has_head(facts.player):
        return choose_for_head(strategy)
    sentries = Sentries(strategy)
    shots, hits = support_orders.bombard(strategy)
    offensive = Offensive(strategy, sentries.guard, hits)
    attacks = offensive.attacks
    raised = support_orders.raise_armies(strategy, attacks)
    moves = [] if personality.incompetent else Movement(offensive, sentries, raised).moves()
    orders = (
        *(step.order for step in shots),
        *(attack.order() for attack in attacks),
        *(step.order for step in (*raised, *moves)),
        *support_orders.aims(strategy, attacks),
    )
    gist = _attack_reason(offensive, attacks[0]) if attacks else _holding_reason(offensive)
    if moves and not attacks:
        gist += f"; it {moves[0].reason}"
    reason = f"{strategy.stance()}; {gist}."
    status: Status = "attacking" if attacks else "holding"
    decision = Decision(
        "", status, reason, orders, prospects=tuple(map(offensive.prospect, attacks))
    )
    if not why:
        return decision
    steps = (
        *strategy.steps(),
        *(f"It {step.reason}." for step in shots),
        *(f"It {_attack_reason(offensive, attack)}." for attack in attacks),
        *(f"It {step.reason}." for step in (*raised, *moves)),
    )
    turned_down = tuple(
        f"{attack.target} from {attack.source}: {offensive.objection(attack, cause)}."
        for attack, cause in offensive.turned_down()
    )
    return decision._replace(steps=steps, turned_down=turned_down)


def _attack_reason(offensive: Offensive, attack: Attack) -> str:
    strategy = offensive.strategy
    verb = "goes on to" if attack.parent else "attacks"
    about = "about " if attack.target in offensive.hits else ""
    figures = f"{attack.armies} against {about}{attack.defenders} ({percent(attack.odds)})"
    text = f"{verb} {attack.target} with {'up to ' if attack.parent else ''}{figures}"
    if strategy.personality.incompetent:
        return f"{text}, on a whim"
    if offensive.is_reckless(attack):
        return f"{text}, whatever the odds"
    if ratio := offensive.ratio(attack):
        return f"{text}: {ratio}"
    if strategy.response(attack.target) < 0:
        return f"{text}, where the enemy gathers"
    return f"{text}, mainly for {strategy.values.worth(attack.target).motive}"


def _holding_reason(offensive: Offensive) -> str:
    facts = offensive.facts
    for attack, cause in offensive.turned_down():
        return f"passes over {attack.target}, as {offensive.objection(attack, cause)}"
    if any(facts.targets(province.number) for province in facts.own):
        return "no army stands next to a province that it may attack"
    return "it borders no province that it may attack"


def _decided_by(facts: PlayerFacts, personality: Personality, decision: Decision) -> dict[str, str]:
    """Each coefficient that, alone set back to Average's, changes the orders; with the change."""
    name, own = facts.player.name, personality.coefficients
    found = {}
    for key, usual in AVERAGE._asdict().items():
        if getattr(own, key) == usual:
            continue
        other = _plan(facts, personality._replace(coefficients=own._replace(**{key: usual})))
        if change := next(differences({name: decision.orders}, {name: other.orders}), None):
            now, then = (f"'{order}'" if order else "nothing" for order in (change.old, change.new))
            found[key] = (
                f"at Average's {usual:g}, not {getattr(own, key):g}, order {change.number} "
                f"would be {then}, not {now}"
            )
    return found
