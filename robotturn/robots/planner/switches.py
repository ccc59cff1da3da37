"""All that the two switches do. Each turns routines off, by setting their weights to nothing,
and keeps a few weights of its own that the other types do without."""

from robotturn.game.personalities import Coefficients, Personality
from robotturn.robots.planner.weights import Weights


def switched(weights: Weights, personality: Personality) -> tuple[Weights, Coefficients]:
    """The weights and coefficients that this personality really plays with."""
    own = personality.coefficients
    if personality.berserk or personality.incompetent:
        weights = _heedless(weights)
        own = own._replace(reserve_share=0, main_axis_ratio=0, lead_holding=0)
    if personality.berserk:
        # Even one that would never withdraw leaves its post to go forward.
        weights, own = _berserk(weights), own._replace(withdraw_willingness=1)
    else:
        weights = weights._replace(berserk_kill=0, berserk_loss=0, berserk_drive=0)
    if personality.incompetent:
        return _incompetent(weights), own._replace(intent_response=0, encirclement_multiplier=0)
    return weights._replace(whim=0), own


def _heedless(weights: Weights) -> Weights:
    """Neither looks after its armies, its effectiveness or its land, apart from a capital."""
    return weights._replace(
        loss=0,
        wear=0,
        keeping=0,
        caught=0,
        standing=0,
        distance_kept=0,
        feeding=0,
        sentry=0,
        move=0,
        move_share=0,
        focus=0,
        least_focus=weights.blind_focus,
    )


def _berserk(weights: Weights) -> Weights:
    """It attacks whatever the odds, with all that it has."""
    return weights._replace(
        kill=0,
        caution=0,
        daring=0,
        missed=weights.berserk_missed,
        least_failure=1,
        most_failure=1,
        unseen_odds=0,
        least_commitment=1,
    )


def _incompetent(weights: Weights) -> Weights:
    """It sees nothing in a target but its whim, and reads neither the score nor the clock."""
    return weights._replace(
        point=0,
        land=0,
        objective=0,
        people=0,
        ground=0,
        capital=0,
        last_province=0,
        victory=0,
        contested=0,
        kill=0,
        position=0,
        most_aggression=1,
        most_moves=weights.aimless_moves,
        spares=0,
    )
