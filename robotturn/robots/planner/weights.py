"""The parts of a plan's score, each named for the `Factor` that a reason tells it by, and every
figure that they are weighed with. Values are in armies, for Average, and were tuned by play."""

from collections.abc import Iterable
from typing import NamedTuple

from robotturn.game.causes import Factor

VETO = 10_000.0  # odds or a force ratio below what it insists on
ALWAYS = 1e8  # more than any plan could gain


class Gains(NamedTuple):
    """What taking one province is worth."""

    points: float
    land: float
    owner: float
    population: float
    defence: float
    encirclement: float
    capital: float
    last_province: float
    approach: float
    contested: float
    intent: float
    whim: float


class Costs(NamedTuple):
    """What a sortie scores besides its prizes. Most are below nothing."""

    armies: float
    odds: float
    ratio: float
    exposure: float
    contact: float
    position: float
    effectiveness: float
    holding: float
    occupation: float
    drive: float
    encirclement: float
    frontal: float


def by_factor(parts: Gains | Costs) -> dict[Factor, float]:
    return {Factor[name.upper()]: part for name, part in parts._asdict().items()}


def total(parts: Iterable[float], start: float = 0.0) -> float:
    """Not `sum`, whose rounding differs between versions of Python."""
    for part in parts:
        start += part
    return start


class Weights(NamedTuple):
    """The defaults are a robot's, which plays to keep its land."""

    # What a capture gains
    point: float = 50.0  # on a board with no objectives
    land: float = 25.0  # on a board with objectives, a province that is none
    objective: float = 32.0
    objective_pull: float = 0.45  # the share of that which each border on the way keeps
    objective_reach: int = 5
    taken_from_rival: float = 0.35  # of a province's points, which the rival loses too
    taken_from_enemy: float = 0.2
    people: float = 1.25  # for each army that they would make
    kill: float = 0.35  # an enemy army destroyed
    ground: float = 6.0  # a whole point of defence
    ring: float = 2.5  # an enemy province surrounded or cut off
    ring_begun: float = 0.04  # of that, for closing in on one
    capital: float = 250.0
    last_province: float = 60.0  # an enemy's, whose loss puts it out of the game
    victory: float = 0.0  # the last province of all the people that it plays against
    high_ground: float = 5.0  # how fast ground counts for still more as terrain_weight passes 1
    contested: float = 0.0  # for each border nearer to the enemy
    contested_reach: int = 5
    intent: float = 55.0  # where the enemy gathers, for a full negative response
    full_response: float = 0.15  # the intent_response that counts as one

    # What it costs
    loss: float = 0.9  # one of its own armies
    missed: float = 1.0  # of a prize that a defeat would miss
    risk: float = 1.9  # on top of that, times its caution
    head_risk: float = 4.0  # in place of `risk`, where a defeat costs the head
    shortfall: float = 2.5  # each army that the main force lacks of its ratio against a chain
    contact: float = 1.5  # times `caught`, for an army that an attack leaves by a stronger stack
    shyness: float = 45.0  # each point of contact_avoidance adds so many times its losses' cost
    skirmish: float = 7.0  # but not for the first so many in a battle
    plenty: float = 1.5  # how fast `loss` and `shortfall` fade as it outgrows every neighbour
    holding_toll: float = 0.0  # an attack, for each point of lead_holding
    digging_in: float = 4.0  # an attack on a player, times lead_holding cubed
    occupation: float = 100.0  # leaving a captured point, for each point of unusual keenness
    frontal: float = 45.0  # an attack at the front that closes no ring, as its multiplier passes 1
    exposure: float = 0.5  # of a province that its attacks leave open
    rashness: float = 2.0  # how fast that stops counting as aggression rises above 1
    raid_exposure: float = 0.0  # the share of `exposure` that counts in a province found empty
    wear: float = 3.8  # of the armies, present and future, that lost effectiveness wastes
    most_wear: float = 45.0  # so that a large robot still takes what is rich and cheap
    usual_garrison: int = 40  # armies a province; more are not needed at full strength
    income: float = 4.5  # armies a turn that a province is reckoned to give
    horizon: int = 20  # turns that it reckons with, in a longer game or one with no limit
    first_attack: float = 1.0  # the share of `wear` and `frontal` that a turn's first is let off
    keeping: float = 2.0  # times a province's points and land: it loses them, and an enemy gains
    own_capital: float = 100.0  # on top of that

    # Where armies should stand
    position: float = 0.14  # an army that an attack leaves next to a target of usual appeal
    ready: float = 0.6  # one that is raised or moved there
    step: float = 0.75  # the share of that which it keeps for each border still to cross
    useful: int = 200  # armies in one stack, beyond which its place hardly matters more
    usual_prize: float = 100.0  # the worth of an empty target whose appeal is 1
    appeal_losses: float = 0.85  # how much a target's defenders lessen its appeal
    standing: float = 0.09  # an army on a whole point of defence
    standing_reach: int = 1  # borders behind the front, past which ground is no use
    march: float = 0.25  # an army, for each border between it and the front
    distance_kept: float = 1.8  # an army next to an enemy's, for each point of contact_avoidance
    feeding: float = 3.0  # an army sent to, or raised in, a province that is lost even so
    won_from: float = 0.5  # the odds from which it deploys as if an attack were won
    escort: float = 20.0  # each army that its capital lacks against all that can reach it in a turn
    gathering: float = 1.6  # an army that brings the main force up to the ratio that it seeks
    stalled: float = 0.0  # added to `gathering` on a turn when it takes nothing
    axis_targets: int = 3
    raised: float = 0.4  # any army raised, wherever it stands
    least_raised: float = 0.01  # and at the worst, as people left there would be the enemy's
    guard: float = 0.4  # of a province that it could keep by raising or moving armies
    caught: float = 1.5  # an army that stays where it cannot hold
    door: float = 4.0  # an army where the enemy is heading, for a full response either way
    door_step: float = 0.3  # the share of that which it keeps for each move from there
    holding_garrison: float = 1.45  # times the garrison that would give an even fight
    stands_up_to: float = 1.2  # times its garrison, over its readiness to withdraw
    reinforcement: int = 10  # what an enemy stack is reckoned to gain before it attacks
    distant: float = 0.35  # the share of a stack that it fears, for each province on the way
    sentry: int = 1  # the armies that never leave an objective
    move: float = 3.0  # the least gain that is worth a move
    move_share: float = 0.03  # and for each army moved

    # Nerve
    most_aggression: float = 1.5  # the base, when twice as strong or on the last turn
    last_turns: int = 5  # time is running out over these
    future_turns: int = 3  # with fewer to come, armies and ground count for less than points
    least_future: float = 0.05
    caution: float = 2.0  # over 1 + aggression squared: how much losses and risks count
    failure: float = 0.33  # the chance of defeat that it accepts, times aggression cubed
    least_failure: float = 0.02
    most_failure: float = 0.68
    boldness: float = 2.6  # how fast the worth of killing rises with aggression
    daring: float = 5.0  # and how fast a missed prize stops counting
    holding_back: float = 1.2  # how fast it sends fewer as aggression falls from `wholehearted`
    wholehearted: float = 1.25
    holding_care: float = 0.3  # each point of lead_holding divides `failure` by 1 + this
    holding_thrift: float = 0.04  # likewise the armies that go along unneeded
    holding_guard: float = 0.3  # and adds this much to the worth of keeping a province
    safety: float = 3.5  # standard deviations of its losses that an attack brings, if it can
    unseen_odds: float = 0.58  # the least that it takes against an enemy that it cannot see
    unseen_doubt: float = 3.0  # the standard deviation of a guess at armies, as a share of it
    stack_reserve: float = 0.45  # of reserve_share: so much of every stack stays
    capital_guard: float = 1.5  # times the garrison that would give an even fight
    keenest_holding: float = 1.4  # more lead_holding than this makes it no keener on points
    usual_keenness: float = 1.2  # more than this makes it occupy the points that it takes
    least_focus: float = 1.0  # how much objectives outweigh other land, with no keenness
    focus: float = 1.6  # how fast that rises with keenness
    wide_focus: float = 4.0  # beyond this focus, other targets become a distraction
    distraction: float = 28.0

    # Only with a switch: see `_switched` in stance.py
    blind_focus: float = 0.5
    berserk_kill: float = 1.2
    berserk_loss: float = 0.02
    berserk_missed: float = 0.45
    berserk_drive: float = 40.0  # each stack that goes forward
    whim: float = 60.0  # the worth of any target to Incompetent, times its mood
    least_mood: float = 0.2
    most_mood: float = 1.8
    aimless_moves: int = 2

    # How far it searches
    longest_sortie: int = 3
    deep_stacks: int = 4  # the largest stacks; the next ones consider only single attacks
    most_stacks: int = 10
    beam: int = 4
    most_movers: int = 10
    most_moves: int = 30
    spares: int = 0  # the orders of each kind that a stand-in lists past the limit

    # Workers
    defence_from: float = 1.4  # the terrain_weight from which they build defence, not missiles


ROBOT = Weights()
# A stand-in plays to win.
STAND_IN = Weights(
    taken_from_rival=3.2,
    taken_from_enemy=0.4,
    people=1.3,
    kill=1.15,
    ground=4.0,
    ring=4.0,
    ring_begun=0.15,
    last_province=100.0,
    victory=2000.0,
    high_ground=3.0,
    contested=2.0,
    intent=110.0,
    loss=0.32,
    risk=0.4,
    contact=0.5,
    holding_toll=3.0,
    digging_in=6.5,
    occupation=10.0,
    frontal=12.0,
    exposure=0.26,
    rashness=0.0,
    raid_exposure=1.0,
    first_attack=0.0,
    ready=8.0,
    step=0.87,
    appeal_losses=0.5,
    standing=0.1,
    march=0.6,
    distance_kept=0.7,
    feeding=0.0,
    gathering=1.2,
    stalled=4.0,
    guard=0.9,
    caught=0.7,
    distant=0.5,
    door=9.5,
    move=14.0,
    move_share=0.35,
    boldness=3.5,
    daring=12.0,
    holding_back=0.2,
    holding_care=1.5,
    unseen_odds=0.68,
    distraction=40.0,
    berserk_missed=0.37,
    spares=4,
)
