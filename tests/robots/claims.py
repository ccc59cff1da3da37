"""Each thing that a reason can say, and what must then be so. Importing this registers them."""

from robotturn.game.board import side_points
from robotturn.game.distances import distances
from robotturn.game.odds import resistance
from robotturn.game.words import percent
from tests.robots.reader import Reader as Reader
from tests.robots.reader import claim

# Figures that differ


@claim("& ha(?:s|ve) people for # armies, and & for (?:#|none)")
def more_people(r, won, more, lost, fewer):
    return r.prefers(won, lost) and r.recruits(won) == more > r.recruits(lost) == (fewer or 0)


@claim("& ha(?:s|ve) # (?:person|people), and & (?:only #|none)")
def a_few_more_people(r, won, more, lost, fewer):
    return r.total("population", won) == more > r.total("population", lost) == (fewer or 0)


@claim("& (?:holds? # armies|is empty|are empty), and & holds? # armies")
def fewer_armies(r, won, fewer, lost, more):
    held = r.total("armies", won), r.total("armies", lost)
    return r.prefers(won, lost) and held == (fewer or 0, more) and held[0] < more


@claim("& holds? # armies to destroy, and & (?:only #|none)")
def more_to_destroy(r, won, more, lost, fewer):
    return r.total("armies", won) == more > r.total("armies", lost) == (fewer or 0)


@claim("& (?:is|are) worth # victory points?, and & (?:only #|none)")
def more_points(r, won, more, lost, fewer):
    return r.total("victory_points", won) == more > r.total("victory_points", lost) == (fewer or 0)


@claim(r"# is better ground(?: than #)? \(defence $ against $\)")
def better_ground(r, a, b, high, low):
    b = b or r.other
    return r.prefers([a], [b]) and r.land[a].defence == high > low == r.land[b].defence


@claim(r"# is easier to storm(?: than #)? \(defence $ against $\)")
def easier(r, a, b, low, high):
    b = b or r.other
    return r.land[b].armies and better_ground(r, b, a, high, low)


@claim("# is WHO's, while # is only neutral")
def sets_back(r, a, who, b):
    return r.prefers([a], [b]) and (r.land[a].owner, r.land[b].owner) == (who, None)


@claim(r"# has weaker defenders than # \(effectiveness # against #\)")
def weaker(r, a, b, low, high):
    return r.skill(a) == low < high == r.skill(b)


@claim(
    "# belongs to WHO, the (?:neighbour|colour) with (?:most|fewest) points",
    "# is WHO's",
)
def belongs(r, number, who):
    return r.land[number].owner == who


@claim("with # it takes #, and with # it would take #")
def brings(r, a, with_a, b, with_b):
    r.other = with_b
    return r.prefers([a, with_a], [b, with_b])


@claim("it picks # and not # on a whim")
def whim(r, a, b):
    return r.decision.personality == "incompetent" and a in r.made and b not in r.made


@claim("# and # are equally good to it, so it takes the lower number")
def tie(r, a, b):
    return a < b and a in r.made and b not in r.made


@claim(
    "# is only narrowly better than #",
    "it sends every stack forward that it can: # gives work to one that # would leave idle",
)
def preferred(r, a, b):
    return a in r.made and b not in r.made


# What a target has


@claim("# is empty", "# is empty but has too few people for an army")
def empty(r, number):
    return not r.land[number].armies


@claim("# (?:is empty but )?has (?:people for (?:only )?# armies|too few people for an army)")
def has_people(r, number, raised):
    return r.recruits([number]) == (raised or 0)


@claim("# is worth # victory points?")
def worth(r, number, points):
    return r.land[number].victory_points == points > 0


@claim(r"# is good ground \(defence $\)")
def good_ground(r, number, defence):
    return r.land[number].defence == defence >= 0.5


@claim("# is WHO's capital")
def capital(r, number, who):
    return r.board.players[who].capital == number


@claim("# is WHO's last province")
def last_province(r, number, who):
    return r.board.holdings()[who] == [number]


@claim("# takes its fancy")
def fancied(r, number):
    return r.decision.personality == "incompetent" and number in r.made


@claim("# (?:borders|is # borders from) #")
def near_an_objective(r, number, steps, objective):
    around = {n: r.touching(n) for n in r.land}
    return distances(around, [number])[objective] == (steps or 1)


@claim("# holds the main force facing it")
def main_force(r, number):
    forces = list(r.forces())
    its = max(strength for strength, way in forces if way[0] == number)
    return its > 0 and its >= max(forces)[0] - 1e-3


@claim(r"# (?:is in the path of|holds part of) the main force facing it \(# armies in #\)")
def in_the_way(r, number, held, enemy):
    is_between = any(way[0] == enemy and number in way for _, way in r.forces())
    return r.land[enemy].armies == held and is_between and main_force(r, enemy)


@claim("(?:taking )?# (?:closes a ring round #|leaves # only # ways? out)")
def surrounds(r, number, ringed, narrowed, ways):
    enemy = ringed or narrowed
    is_beside = number in r.made and enemy in r.touching(number) - r.made
    return is_beside and r.ways_out(enemy, r.taken_with(number)) == (ways or 0)


@claim("(?:taking )?# cuts off &")
def cuts_off(r, number, group):
    left = set(r.board.holdings()[r.land[number].owner]) - r.taken_with(number)
    joined = distances({n: r.touching(n) & left for n in left}, group[:1])
    return set(group) <= joined.keys() and bool(r.touching(number) & left - joined.keys())


# Its other targets


@claim("# is the only (?:target|unprotected target|human or neutral province) next to #")
def only_target(r, number, source):
    behind = {o.province for o in r.attacks if source in r.onward(o.province)}
    return set(r.targets(source)) - behind == {number}


@claim("it attacks every target next to #")
def all_attacked(r, source):
    return set(r.targets(source)) <= r.made


@claim(
    "(?:every other target|what it leaves alone) next to # is "
    "(?:too strong|stronger still|harder to take)"
)
def too_strong(r, source):
    (sent, *_) = (o.amount for o in r.attacks if o.province == source)
    at_hand = r.land[source].armies if r.land[source].owner == r.me.name else sent
    left = set(r.targets(source)) - r.made
    return left and all(r.chances(at_hand, n)[0] < 0.4 for n in left)


@claim("(?:#|it) borders (?:only robots|no human or neutral province)")
def only_robots(r, source):
    places = [r.land[source]] if source else r.own
    return all(r.is_robots(n) for p in places for n in p.neighbours)


@claim("(?:#|it) borders no unprotected human or neutral province")
def only_robots_and_homes(r, source):
    places = [r.land[source]] if source else r.own
    return all(r.is_robots(n) or n in r.protected for p in places for n in p.neighbours)


@claim("berserk attacks whatever the odds")
def berserk(r):
    return r.decision.personality == "berserk"


@claim("its main force never stands idle(?:, as it would if the attack went to #)?")
def never_idle(r, other):
    stacks = [p for p in r.own if r.targets(p.number) and p.number != r.me.capital]
    largest = max((p.armies for p in stacks), default=0)
    sent = (sum(o.amount for o in r.attacks if o.province == p.number) for p in r.own)
    return berserk(r) and max(sent) >= largest and other not in r.made


# Going on


@claim("# leads on to &(?:, with people for # armies)?")
def leads_on(r, first, others, raised):
    return set(others) <= r.onward(first) and raised in (None, r.recruits(others))


@claim("with # it can also take &(?:, with people for # armies)?")
def also_takes(r, first, others, raised):
    is_counted = raised in (None, r.recruits(others)) or len(r.made) > 4
    return {first, *others} <= r.made and is_counted


@claim("# is a dead end")
def dead_end(r, number):
    return set(r.targets(number)) <= r.made


@claim("the way through # ends at #")
def ends(r, first, end):
    return first not in r.made and len(set(r.targets(end)) - r.made - {first}) <= 1


@claim("# leads only to &")
def leads_only(r, number, others):
    """Apart from the one province that it would have come from."""
    around = set(r.targets(number))
    return set(others) <= around and len(around - r.made - set(others)) <= 1


@claim(
    "after & it would have too few armies to go on",
    "after & nothing is worth an attack",
    "with & it would make fewer attacks",
    "attacking & leads to nothing as good",
    "& would take up more of its armies",
)
def stops(r, way):
    return way[0] not in r.made


@claim("after &")
def stops_after(r, way):
    return way[0] not in r.made


# What speaks against a target


def _value(shown):
    return int(shown.strip("<>%")) + {"<": -0.5, ">": 0.5}.get(shown[0], 0)


def _is_at_hand(r, sent, target):
    """Some stack has so many, if not to send from next door then to go on with."""
    is_forgone = target not in r.made or "stops_after" in r.seen
    return is_forgone and 0 < sent <= max(p.armies for p in r.own)


@claim(
    r"at #, (?:its|about|the) # armies(?: it can spare| it would send)? "
    r"would have odds of % against #"
    r"(?: \((?:defence $|effectiveness # to #|attack strength $)\))?"
    "(?:, and it wants %|, barely enough|: too great a risk(?: to its head)?)"
)
def poor_odds(r, target, sent, chance, held, defence, own, theirs, strength, wanted):
    province = r.land[target]
    return (
        _is_at_hand(r, sent, target)
        and province.armies == held
        and (chance in map(percent, r.chances(sent, target)) or _is_onward(r, sent, target))
        and defence in (None, province.defence)
        and (strength is None or strength == r.rules.attack_strength < 1)
        and (own, theirs) in ((None, None), (r.me.effectiveness, r.skill(target)))
        and (r.decision.personality != "berserk")
        and (wanted is None or _value(chance) < _value(wanted))
    )


def _is_onward(r, sent, target):
    """Then its odds also count the battles on the way."""
    return any(target in r.targets(n) for n in r.land if r.land[n].owner != r.me.name)


@claim(r"it is worn out \(effectiveness # against #\): at #, # against # would have odds of %")
def worn_out(r, own, theirs, target, sent, held, chance):
    fight = target, sent, chance, held
    return 2 * own <= theirs and poor_odds(r, *fight, None, own, theirs, None, None)


@claim(
    r"its main force wants # armies for the # in # \($ times their strength\), "
    "and could send (?:only|about) #"
)
def main_axis(r, wanted, held, target, ratio, sent):
    strength = held * r.skill(target) / r.me.effectiveness / r.rules.attack_strength
    return (
        (r.decision.coefficients.main_axis_ratio, r.land[target].armies) == (ratio, held)
        and _is_at_hand(r, sent, target)
        and sent <= wanted >= ratio * strength - 1e-6
    )


@claim("it has too few armies in # for #(?: as well as &)?")
def too_few(r, source, target, others):
    return r.land[source].owner == r.me.name and _is_at_hand(r, 1, target)


@claim("it shies from # on a whim, though its odds there would be %")
def shies(r, target, chance):
    return r.decision.personality == "incompetent" and _is_at_hand(r, 1, target)


@claim("its odds are % at #, and would be % at #")
def surer(r, now, won, then, lost):
    return percent(r.wins[won]) == now and _value(then) < _value(now) and lost not in r.made


@claim("attacking # would cut its odds at # from % to %")
def thinner(r, other, made, now, then):
    if "stops_after" in r.seen:
        return _value(then) < _value(now)
    return surer(r, now, made, then, other)


@claim(
    "# would cost about # armies to take, (?:and has|which outweighs its) "
    "(?:people for (?:only )?# armies|too few people for an army)"
)
def costly(r, target, losses, raised):
    skill = r.rules.tired(r.me.effectiveness, r.rules.attack_cost)
    expected = r.land[target].armies * resistance(r.board, r.land[target])
    is_about = expected / r.me.effectiveness - 1 <= losses <= expected / skill + 1
    return is_about and has_people(r, target, raised)


@claim("# would cost about # armies to take, and it shuns costly battles")
def shy(r, target, losses):
    is_shy = r.decision.coefficients.contact_avoidance > 0
    return is_shy and costly(r, target, losses, r.recruits([target]))


@claim("each attack costs # of its # effectiveness for good")
def wear(r, cost, now):
    return now == r.me.effectiveness and now - cost == r.rules.tired(now, r.rules.attack_cost)


@claim(
    "it is (?:level with|# points? ahead of|only # points? behind) WHO(?:, near enough for it)?, "
    "so it digs in and leaves # alone"
)
def digs_in(r, ahead, behind, rival, target):
    lead = (ahead or 0) - (behind or 0)
    return (
        target not in r.made
        and has_lead(r, rival, lead)
        and lead + r.decision.coefficients.holding_margin > 0
    )


def has_lead(r, rival, lead):
    apart = {**r.board.players, rival: r.board.players[rival]._replace(side="the rival")}
    points = side_points(r.board._replace(players=apart))
    return points[r.me.side] - points["the rival"] == lead


@claim("it stays in # to keep its point, and does not run on to #")
def stays(r, source, target):
    return target in r.land[source].neighbours and target not in r.made


@claim("it shuns head-on attacks: # (?:is WHO's|borders #), and taking it would cut nothing off")
def head_on(r, target, who, enemy):
    is_front = r.land[target].owner == who if who else enemy in r.touching(target)
    return is_front and r.decision.coefficients.encirclement_multiplier > 1


@claim("it is set on victory points, and # has none")
def no_point(r, target):
    return not r.land[target].victory_points and r.total("victory_points", r.land)


@claim(
    r"taking # would leave (?:(?:only|about) # armies (?:there|in #)|(?:it|#) empty), open to #"
    r"(?: \(effectiveness # against #\)| \(attack strength $\)|, once reinforced)?"
)
def exposed(r, target, left, place, emptied, enemy, theirs, own, strength):
    return (
        _is_at_hand(r, left or 1, target)
        and r.threatens(enemy, place or emptied or target)
        and (own, theirs) in ((None, None), (r.me.effectiveness, r.skill(enemy)))
        and (strength is None or strength == r.rules.attack_strength > 1)
    )


@claim("if it left # alone, # would threaten #")
def removes_a_threat(r, target, enemy, place):
    is_in_the_way = target == enemy or r.threatens(enemy, target) or target == r.ways.get(enemy)
    is_in_the_way |= enemy in r.ways and target in r.land[enemy].neighbours
    return target in r.made and is_in_the_way and r.threatens(enemy, place)


@claim("nothing threatens &")
def safe(r, numbers):
    return not any(map(r.threats, numbers))


@claim("(?:from #|with # it takes #, from where) it can attack # next turn")
def well_placed(r, here, first, there, target):
    source = here or there
    assert here or {first, there} <= r.made
    return target in r.targets(source) and target not in r.made


@claim("# borders nothing as good")
def nothing_as_good(r, number):
    return r.targets(number)


@claim("its armies stand on a defence of $ in #, and would have only $ in #")
def stands(r, high, a, low, b):
    return r.land[a].defence == high > low == r.land[b].defence


# Holding


def _best_chances(r):
    stacks = [r.land[r.me.head]] if r.board.has_head(r.me) else r.own
    return [(n, r.chances(p.armies, n)[0]) for p in stacks for n in r.targets(p.number)]


@claim("no other target is easier")
def hopeless(r):
    return not r.made and all(chance < 0.4 for _, chance in _best_chances(r))


@claim("it has no other target")
def one_target(r):
    return len({number for number, _ in _best_chances(r)}) == 1


@claim("it has no army", "it has no army next to a target")
def none_at_the_front(r):
    return not any(chance for _, chance in _best_chances(r))


@claim("its armies border only robots, which it spares while it has a target such as #")
def among_robots(r, target):
    around = (n for p in r.own if p.armies for n in p.neighbours)
    return (
        all(map(r.is_robots, around))
        and target in dict(_best_chances(r))
        and not r.is_robots(target)
    )


@claim("its largest stack, # armies, is behind the front in #")
def in_the_rear(r, held, number):
    return r.land[number].armies == held == max(p.armies for p in r.own) and not r.targets(number)


@claim("it owns every province that it borders", "it borders only what is protected: &")
def shut_in(r, homes=()):
    return not _best_chances(r) and set(homes) <= r.protected


@claim("it keeps the # armies in # (?:in reserve|to guard .*), and has none to spare for #")
def kept(r, held, source, target):
    is_idle = all(o.province != source for o in r.attacks)
    return r.land[source].armies == held and target in r.targets(source) and is_idle


@claim("it keeps (?:# of )?its # armies in its capital, #, as # could attack it (?:this|next) turn")
def escort(r, kept, held, number, enemy):
    sent = sum(o.amount for o in r.attacks if o.province == number)
    is_kept = r.land[number].armies == held and held - sent >= (kept or held)
    return is_kept and _could_reach_the_capital(r, number, enemy)


def _could_reach_the_capital(r, number, enemy):
    around = {n: p.neighbours for n, p in r.land.items()}
    return r.me.capital == number and number in distances(around, [enemy], r.rules.max_attacks)


@claim("it has only # attacks? a turn", "the rules allow no attack")
def limit(r, most=0):
    return len(r.attacks) == most == (1 if r.board.has_head(r.me) else r.rules.max_attacks)


@claim("it had too many plans to compare, and did not come to one with #")
def overlooked(r, target):
    return target not in r.made


@claim("# is its own")
def its_own(r, number):
    return r.land[number].owner == r.me.name


@claim("# is a protected home")
def protected(r, number):
    return number in r.protected


@claim("it has no province that can attack #")
def out_of_reach(r, number):
    return all(number not in p.neighbours for p in r.own)


@claim("it attacks only from its head, #, which has no border to #")
def not_from_its_head(r, head, number):
    return head == r.me.head and number not in r.land[head].neighbours


@claim("# is another robot's, and it has a human or neutral target")
def spared(r, number):
    return r.is_robots(number) and all(number != n for n, _ in _best_chances(r))


@claim("it has no army next to #")
def nobody_near(r, number):
    return not any(p.armies for p in r.own if number in r.targets(p.number))


# Moves


def _ends_in(r, number):
    legs = {(o.province, o.to) for o in r.decision.orders if o.do == "move"}
    ways = {n: [end for start, end in legs if start == n] for n in r.land}
    return number in distances(ways, [r.order.to])


def _starts(r):
    """Where the armies of the move may have come from."""
    legs = {(o.province, o.to) for o in r.decision.orders if o.do == "move"}
    ways = {n: [start for start, end in legs if end == n] for n in r.land}
    return distances(ways, [r.order.province])


@claim("it shifts them to # on a whim")
def wanders(r, number):
    return r.decision.personality == "incompetent" and _ends_in(r, number)


@claim("it marches up to #, to face #")
def marches_up(r, number, goal):
    return _ends_in(r, number) and goal in r.targets(number)


@claim("it marches toward #, still # borders away")
def marches(r, goal, steps):
    held = {p.number for p in r.own} | r.made
    ways = {n: [m for m in r.land[n].neighbours if m in held] for n in held}
    return any(
        goal in r.targets(number) and away == steps - 1
        for end in held
        if _ends_in(r, end)
        for number, away in distances(ways, [end]).items()
    )


@claim("its effectiveness is # against #")
def weaker_than_the_enemy(r, own, theirs):
    enemies = [n for n in r.land for start in _starts(r) if r.threatens(n, start)]
    return r.me.effectiveness == own < theirs and theirs in map(r.skill, enemies)


@claim("# has no target left(?: but robots' land)?")
def idle(r, number):
    return number in _starts(r) and set(r.targets(number)) <= r.made


@claim(r"it prefers the ground in # \(defence $ against $\)")
def climbs(r, number, high, low):
    return _ends_in(r, number) and any(stands(r, high, number, low, start) for start in _starts(r))


@claim("it masses its main force in #, to attack # when it can")
def masses(r, number, goal):
    return _ends_in(r, number) and goal in r.targets(number)


@claim("it reinforces # against #")
def reinforces(r, number, enemy):
    return _ends_in(r, number) and r.threatens(enemy, number)


@claim("it (?:guards #|covers #) against the main force facing it: #")
def guards_the_door(r, guarded, covered, enemy):
    is_defender = r.decision.coefficients.intent_response > 0
    return is_defender and _faces(r, guarded, covered, enemy)


@claim("it marches (?:up to #|toward #), to meet the main force facing it: #")
def goes_to_meet(r, reached, ahead, enemy):
    return r.decision.coefficients.intent_response < 0 and _faces(r, reached, ahead, enemy)


def _faces(r, reached, ahead, enemy):
    is_there = not reached or _ends_in(r, reached)
    return is_there and r.threatens(enemy, reached or ahead) and main_force(r, enemy)


@claim("it gives way to #")
def gives_way(r, enemy):
    return any(r.threatens(enemy, start) for start in _starts(r))


@claim("it falls back from # to (?:join its other armies in )?#")
def falls_back(r, enemy, number):
    return _ends_in(r, number) and gives_way(r, enemy)


@claim("it falls back from # to better ground in #")
def falls_back_uphill(r, enemy, number):
    is_better = any(r.land[number].defence > r.land[start].defence for start in _starts(r))
    return is_better and falls_back(r, enemy, number)


@claim("it falls back from # to #, where nothing threatens it")
def falls_back_to_safety(r, enemy, number):
    return falls_back(r, enemy, number) and not r.threats(number)


@claim("it falls back from # to #, which faces fewer")
def falls_back_to_fewer(r, enemy, number):
    faced = min((r.land[n].armies for n in r.land if r.threatens(n, number)), default=0)
    return falls_back(r, enemy, number) and faced < r.land[enemy].armies


@claim("it brings armies to its capital, #(?:, which # could reach next turn)?")
def recalls(r, number, enemy):
    return r.me.capital == number and (enemy is None or _could_reach_the_capital(r, number, enemy))
