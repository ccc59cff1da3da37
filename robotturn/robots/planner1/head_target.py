"""Under `robots_keep_head`: the classic robot, with a personality to pick its target."""

from robotturn.game.decisions import Decision
from robotturn.game.odds import odds, resistance
from robotturn.game.words import percent
from robotturn.robots import classic
from robotturn.robots.planner1.attacks import whim
from robotturn.robots.planner1.strategy import Strategy


def choose_for_head(strategy: Strategy) -> Decision:
    facts, personality = strategy.facts, strategy.personality
    board, robot = facts.board, facts.player
    usual = classic.decide(board, robot, {robot.name}, facts.board_facts.protected)
    if usual.status != "attacking":
        return usual
    head = board.provinces[usual.prospects[0].source]
    chances, scores, objections = {}, {}, {}
    for number in facts.targets(head.number):
        target = board.provinces[number]
        chance = odds(head.armies, target.armies, robot.effectiveness, resistance(board, target))
        chances[number] = chance
        appeal = strategy.appeal(number)
        if personality.incompetent:
            appeal *= whim(strategy, "target", head.number, number)
        if personality.berserk or (appeal and chance >= strategy.least_odds):
            scores[number] = appeal * chance
        elif appeal:
            shown = percent(min(chance, strategy.least_odds - 0.01))
            objections[number] = f"it has {shown}, and wants {percent(strategy.least_odds)}"
        else:
            objections[number] = "it borders the enemy, and the robot avoids contact"
    chosen = max(scores, key=scores.__getitem__, default=None)
    if chosen is None:
        nearest = max(chances, key=chances.__getitem__)
        reason = f"Its head, {head.number}, waits. The best is {nearest}: {objections[nearest]}."
        decision = classic.idle(board, robot, "holding", reason)
    else:
        motive = f"mainly for {strategy.values.worth(chosen).motive}"
        reason = (
            f"{strategy.stance()}; from its head, {head.number}, it picks {chosen} "
            f"({percent(chances[chosen])}), {'on a whim' if personality.incompetent else motive}."
        )
        decision = classic.attack(board, robot, head, chosen, reason)
    others = (number for number in chances if number != chosen)
    accounts = {n: f"{n}: {objections.get(n, 'it appeals no more')}." for n in others}
    return decision._replace(
        considered=tuple(
            (number, "chosen" if number == chosen else "passed" if number in chances else verdict)
            for number, verdict in usual.considered
        ),
        turned_down=tuple(accounts.values()),
        accounts=accounts,
    )
