"""Each planner's weights. They were tuned by play, and are frozen once they are released."""

from robotturn.robots.scoring.weights import Weights

STAND_IN_2 = Weights(
    taken_from_rival=2.0,
    taken_from_enemy=0.4,
    people=0.95,
    contested=2.0,
    intent=110.0,
    kill=1.3,
    loss=0.32,
    risk=0.8,
    exposure=0.2,
    rashness=0.0,
    ready=5.0,
    step=0.94,
    guard=0.9,
    gathering=1.5,
    caught=0.8,
)
ROBOT_2 = Weights(
    taken_from_rival=0.35,
    taken_from_enemy=0.2,
    people=1.25,
    contested=0.0,
    intent=55.0,
    kill=0.35,
    loss=0.9,
    risk=1.9,
    exposure=0.5,
    rashness=2.0,
    ready=0.6,
    step=0.75,
    guard=0.4,
    gathering=1.6,
    caught=1.5,
)
