"""Reads a reason as a player would, and checks it against the board and the orders alone.

Every clause must be one that claims.py lists, so a new wording needs a new check.
"""

import re
from itertools import pairwise

from robotturn.game.odds import odds, resistance

CLAIMS = {}
_PARTS = {
    "@": r"#(\d+)",
    "#": r"(\d+)",
    "$": r"(\d+(?:\.\d+)?)",
    "&": r"(#\d+(?:, #\d+)*(?: (?:and|or) (?:#\d+|\d+ more))?)",
    "%": r"([<>]?\d+%)",
    "WHO": r"<<(.*?)>>",
    "armies": "arm(?:y|ies)",
}


def claim(*patterns):
    """In a pattern, @ is a province, & a list of them, # a count, $ a figure, % odds and WHO a
    player. So a province without its mark fits no claim."""

    def add(check):
        for pattern in patterns:
            kinds = re.findall(r"[@#$&%]|WHO", pattern)
            regex = re.sub(r"[@#$&%]|WHO|armies", lambda m: _PARTS[m[0]], pattern)
            CLAIMS[re.compile(regex)] = kinds, check
        return check

    return add


def _read(kind, text):
    if text is None or kind in ("%", "WHO"):
        return text
    if kind == "&":
        return [int(number) for number in re.findall(r"#(\d+)", text)]
    return float(text) if kind == "$" else int(text)


def _claims(clause):
    """The checks for it, as a whole or else in parts; each with its figures."""
    for regex, (kinds, check) in CLAIMS.items():
        if match := regex.fullmatch(clause):
            return [(check, list(map(_read, kinds, match.groups())))]
    for joint in re.finditer("; |, as | and |, ", clause):
        first, rest = _claims(clause[: joint.start()]), _claims(clause[joint.end() :])
        if first and rest:
            return first + rest
    return []


class Reader:
    """`order` is the one that the reason is for, if it is for one; `asked` is `why`'s province."""

    def __init__(self, board, robot, decision, order=None, asked=None):
        self.board, self.land, self.rules = board, board.provinces, board.rules
        self.me, self.decision, self.order = board.players[robot], decision, order
        self.attacks = [o for o in decision.orders if o.do == "attack"]
        self.made = {o.to for o in self.attacks}
        self.own = [p for p in self.land.values() if p.owner == robot]
        self.protected = board.protected_homes()
        self.has_head = board.has_head(self.me)
        self.subject = []  # the attacks that the first clause names
        self.asked = asked
        self.seen = set()
        self.ways = {}  # by an enemy stack: where the reason says that it would attack from
        self.forces_named = {}  # the armies, by where they stand
        self.wins = {}  # the chance that each attack is made, and succeeds
        for attack in decision.prospects:
            self.wins[attack.target] = self.wins.get(attack.source, 1) * attack.odds

    def check(self, text):
        names = "|".join(map(re.escape, sorted(self.board.players, key=len, reverse=True)))
        clause = re.sub(rf"\b({names})(?!\w)", r"<<\1>>", text.removesuffix("."))
        clause = self._without_labels(clause[0].lower() + clause[1:])
        claims = _claims(re.sub(r"(leads? to (#\d+)), which", r"\1; \2", clause))
        assert claims, f"no check for '{clause}'"
        for check, figures in claims:
            assert check(self, *figures), f"{check.__name__} is false, in: {text}"
            self.seen.add(check.__name__)

    def _without_labels(self, text):
        """Checks each way of naming a province, and leaves only its number."""
        land, players = self.land, self.board.players
        force = r"(?<!keeps the )(?:<<([^>]*)>>'s |(?<!keeps )the )?\b(\d+) arm(?:y|ies) in #(\d+)"
        text = re.sub(rf"{force}(?: and #(\d+))?(?:, via {_PARTS['&']})?", self._force, text)
        edge = r"(?<=\d) \((?:effectiveness (\d+) v (\d+)|attack strength ([\d.]+))\)$"
        if fear := re.search(edge, text):
            assert not fear[1] or int(fear[2]) == self.me.effectiveness < int(fear[1])
            assert not fear[3] or float(fear[3]) == self.rules.attack_strength > 1
            text = text[: fear.start()]
        labels = {
            r"an attack from (?:<<([^>]*)>>'s )?#(\d+)": self._origin,
            r"<<([^>]*)>>'s capital #(\d+)": lambda who, p: players[who].capital == p.number,
            r"<<([^>]*)>>'s #(\d+)": lambda who, p: p.owner == who,
            r"the empty #(\d+)": lambda p: not p.armies,
            r"the neutral #(\d+)": lambda p: not p.owner,
            r"a robot's #(\d+)": lambda p: self.is_robots(p.number),
            r"the objective #(\d+)": lambda p: p.victory_points and p.owner != self.me.name,
        }
        for pattern, holds in labels.items():
            for match in re.finditer(pattern, text):
                assert holds(*match.groups()[:-1], land[int(match.groups()[-1])]), text
            text = re.sub(pattern, lambda match: f"#{match.groups()[-1]}", text)
        for number, raised in re.findall(r"(?:face|toward|:) #(\d+), with people for (\d+) ", text):
            assert self.recruits([int(number)]) == int(raised), text
        return re.sub(r"((?:face|toward|:) #\d+), with people for \d+ \w+", r"\1", text)

    def _force(self, match):
        who, held, stack, gate, via = match.groups()
        places = [self.land[int(number)] for number in (stack, gate) if number]
        way = [place.number for place in places[1:]] + (_read("&", via) or [])
        assert sum(place.armies for place in places) == int(held), match[0]
        assert {place.owner for place in places} == {who or places[0].owner}, match[0]
        assert not way or self.brought(int(stack), way), match[0]
        self.forces_named[int(stack)] = int(held)
        if via:
            self.ways[int(stack)] = way[-1]
        return f"#{stack}"

    def _origin(self, who, province):
        return who in (None, province.owner)

    def recruits(self, numbers):
        return sum(self.land[n].population // self.rules.population_per_army for n in numbers)

    def total(self, key, numbers):
        return sum(getattr(self.land[n], key) for n in numbers)

    def skill(self, number):
        owner = self.land[number].owner
        return (
            self.board.players[owner].effectiveness if owner else self.rules.neutral_effectiveness
        )

    def is_robots(self, number):
        owner = self.land[number].owner
        return bool(owner) and self.board.players[owner].is_robot

    def is_persons(self, number):
        return bool(self.land[number].owner) and not self.is_robots(number)

    def targets(self, source):
        def foreign(number):
            around = self.land[number].neighbours
            return [
                n for n in around if self.land[n].owner != self.me.name and n not in self.protected
            ]

        is_allied = not self.has_head
        others = [n for p in self.own if is_allied for n in foreign(p.number)]
        spares = not all(map(self.is_robots, (*foreign(source), *others)))
        return [n for n in foreign(source) if not (spares and self.is_robots(n))]

    def touching(self, number):
        into = (n for n, p in self.land.items() if number in p.neighbours)
        return {*self.land[number].neighbours, *into}

    def threatens(self, enemy, number):
        """By the way that the reason names, if it has room to name one."""
        if enemy in self.ways:
            return number in self.land[self.ways[enemy]].neighbours
        ways = (way for way in self._ways_from([enemy], through_its_own=True))
        return any(number in self.land[way[-1]].neighbours for way in ways)

    def brought(self, stack, way):
        """The armies that get through these provinces, by one move and then by cheap captures."""
        armies, enemy = self.land[stack].armies, self.board.players[self.land[stack].owner]
        attacks = 1
        for source, here in pairwise(map(self.land.get, (stack, *way))):
            side = here.owner and self.board.players[here.owner].side
            losses = here.armies * resistance(self.board, here) / enemy.effectiveness
            if here.number not in source.neighbours or not armies:
                return 0
            if source.number == stack and here.owner == enemy.name and self.rules.max_moves:
                armies += here.armies
            elif side == enemy.side or here.number in self.protected or 2 * losses > armies:
                return 0
            else:
                armies, attacks = armies - losses, attacks + 1
        return armies * (not way or attacks <= self.rules.max_attacks)

    def _ways_from(self, stacks, through_its_own=False):
        ways = [(n,) for n in stacks if self.is_persons(n)]
        for way in ways:
            if not way[1:] or self.brought(way[0], way[1:]):
                yield way
                beyond = [n for n in self.land[way[-1]].neighbours if n not in way]
                open_ = [n for n in beyond if through_its_own or self.land[n].owner != self.me.name]
                ways += [(*way, n) for n in open_ if len(way) < 3]

    def forces(self):
        """Each person's stack that can reach its land: its strength there, and its whole way."""
        for way in self._ways_from(self.land):
            if any(self.land[n].owner == self.me.name for n in self.land[way[-1]].neighbours):
                yield self.brought(way[0], way[1:]) * self.skill(way[0]), way

    def losses(self, numbers):
        """In taking them, by the middle of the turn."""
        spent = self.rules.attack_cost * (self.rules.max_attacks > 1) * (not self.has_head)
        held = sum(self.land[n].armies * resistance(self.board, self.land[n]) for n in numbers)
        return held / self.rules.tired(self.me.effectiveness, spent)

    def at_hand(self, attack):
        """The whole stack, less its losses on the way."""
        way = []
        while self.land[attack.province].owner != self.me.name:
            attack = self.attack_on(attack.province)
            way.append(attack.to)
        return max(self.land[attack.province].armies - round(self.losses(way)), 1)

    def attack_on(self, number):
        (attack,) = (order for order in self.attacks if order.to == number)
        return attack

    def ways_out(self, number, gone):
        side = {name for name, p in self.board.players.items() if p.side == self.me.side}
        return sum(self.land[n].owner not in side for n in self.touching(number) - gone)

    def prefers(self, won, lost):
        """A cause that is outweighed speaks for the other plan."""
        return {n in self.made for n in won} ^ {n in self.made for n in lost} == {True, False}

    def chances(self, sent, target):
        """With the effectiveness that it has for each of the turn's attacks."""
        province = self.land[target]
        skills = (
            self.rules.tired(self.me.effectiveness, self.rules.attack_cost * n) for n in range(9)
        )
        return [odds(sent, province.armies, s, resistance(self.board, province)) for s in skills]

    def onward(self, first):
        found = [o.to for o in self.attacks if o.province == first]
        return {n for to in found for n in (to, *self.onward(to))}
