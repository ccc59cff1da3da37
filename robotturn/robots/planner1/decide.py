"""Runs the three layers, and words their reasons."""

from robotturn.game.decisions import Decision, Status
from robotturn.game.personalities import Personality
from robotturn.game.words import percent
from robotturn.robots import classic
from robotturn.robots.planner1 import support_orders
from robotturn.robots.planner1.attacks import Attack, Offensive
from robotturn.robots.planner1.head_target import choose_for_head
from robotturn.robots.planner1.movement import Movement, Sentries
from robotturn.robots.planner1.strategy import Strategy
from robotturn.robots.player_facts import PlayerFacts

_FORCE_RATIO = "A force ratio weighs armies by their effectiveness."


def decide(facts: PlayerFacts, personality: Personality, why: bool = False) -> Decision:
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
    made = [(attack.target, f"It {_attack_reason(offensive, attack)}.") for attack in attacks]
    misses = offensive.turned_down()
    refused = [
        (a.target, f"{a.target} from {a.source}: {offensive.objection(a, cause)}.")
        for a, cause in misses
    ]
    weighed = (*attacks, *(attack for attack, cause in misses if cause == "ratio"))
    steps = (
        *strategy.steps(),
        *(f"It {step.reason}." for step in shots),
        *(line for _, line in made),
        *(f"It {step.reason}." for step in (*raised, *moves)),
        *([_FORCE_RATIO] if any(map(offensive.ratio, weighed)) else ()),
    )
    return decision._replace(
        steps=steps,
        turned_down=tuple(line for _, line in refused),
        accounts=dict(reversed((*made, *refused))),  # of two for one target, the first
    )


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
