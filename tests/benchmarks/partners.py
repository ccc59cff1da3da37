"""Sparring partners: short scripts in four styles, which share no judgement with the planner.

Each plays one colour from its side's report, and lists more orders than it may use, so that a
spare takes the place of any that is void.
"""

from robotturn import Order
from robotturn.game.distances import distances
from robotturn.game.odds import odds, resistance
from robotturn.referee.fog import side_view
from robotturn.robots.planner.estimate import estimated_board

LISTED = 7


class Seat:
    """One colour's view, and the orders that all styles give alike."""

    def __init__(self, board, name):
        view = side_view(board, board.players[name].side)
        self.board = estimated_board(view)
        self.land = self.board.provinces
        self.name = name
        self.skill = self.board.players[name].effectiveness
        friends = {p.name for p in view.players.values() if p.side == view.side}
        self.foreign = {n for n, p in self.land.items() if p.owner not in friends}
        self.open = self.foreign - set(view.protected)
        self.own = [p for p in self.land.values() if p.owner == name]
        self.armies = {p.number: p.armies for p in self.own}
        self.attacks = []
        self.expected = self.armies  # after the attacks that are not spares

    def targets(self, source):
        planned = {attack.to for attack in self.attacks}
        return [n for n in self.land[source].neighbours if n in self.open and n not in planned]

    def losses(self, target):
        return self.land[target].armies * resistance(self.board, self.land[target]) / self.skill

    def chance(self, armies, target):
        province = self.land[target]
        return odds(int(armies), province.armies, self.skill, resistance(self.board, province))

    def stacks(self):
        return sorted((p.number for p in self.own), key=lambda n: -self.armies[n])

    def attack(self, source, target, armies=None):
        """With the whole stack, unless `armies` says otherwise."""
        is_onward = self.land[source].owner != self.name
        order = Order("attack", source, target, armies or 0, all=not armies, if_captured=is_onward)
        self.attacks.append(order)
        sent = armies or self.armies[source]
        self.armies[source] -= sent
        self.armies[target] = max(int(sent - self.losses(target)), 1)
        if len(self.attacks) == self.board.rules.max_attacks:
            self.armies = dict(self.armies)

    def shots(self):
        orders = []
        for silo in sorted(self.own, key=lambda p: -p.missiles):
            near = [self.land[n] for n in silo.neighbours if n in self.open]
            if silo.missiles > 6 and (mark := max(near, key=lambda p: p.armies, default=None)):
                orders.append(Order("fire", silo.number, mark.number, all=True))
        return orders[:LISTED]

    def orders(self, work):
        """Its attacks, and all that goes with them. `work` is what most workers make."""
        self.armies = self.expected
        rest = [*self.transforms(), *self.walk(), *self.aims(work)]
        return [*self.shots(), *self.attacks, *rest]

    def transforms(self):
        """The fullest provinces, and first those at the front that have no stack yet."""

        def worth(p):
            return p.population * (2 if self.frontier(p.number) else 1) - self.armies[p.number] / 2

        fullest = sorted((self.land[n] for n in self.armies), key=worth, reverse=True)[:LISTED]
        for province in fullest[: self.board.rules.max_transforms]:
            self.armies[province.number] += province.population // 4
        return [Order("transform", province.number, all=True) for province in fullest]

    def frontier(self, number):
        return [n for n in self.land[number].neighbours if n in self.open and n not in self.armies]

    def walk(self):
        """The largest stacks in the rear go a step towards a player, or else a neutral."""
        inside = {n: [m for m in self.land[n].neighbours if m in self.armies] for n in self.armies}
        front = list(filter(self.frontier, self.armies))
        contested = [n for n in front if any(self.land[m].owner for m in self.frontier(n))]
        steps = distances(inside, contested or front)
        orders = []
        for number in sorted(steps, key=lambda n: -self.armies[n]):
            if steps[number] and self.armies[number] and inside[number]:
                ahead = min(inside[number], key=lambda n: (steps.get(n, 99), -self.armies[n]))
                orders.append(Order("move", number, ahead, all=True))
        return orders[:LISTED]

    def aims(self, work):
        """The safest provinces keep its effectiveness up."""
        needed = 3 + (99 - self.skill) // 4
        safest = sorted(self.armies, key=lambda n: len(self.frontier(n)))
        return [
            Order("aim", number, at="effectiveness" if index < needed else work)
            for index, number in enumerate(safest)
        ]


def greedy(seat):
    """Whole stacks take the cheapest neighbour, leaning to neutrals, and run on."""

    def price(target):
        return seat.losses(target) + (5 if seat.land[target].owner else 0)

    for source in seat.stacks():
        for _ in range(3):
            easy = [n for n in seat.targets(source) if seat.chance(seat.armies[source], n) > 0.7]
            if not easy or len(seat.attacks) == LISTED:
                break
            seat.attack(source, target := min(easy, key=price))
            source = target
    return seat.orders("missiles")


def searcher(seat):
    """A beam search over chains of three attacks, scored by land, people and losses."""

    def best_chain(source):
        beam, found = [(0.0, (source,), seat.armies[source], 1.0)], []
        for _ in range(3):
            grown = []
            for score, way, armies, sure in beam:
                for target in (n for n in seat.targets(way[-1]) if n not in way):
                    chance, province = sure * seat.chance(armies, target), seat.land[target]
                    worth = (60 if province.owner else 30) + province.population / 3
                    gain = chance * worth - 0.35 * seat.losses(target)
                    if chance > 0.6 and gain > 0:
                        left = armies - seat.losses(target)
                        grown.append((score + gain, (*way, target), left, chance))
            beam = sorted(grown, reverse=True)[:5]
            found += beam[:1]
        return max(found, default=None)

    waiting = seat.stacks()[:8]
    while len(seat.attacks) < LISTED and (chains := list(filter(None, map(best_chain, waiting)))):
        _, way, *_ = max(chains, key=lambda chain: chain[0] / (len(chain[1]) - 0.5))
        waiting.remove(way[0])
        for source, target in zip(way, way[1:], strict=False):
            seat.attack(source, target)
    return seat.orders("missiles")


def raider(seat):
    """Goes for the enemy before the neutrals, kills what it can, and marches towards him."""
    held = [n for n in seat.foreign if seat.land[n].owner]
    to_enemy = distances({n: p.neighbours for n, p in seat.land.items()}, held)

    def lure(target):
        province = seat.land[target]
        return -to_enemy.get(target, 99), province.population / 5 - seat.losses(target)

    for source in seat.stacks():
        for _ in range(3):
            easy = [n for n in seat.targets(source) if seat.chance(seat.armies[source], n) > 0.8]
            if not easy or len(seat.attacks) == LISTED:
                break
            seat.attack(source, target := max(easy, key=lure))
            source = target
    return seat.orders("missiles")


def builder(seat):
    """Makes only safe attacks, one step at a time and with little more than they need, so that
    its land stays manned. Its workers build defence."""
    while len(seat.attacks) < LISTED:
        options = [
            (
                seat.land[target].population / 3 + 50 * bool(seat.land[target].owner) - cost,
                source,
                target,
                min(seat.armies[source], max(int(2 * cost) + 6, seat.armies[source] // 3)),
            )
            for source in seat.stacks()
            for target in seat.targets(source)
            if seat.chance(seat.armies[source], target) > 0.8
            for cost in [seat.losses(target)]
        ]
        if not options:
            break
        seat.attack(*max(options)[1:])
    return seat.orders("defence")


PARTNERS = {style.__name__: style for style in (greedy, searcher, raider, builder)}
