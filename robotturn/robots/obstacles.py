"""What the rules, and not its judgement, keep a robot from attacking."""

from robotturn.game.causes import Cause, Factor
from robotturn.robots.player_facts import PlayerFacts


def obstacle(facts: PlayerFacts, number: int) -> Cause | None:
    board, robot = facts.board, facts.player
    if board.provinces[number].owner == robot.name:
        return Cause(Factor.OWN, worse=number, key=Factor.OWNER)
    if number in facts.board_facts.protected:
        return Cause(Factor.PROTECTED, worse=number)
    sources = [p for p in facts.own if number in p.neighbours]
    if board.has_head(robot) and robot.head not in [p.number for p in sources]:
        text = f"it attacks only from its head, {robot.head}, which has no border to {number}"
        return Cause(Factor.ACCOUNT, figures=(text,), key=Factor.OUT_OF_REACH)
    sources = [p for p in sources if p.number == robot.head or not board.has_head(robot)]
    if not sources:
        return Cause(Factor.OUT_OF_REACH, worse=number)
    sources = [p for p in sources if number in facts.targets(p.number)]
    if not sources:
        return Cause(Factor.SPARED, worse=number, key=Factor.OWNER)
    return None if any(p.armies for p in sources) else Cause(Factor.NONE_TO_SPARE, worse=number)
