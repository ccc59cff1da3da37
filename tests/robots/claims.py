"""Each thing that a reason can say, and what must then be so. Importing this registers them."""

from robotturn.game.board import side_points
from robotturn.game.distances import distances
from robotturn.game.words import percent
from tests.robots.reader import Reader as Reader
from tests.robots.reader import claim

# Figures that differ


@claim("@ has people for # armies, and @ for (?:#|none)")
def more_people(r, won, more, lost, fewer):
    return more_people_on_the_way(r, [won], more, [lost], fewer)


@claim("& ha(?:s|ve) people for # armies; & for (?:#|none)")
def more_people_on_the_way(r, won, more, lost, fewer):
    is_so = r.recruits(won) == more > r.recruits(lost) == (fewer or 0)
    return is_so and r.prefers(won[:1], lost[:1])


@claim("@ has a population of #, and @ of #")
def a_few_more_people(r, won, more, lost, fewer):
    return r.land[won].population == more > r.land[lost].population == fewer


@claim("@ is empty, and @ holds # armies")
def empty(r, won, lost, held):
    return r.prefers([won], [lost]) and r.land[won].armies == 0 < held == r.land[lost].armies


@claim("@ is easier to take than @: (?:# armies|defence $|effectiveness #) against $")
def easier(r, a, b, armies, defence, skill, theirs):
    mine = armies or skill or defence
    key = r.skill if skill else lambda n: r.land[n].armies if armies else r.land[n].defence
    return r.losses([a]) < r.losses([b]) and key(a) == mine < theirs == key(b)


@claim("& would cost (?:about # armies|next to nothing); & about #")
def cheaper(r, won, less, lost, more):
    return round(r.losses(won)) == (less or 0) < more == round(r.losses(lost))


@claim("@ holds # armies of WHO's to destroy, and @ (?:only #|none)")
def more_to_destroy(r, won, more, who, lost, fewer):
    prey = r.land[lost].armies * r.is_persons(lost)
    return (r.land[won].owner, r.land[won].armies) == (who, more) and more > prey == (fewer or 0)


@claim("@ is worth # victory points?, and @ (?:#|none)")
def more_points(r, won, more, lost, fewer):
    return r.land[won].victory_points == more > r.land[lost].victory_points == (fewer or 0)


@claim("@ is better ground to hold than @: defence $ against $")
def better_ground(r, a, b, high, low):
    return r.prefers([a], [b]) and r.land[a].defence == high > low == r.land[b].defence


@claim("it would rather take @ than @")
def sets_back(r, a, b):
    return r.prefers([a], [b]) and r.is_persons(a) and not r.is_persons(b)


@claim("@ belongs to its rival, WHO, and @ does not")
def rivals_land(r, a, who, b):
    return r.land[a].owner == who != r.land[b].owner


@claim("it picks & on a whim")
def whims(r, numbers):
    return r.decision.personality == "incompetent" and set(numbers) <= r.made


@claim("it picks @ and not @ on a whim")
def whim(r, a, b):
    return r.decision.personality == "incompetent" and preferred(r, a, b)


@claim("@ and @ are equally good to it, so it takes the lower number")
def tie(r, a, b):
    return a < b and preferred(r, a, b)


@claim(
    "it rates @ above @, but for no one cause that the map shows",
    "with @ more of its stacks go forward than with @",
    "with @ it makes more attacks than it would with @",
)
def preferred(r, a, b):
    return a in r.made and b not in r.made


@claim("it goes round by @, not straight at @")
def goes_round(r, a, b):
    return preferred(r, a, b) and head_on(r, b) and not any(map(r.is_persons, r.touching(a)))


@claim("it is digging in, so it picks @ and not @")
def leaves_people_alone(r, a, b):
    return preferred(r, a, b) and r.land[b].owner and r.decision.coefficients.lead_holding


@claim("@ is safer than @, which is open to @")
def safer(r, a, b, enemy):
    """No stack next to the safer one is as strong as the force that is named."""
    feared = (r.forces_named.get(enemy, r.land[enemy].armies) + 10) * r.skill(enemy)
    beside = [
        n for n in r.land if r.is_persons(n) and a in r.land[n].neighbours and n not in r.made
    ]
    defence = (1 + r.land[a].defence) / (1 + r.land[b].defence)
    is_less = all((r.land[n].armies + 10) * r.skill(n) < feared * defence for n in beside)
    return preferred(r, a, b) and r.threatens(enemy, b) and is_less


@claim("it picks @, as @ leads into reach of @")
def safer_way(r, a, b, enemy):
    beyond = {n for first in r.targets(b) for n in (first, *r.targets(first))}
    return preferred(r, a, b) and any(r.threatens(enemy, number) for number in beyond)


@claim("it picks @, as the enemy there threatens its @")
def removes_a_threat(r, target, place):
    return target in r.made and r.is_persons(target) and place in r.land[target].neighbours


@claim("it picks @, between its @ and @")
def shields(r, target, place, enemy):
    is_in_the_way = target in (enemy, r.ways.get(enemy), *r.land[enemy].neighbours)
    return target in r.made and r.threatens(enemy, place) and (is_in_the_way or enemy not in r.ways)


# What an attack is for


@claim("& leads? to @")
def leads_to(r, way, end):
    return {*way[1:], end} <= r.onward(way[0])


@claim("@ is worth # victory points?")
def worth(r, number, points):
    return r.land[number].victory_points == points > 0


@claim(r"@ is good ground \(defence $\)")
def good_ground(r, number, defence):
    return r.land[number].defence == defence >= 0.5


@claim("@ belongs to WHO")
def belongs(r, number, who):
    return r.land[number].owner == who


@claim("@ is WHO's capital")
def capital(r, number, who):
    return r.board.players[who].capital == number


@claim("@ is WHO's last province")
def last_province(r, number, who):
    return r.board.holdings()[who] == [number]


@claim("it likes land near objectives, and @ (?:borders|is # steps from) one, @")
def near_an_objective(r, number, steps, objective):
    around = {n: r.touching(n) for n in r.land}
    return r.land[objective].victory_points and distances(around, [number])[objective] == (
        steps or 1
    )


@claim("it likes land near objectives, and & lead toward one, @")
def toward_an_objective(r, way, objective):
    around = {n: r.touching(n) for n in r.land}
    steps = distances(around, [objective])
    return r.land[objective].victory_points and steps[way[-1]] <= steps[way[0]]


def main_force(r, number):
    forces = list(r.forces())
    its = max(strength for strength, way in forces if way[0] == number)
    return its > 0 and its >= max(forces)[0] - 1e-3


@claim("it strikes(?: through &)? (?:at|toward) its main threat, @")
def main_threat(r, through, enemy):
    return r.forces_named[enemy] >= 10 and strikes(r, through, enemy)


@claim("(?:seeking battle, )?it strikes(?: through &)? (?:at|toward) @")
def strikes(r, through, enemy):
    path = {number for _, way in r.forces() if way[0] == enemy for number in way}
    return set(through or ()) <= r.made and path & r.made and main_force(r, enemy)


@claim("taking & surrounds @(?:, its other target)?")
def surrounds(r, taken, enemy):
    return set(taken) <= r.made and not r.ways_out(enemy, set(taken))


@claim("taking & cuts off (?:&|# of WHO's provinces)(?:, its other targets?)?")
def cuts_off(r, taken, named, count, _):
    """What is cut off is the smaller part."""
    left = set(r.board.holdings()[r.land[taken[-1]].owner]) - set(taken)
    around = {n: r.touching(n) & left for n in left}
    groups = {frozenset(distances(around, [n])) for n in r.touching(taken[-1]) & left}
    rest = [group for group in groups if group.isdisjoint(named or ())]
    stranded = [group for group in groups if group not in rest]
    if count:
        return len(groups) > 1 and count <= sum(sorted(map(len, groups))[:-1])
    is_named = set(named) <= set().union(*stranded)
    return is_named and rest and max(map(len, stranded)) <= max(map(len, rest))


# Its other targets


def _sources(r):
    """Of the attacks that the reason is for."""
    told = r.decision.attack_reasons
    whys = {a.target: why for a, why in zip(r.decision.prospects, told, strict=True)}
    group = [n for n in r.subject if r.order and whys[n] == whys[r.order.to]] or [r.asked]
    return {r.attack_on(number).province for number in group}


def _left(r):
    return {n for source in _sources(r) for n in r.targets(source)} - r.made


@claim("it picks &")
def picks(r, numbers):
    r.subject = numbers
    return set(numbers) <= r.made


@claim("& (?:is the only target|are the only targets) (?:next to @|on its way)")
def only_target(r, numbers, source):
    if not picks(r, numbers) or source not in (None, *_sources(r)):
        return False
    behind = {n for n in r.made if _sources(r) & {n, *r.onward(n)}}
    return {n for source in _sources(r) for n in r.targets(source)} - behind <= set(numbers)


@claim("& (?:is the only target|are the only targets) left (?:next to @|on its way)")
def only_ones_left(r, numbers, source):
    return picks(r, numbers) and source in (None, *_sources(r)) and not _left(r)


@claim("& (?:is|are) too strong")
def too_strong_for_any(r, numbers):
    stacks = (
        p for p in r.own for n in numbers if n in p.neighbours and r.chances(p.armies, n)[0] >= 0.4
    )
    return too_strong(r, numbers) and not any(stacks)


@claim("& (?:is|are) too strong for this stack")
def too_strong(r, numbers):
    return r.decision.personality != "berserk" and _are_out_of_reach(r, numbers, lambda _: 0.4)


@claim("& (?:is|are) harder to take(?: for this stack)?")
def harder(r, numbers):
    return _are_out_of_reach(r, numbers, lambda attack: r.chances(attack.amount, attack.to)[0])


def _are_out_of_reach(r, numbers, odds_of):
    """They are all that it leaves, and each has worse odds for any armies that stand by it."""
    attacks = [o for o in r.attacks if o.province in _sources(r) and o.to in r.subject]
    return set(numbers) == _left(r) and all(
        r.chances(r.at_hand(attack), number)[0] < max(map(odds_of, attacks))
        for attack in attacks
        for number in set(r.targets(attack.province)).intersection(numbers)
    )


def _spared(r, sources):
    around = {
        n for source in sources for n in set(r.land[source].neighbours) - {*r.targets(source)}
    }
    foreign = around - r.protected - r.made - {p.number for p in r.own}
    return set(filter(r.is_robots, foreign))


@claim("it avoids robots' land")
def spares(r):
    way = [r.attack_on(n).province for n in r.made if r.order and r.order.to in (n, *r.onward(n))]
    return _spared(r, way or _sources(r)) or _spared(r, _sources(r))


@claim("& (?:is|are) protected")
def are_protected(r, numbers):
    return set(numbers) <= r.protected


@claim(
    "the rest are (?:protected(?:, | or )?)?(?:robots' land(?: or )?)?"
    "(?:(?:too strong|harder to take)(?: for this stack)?)?"
)
def the_rest(r):
    is_berserk = r.decision.personality == "berserk"
    return not _left(r) or harder(r, _left(r)) or (not is_berserk and too_strong(r, _left(r)))


@claim("(?:it starts with|its head has) no human or neutral target, so it turns on robots")
def only_robots(r):
    places = [r.land[r.me.head]] if r.has_head else r.own
    return all(r.is_robots(n) or n in r.protected for p in places for n in p.neighbours)


@claim("it avoids robots' land, such as @, while it has other targets")
def spares_as_it_holds(r, number):
    return number in _spared(r, [p.number for p in r.own if p.armies]) and _best_chances(r)


@claim("berserk ignores the odds")
def heedless(r):
    return r.decision.personality == "berserk" and min(r.wins.values()) < 0.4


@claim("berserk attacks & whatever the odds")
def berserk(r, numbers):
    return r.decision.personality == "berserk" and all(r.wins[n] < 0.4 for n in numbers)


@claim("its main force never stands idle, as it would if it attacked @")
def would_be_idle(r, other):
    return other not in r.made and never_idle(r, min(r.made))


@claim("it attacks @, as its main force never stands idle")
def never_idle(r, number):
    stacks = [p for p in r.own if r.targets(p.number) and p.number != r.me.capital]
    largest = max((p.armies for p in stacks), default=0)
    sent = (sum(o.amount for o in r.attacks if o.province == p.number) for p in r.own)
    return r.decision.personality == "berserk" and max(sent) >= largest and number in r.made


# A small part of a stack


@claim("# armies will do(?: for @)?")
def enough(r, sent, target=None):
    return any(
        o.amount == sent and target in (None, o.to) and r.wins[o.to] > 0.3 for o in r.attacks
    )


@claim("@ is empty, so # of the stack's # armies will do")
def enough_where_empty(r, target, sent, held):
    return not r.land[target].armies and enough_for(r, sent, held, target)


@claim("# of the stack's # armies will do for @")
def enough_for(r, sent, held, target):
    return sends(r, sent, held, target) and enough(r, sent)


@claim("(?:being wary|on a whim), it sends only # of # armies to @")
def holds_back(r, sent, held, target):
    is_wary = r.decision.coefficients.aggression_multiplier < 1
    return sends(r, sent, held, target) and (is_wary or r.decision.personality == "incompetent")


@claim("it sends # of # to @")
def sends(r, sent, held, target):
    attack = r.attack_on(target)
    return (attack.amount, r.at_hand(attack)) == (sent, held)


@claim("most guard its capital", "most are its reserve")
def most_stay(r):
    sent = {p: sum(o.amount for o in r.attacks if o.province == p.number) for p in r.own}
    return any(0 < 2 * sent[p] < p.armies for p in r.own)


@claim("most attack elsewhere")
def most_go_elsewhere(r):
    return len({o.province for o in r.attacks}) < len(r.attacks)


# Going on


@claim("@ leads on to &(?:, with people for # armies|, a better chain than any from @)?")
def leads_on(r, first, others, raised, lost):
    r.subject = [first]
    return set(others) == r.onward(first) and raised in (None, r.recruits(others))


@claim("@ is a dead end(?: after @)?")
def dead_end(r, first, end):
    elsewhere = r.made - {*r.subject, *r.onward(r.subject[0])}
    return len(set(r.targets(end or first)) - elsewhere - {first}) <= bool(end)


@claim("defenders block the way by @")
def blocked(r, first):
    beyond = {n for second in (first, *r.targets(first)) for n in r.targets(second)}
    return first not in r.made and r.total("armies", beyond)


# What speaks against a target


def _value(shown):
    return int(shown.strip("<>%")) + {"<": -0.5, ">": 0.5}.get(shown[0], 0)


@claim(
    "(?:with # armies (?:free|left by then), )?its (?:odds at @ are %|best odds are %, at @)"
    r"(?: \((?:defence $|effectiveness # v #|attack strength $)\))?(?: with # armies)?"
    "(?:; it wants %|, too great a risk(?: to its head)?)"
)
def poor_odds(r, sent, at, odds, best, best_at, defence, own, theirs, strength, _, wanted):
    target, chance = at or best_at, odds or best
    most = max(p.armies for p in r.own)
    return (
        target not in r.made
        and _value(chance) <= _value(percent(r.chances(most, target)[0]))
        and (sent is None or _value(chance) <= _value(percent(r.chances(sent, target)[0])))
        and not (best and r.made)
        and defence in (None, r.land[target].defence)
        and strength in (None, r.rules.attack_strength)
        and (own, theirs) in ((None, None), (r.me.effectiveness, r.skill(target)))
        and r.decision.personality != "berserk"
        and (wanted is None or _value(chance) < _value(wanted))
    )


@claim("(?:with # armies (?:free|left by then), )?it rates @ just under the % it wants")
def just_short(r, sent, target, wanted):
    best = r.chances(sent or max(p.armies for p in r.own), target)[0]
    return target not in r.made and 100 * best >= _value(wanted) - 2


@claim("it wants $ to 1 in strength for @, and lacks it")
def no_edge(r, ratio, target):
    return ratio == r.decision.coefficients.main_axis_ratio and r.land[target].armies


@claim(r"for @ it wants # armies \($ to 1 in strength\), and can send #")
def main_axis(r, target, wanted, ratio, sent):
    own = r.decision.coefficients.main_axis_ratio
    strength = r.land[target].armies * r.skill(target) / r.me.effectiveness
    is_short = sent < wanted >= own * strength / r.rules.attack_strength - 1e-6
    return ratio in (None, own) and is_short and sent <= max(p.armies for p in r.own)


@claim("@ has too few armies for @(?: as well(?: as &)?)?")
def too_few(r, source, target, others):
    return r.land[source].owner == r.me.name and target not in r.made


@claim("it shies from @ on a whim, at odds of %")
def shies(r, target, chance):
    return r.decision.personality == "incompetent" and target not in r.made and _value(chance) >= 75


@claim("attacking @ would cut its odds at @ from % to %")
def thinner(r, other, made, now, then):
    return percent(r.wins[made]) == now and _value(then) < _value(now) and other not in r.made


@claim("@ has (?:people for (?:only )?# armies|too few people for an army)")
def has_people(r, number, raised):
    return r.recruits([number]) == (raised or 0)


@claim("@ is not worth an attack to it: it has (?:people for (?:only )?# armies|too few people .*)")
def poor(r, number, raised):
    return number not in r.made and has_people(r, number, raised)


@claim("@ would cost about # armies, more than it will pay for it")
def costly(r, target, losses):
    return round(r.losses([target])) == losses


@claim("@ would cost about # armies, and has (?:people for only # armies|too few people .*)")
def costs_more_than_it_gives(r, target, losses, raised):
    return costly(r, target, losses) and has_people(r, target, raised) and (raised or 0) <= losses


@claim("@ would cost about # armies, too many for its # victory points?")
def not_even_for_points(r, target, losses, points):
    return costly(r, target, losses) and worth(r, target, points)


@claim("@ would cost about # armies, and it shuns costly battles")
def shy(r, target, losses):
    return r.decision.coefficients.contact_avoidance > 0 and costly(r, target, losses)


@claim("an attack costs # effectiveness, and @ has (?:people for (?:only )?# armies|too few .*)")
def wear(r, cost, target, raised):
    now = r.me.effectiveness
    return now - cost == r.rules.tired(now, r.rules.attack_cost) and has_people(r, target, raised)


@claim(
    "it is (?:level with|# points? ahead of|only # points? behind) WHO, "
    "so it digs in and leaves @ alone"
)
def digs_in(r, ahead, behind, rival, target):
    lead = (ahead or 0) - (behind or 0)
    is_holding = lead + r.decision.coefficients.holding_margin > 0
    return target not in r.made and has_lead(r, rival, lead) and is_holding


def has_lead(r, rival, lead):
    apart = {**r.board.players, rival: r.board.players[rival]._replace(side="the rival")}
    points = side_points(r.board._replace(players=apart))
    return points[r.me.side] - points["the rival"] == lead


@claim("it stays in @ to keep its point, and does not run on to @")
def stays(r, source, target):
    return target in r.land[source].neighbours and target not in r.made


@claim("it shuns frontal attacks, and taking @ would cut nothing off")
def head_on(r, target):
    is_front = any(map(r.is_persons, (target, *r.touching(target))))
    return is_front and r.decision.coefficients.encirclement_multiplier > 1


@claim("it is set on victory points, and @ has none")
def no_point(r, target):
    return not r.land[target].victory_points and r.total("victory_points", r.land)


@claim("going in force to @ would leave @ open to @")
def exposes(r, target, place, enemy):
    return target not in r.made and _is_feared(r, enemy, place)


@claim("in @ it would be open to @")
def exposed(r, target, enemy):
    return exposes(r, target, target, enemy)


def _is_feared(r, enemy, place):
    """A stack that is named is large enough to be a cause."""
    return r.threatens(enemy, place) and r.forces_named.get(enemy, 10) >= 10


# Holding


def _best_chances(r):
    stacks = [r.land[r.me.head]] if r.has_head else r.own
    return [(n, r.chances(p.armies, n)[0]) for p in stacks for n in r.targets(p.number)]


@claim("it has no army", "it has no army next to a target")
def none_at_the_front(r):
    return not any(chance for _, chance in _best_chances(r))


@claim("it moves # armies from @ to @")
def on_the_march(r, sent, start, end):
    (r.order, *_) = (o for o in r.decision.orders if o[:2] == ("move", start) and o.amount == sent)
    return _ends_in(r, end)


@claim("its armies face only robots, which it avoids; @ is out of their reach")
def among_robots(r, target):
    around = (n for p in r.own if p.armies for n in p.neighbours if n not in r.protected)
    return all(map(r.is_robots, around)) and target in dict(_best_chances(r))


@claim("it owns every province that it borders", "it borders only what is protected: &")
def shut_in(r, homes=()):
    return not _best_chances(r) and set(homes) <= r.protected


@claim("it keeps the # armies in @ (?:in reserve|to guard [a-z ]*)(?:, with none for @)?")
def kept(r, held, source, target):
    is_idle = all(o.province != source for o in r.attacks)
    return r.land[source].armies == held and target in (None, *r.targets(source)) and is_idle


@claim("it (?:stays to guard|mans) its capital, @(?:, against @)?")
def escort(r, number, enemy):
    around = {n: p.neighbours for n, p in r.land.items()}
    is_in_reach = not enemy or number in distances(around, [enemy], r.rules.max_attacks)
    return r.me.capital == number and is_in_reach


@claim("it has only # attacks? a turn", "the rules allow no attack")
def limit(r, most=0):
    return len(r.attacks) == most == (1 if r.has_head else r.rules.max_attacks)


@claim("it had too many plans to compare, and did not come to one with @")
def overlooked(r, target):
    return target not in r.made


@claim("@ is its own")
def its_own(r, number):
    return r.land[number].owner == r.me.name


@claim("@ is a protected home")
def protected(r, number):
    return number in r.protected


@claim("it has no province that can attack @")
def out_of_reach(r, number):
    return all(number not in p.neighbours for p in r.own)


@claim("it attacks only from its head, @, which has no border to @")
def not_from_its_head(r, head, number):
    return head == r.me.head and number not in r.land[head].neighbours


@claim("@ is another robot's, and it has a human or neutral target")
def spared(r, number):
    return r.is_robots(number) and all(number != n for n, _ in _best_chances(r))


@claim("it has no army next to @")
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


@claim("it shifts them to @ on a whim")
def wanders(r, number):
    return r.decision.personality == "incompetent" and _ends_in(r, number)


@claim("it marches up to @, to face @")
def marches_up(r, number, goal):
    return _ends_in(r, number) and goal in r.targets(number)


@claim("it marches toward @")
def marches(r, goal):
    return any(goal in r.targets(number) for number in {p.number for p in r.own} | r.made)


@claim("it has no use for them in @")
def idle(r, number):
    return number in _starts(r)


@claim("it prefers the ground in @: defence $ against $")
def climbs(r, number, high, low):
    below = (r.land[start].defence for start in _starts(r))
    return _ends_in(r, number) and r.land[number].defence == high > low and low in below


@claim("it masses its main force in @, facing @")
def masses(r, number, goal):
    return marches_up(r, number, goal)


@claim("it reinforces @ against @")
def reinforces(r, number, enemy):
    return _ends_in(r, number) and _is_feared(r, enemy, number)


@claim("it (?:guards @|covers @) against @")
def guards_the_door(r, guarded, covered, enemy):
    return r.decision.coefficients.intent_response > 0 and _faces(r, guarded, covered, enemy)


@claim("it marches (?:up to @|toward @), to meet @")
def goes_to_meet(r, reached, ahead, enemy):
    return r.decision.coefficients.intent_response < 0 and _faces(r, reached, ahead, enemy)


def _faces(r, reached, ahead, enemy):
    is_there = not reached or _ends_in(r, reached)
    return is_there and r.threatens(enemy, reached or ahead) and main_force(r, enemy)


@claim("it falls back to @, from @")
def falls_back(r, number, enemy):
    return _ends_in(r, number) and any(_is_feared(r, enemy, start) for start in _starts(r))


@claim("it falls back to better ground in @, from @")
def falls_back_uphill(r, number, enemy):
    is_better = any(r.land[number].defence > r.land[start].defence for start in _starts(r))
    return is_better and falls_back(r, number, enemy)
