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


def _without_blunders(weights: Weights) -> Weights:
    """What planner 3 adds for robots and stand-ins alike."""
    return weights._replace(
        now_or_never=True,
        escort=20.0,
        own_capital=100.0,
        plenty=1.5,
        won_from=0.5,
        least_raised=0.01,
        standing_reach=1,
        aimless_moves=2,
    )


STAND_IN_3 = _without_blunders(STAND_IN_2)._replace(
    plans_together=True,
    spares=4,
    # Gains
    taken_from_rival=3.2,
    kill=1.15,
    ground=4.0,
    people=1.3,
    last_province=100.0,
    victory=2000.0,
    high_ground=3.0,
    # Costs
    risk=0.4,
    exposure=0.26,
    skirmish=7.0,
    digging_in=6.5,
    occupation=10.0,
    frontal=12.0,
    # Where armies should stand
    ready=8.0,
    step=0.87,
    gathering=1.2,
    stalled=4.0,
    caught=0.7,
    appeal_losses=0.5,
    standing=0.1,
    march=0.6,
    distance_kept=0.7,
    reinforcement=10,
    move=14.0,
    move_share=0.22,
    # Nerve
    boldness=3.5,
    daring=12.0,
    holding_back=0.2,
    holding_care=1.5,
    unseen_odds=0.68,
    distraction=40.0,
    # With a switch
    berserk_missed=0.37,
)
ROBOT_3 = _without_blunders(ROBOT_2)._replace(
    semi_allied=True,
    local_rival=True,
    # Gains
    ring=2.5,
    ring_begun=0.04,
    last_province=60.0,
    high_ground=5.0,
    # Costs
    holding_toll=0.0,
    skirmish=7.0,
    digging_in=4.0,
    occupation=100.0,
    frontal=45.0,
    contact=1.5,
    raid_exposure=0.0,
    first_attack=1.0,
    # Where armies should stand
    march=0.25,
    distance_kept=1.8,
    feeding=3.0,
    move=3.0,
    # Nerve
    holding_back=1.2,
)
