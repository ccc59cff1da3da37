"""What the rules, and not its judgement, keep a robot from attacking."""

from robotturn.game.causes import Cause, Factor
from robotturn.robots.planner.facts import PlayerFacts


def obstacle(facts: PlayerFacts, number: int, is_beyond: bool = False) -> Cause | None:
    """`is_beyond`: it borders a province that the robot attacks."""
    board, robot = facts.board, facts.player
    if board.provinces[number].owner == robot.name:
        return Cause(Factor.OWNER, f"{number} is its own")
    if number in facts.board_facts.protected:
        return Cause(Factor.PROTECTED, f"{number} is a protected home")
    sources = [p for p in facts.own if number in p.neighbours]
    if board.has_head(robot) and robot.head not in [p.number for p in sources]:
        text = f"it attacks only from its head, {robot.head}, which has no border to {number}"
        return Cause(Factor.OUT_OF_REACH, text)
    sources = [p for p in sources if p.number == robot.head or not board.has_head(robot)]
    if not sources and not (is_beyond and facts.board_facts.is_robots(number)):
        return Cause(Factor.OUT_OF_REACH, f"it has no province that can attack {number}")
    sources = [p for p in sources if number in facts.targets(p.number)]
    if not sources:
        text = f"{number} is another robot's, and it has a human or neutral target"
        return Cause(Factor.OWNER, text)
    if not any(p.armies for p in sources):
        return Cause(Factor.NONE_TO_SPARE, f"it has no army next to {number}")
    return None
