"""Every figure that the planner weighs with. Values are in armies, for Average.

They were tuned by play. A change to any of them changes orders, and so needs a new planner number.
"""

from typing import NamedTuple


class Outlook(NamedTuple):
    """The figures that differ between a stand-in, which plays to win, and a robot, which cannot
    win and plays to keep its land."""

    taken_from_rival: float  # of a province's points, which the rival loses too
    taken_from_enemy: float
    people: float  # for each army that they would make
    contested: float  # for each border nearer to the enemy
    intent: float  # where the enemy gathers, for a full negative response
    kill: float  # an enemy army destroyed
    loss: float  # one of its own
    risk: float  # of a prize that a defeat would miss, on top of the prize itself
    exposure: float  # of a province that its attacks leave open
    rashness: float  # how fast that stops counting as aggression rises above 1
    ready: float  # an army raised or moved next to a target of usual appeal
    step: float  # the share of that which it keeps for each border still to cross
    guard: float  # of a province that it could keep by raising or moving armies
    gathering: float  # an army that brings the main force up to the ratio that it seeks
    caught: float  # an army that stays where it cannot hold


STAND_IN = Outlook(
    taken_from_rival=2.0,
    taken_from_enemy=0.4,
    people=0.95,
    contested=2.0,
    kill=1.3,
    loss=0.32,
    risk=0.8,
    exposure=0.2,
    rashness=0.0,
    ready=5.0,
    step=0.94,
    guard=0.9,
    caught=0.8,
    gathering=1.5,
    intent=110.0,
)
ROBOT = Outlook(
    taken_from_rival=0.35,
    taken_from_enemy=0.2,
    people=1.25,
    contested=0.0,
    kill=0.35,
    loss=0.9,
    risk=1.9,
    exposure=0.5,
    rashness=2.0,
    ready=0.6,
    step=0.75,
    guard=0.4,
    caught=1.5,
    gathering=1.6,
    intent=55.0,
)

# What a capture gains
POINT = 50.0
LAND = 25.0  # on a board with objectives, a province that is none
OBJECTIVE = 32.0
OBJECTIVE_PULL = 0.45  # the share of an objective's worth that each border on the way keeps
OBJECTIVE_REACH = 5
GROUND = 6.0  # a whole point of defence
RING = 4.0  # an enemy province surrounded or cut off
RING_BEGUN = 0.15  # of that, for closing in on one
RING_SEARCH = 12  # provinces; a larger group is not cut off
CAPITAL = 250.0
CONTESTED_REACH = 5
FULL_RESPONSE = 0.15  # the intent_response that is one

# What it costs
HEAD_RISK = 4.0  # the same, where a defeat costs the head
VETO = 10_000.0  # odds or a force ratio below what it insists on
SHORTFALL = 2.5  # each army that the main force lacks of its ratio against a whole chain
CONTACT = 0.5  # of `caught`, for an army that an attack leaves next to a stronger stack
SHYNESS = 45.0  # each point of contact_avoidance adds so many times the cost of its losses
SKIRMISH = 10.0  # but not of the first so many in a battle
HOLDING_TOLL = 3.0  # an attack, for each point of lead_holding
EFFECTIVENESS = 3.8  # of the armies, present and future, that lost effectiveness wastes
MOST_WEAR = 45.0  # so that a large robot still takes what is rich and cheap
USUAL_GARRISON = 40  # armies a province; more than that are not needed at full strength
INCOME = 4.5  # armies a turn that a province is reckoned to give
HORIZON = 20  # turns that it reckons with

# Where armies should stand
POSITION = 0.14  # an army that is next to a target of usual appeal
USEFUL = 200  # armies in one stack, beyond which its place hardly matters more
APPEAL_LOSSES = 0.85  # how much a target's defenders lessen its appeal
STANDING = 0.04  # an army on a whole point of defence
AXIS_TARGETS = 3
RAISED = 0.4  # any army raised, wherever it stands
INTENT_GUARD = 60.0  # more for keeping the province that the enemy is heading for
HOLDING_GARRISON = 1.45  # times the garrison that would give an even fight
STANDS_UP_TO = 1.2  # times its garrison, over its readiness to withdraw: a threat that it stays for
REINFORCEMENT = 15  # what an enemy stack is reckoned to gain before it attacks
MOVE = 2.0  # the least gain that is worth a move
MOVE_SHARE = 0.03  # and for each army moved

# Nerve
MOST_AGGRESSION = 1.5  # the base, when twice as strong or on the last turn
LAST_TURNS = 5  # time is running out over these
FUTURE_TURNS = 3  # with fewer to come, armies and ground count for less than points
LEAST_FUTURE = 0.05
FAILURE = 0.33  # the chance of defeat that it accepts, times aggression squared
BOLDNESS = 2.6  # how fast the worth of killing rises with aggression
DARING = 5.0  # and how fast a missed prize stops counting
LEAST_FAILURE = 0.02
MOST_FAILURE = 0.68
HOLDING_CARE = 0.3  # each point of lead_holding divides that chance by 1 + this
HOLDING_THRIFT = 0.04  # likewise the armies that go along unneeded
HOLDING_GUARD = 0.3  # and adds this much to the worth of keeping a province
SURE = 0.9  # odds that nobody would call the obstacle
SAFETY = 3.5  # standard deviations of its losses that an attack brings, if it can
UNSEEN_ODDS = 0.58  # the least that it takes against an enemy whose armies it cannot see
UNSEEN_DOUBT = 3.0  # the standard deviation of a guess at an enemy's armies, as a share of it
STACK_RESERVE = 0.45  # of reserve_share: so much of every stack stays, whatever the rest do
CAPITAL_GUARD = 1.5  # times the garrison that would give an even fight
GRIP = 1.4  # more lead_holding than this makes it no keener on objectives
FOCUS = 1.6  # how fast the worth of objectives rises with that keenness
BLIND_FOCUS = 0.5  # for Berserk and Incompetent
WIDE_FOCUS = 4.0  # beyond this focus, other targets become a distraction
DISTRACTION = 28.0

# The two switches
BERSERK_KILL = 1.2
BERSERK_RISK = 0.45  # of a prize that a defeat would miss
BERSERK_LOSS = 0.02
BERSERK_DRIVE = 40.0  # each stack that goes forward
WHIM = 60.0
LEAST_MOOD, MOST_MOOD = 0.2, 1.8

# How far it searches
LONGEST_SORTIE = 3
DEEP_STACKS = 4  # the largest stacks; the next ones consider only single attacks
MOST_STACKS = 10
BEAM = 4
MOST_COMBINATIONS = 2000
MOST_MOVERS = 10
MOST_MOVES = 30

# Workers
DEFENCE_FROM = 1.4  # the terrain_weight from which the front builds defence, not missiles
