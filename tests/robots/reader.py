"""Reads a reason as a player would, and checks it against the board and the orders alone.

Every clause must be one that claims.py lists, so a new wording needs a new check.
"""

import re
from itertools import pairwise

from robotturn.game.odds import odds, resistance

CLAIMS = {}
_PARTS = {
    "#": r"(\d+)",
    "$": r"(\d+(?:\.\d+)?)",
    "&": r"(\d+(?:, \d+)*(?: (?:and|or) \d+(?: more)?)?)",
    "%": r"([<>]?\d+%)",
    "WHO": r"<<(.*?)>>",
    "armies": "arm(?:y|ies)",
}
_VERBS = "is|has|holds|takes|borders|leaves|closes|cuts|lies"


def claim(*patterns):
    """In a pattern, # is a number, $ a figure, & a list, % odds and WHO a player."""

    def add(check):
        for pattern in patterns:
            kinds = re.findall(r"[#$&%]|WHO", pattern)
            regex = re.sub(r"[#$&%]|WHO|armies", lambda m: _PARTS[m[0]], pattern)
            CLAIMS[re.compile(regex)] = kinds, check
        return check

    return add


def _read(kind, text):
    if text is None or kind in ("%", "WHO"):
        return text
    if kind == "&":
        return [int(number) for number in re.findall(r"\d+\b(?! more)", text)]
    return int(text) if kind == "#" else float(text)


class Reader:
    """`order` is the one that the reason is for, if it is for one."""

    def __init__(self, board, robot, decision, order=None):
        self.board, self.land, self.rules = board, board.provinces, board.rules
        self.me, self.decision, self.order = board.players[robot], decision, order
        self.attacks = [o for o in decision.orders if o.do == "attack"]
        self.made = {o.to for o in self.attacks}
        self.own = [p for p in self.land.values() if p.owner == robot]
        self.protected = board.protected_homes()
        self.seen = set()
        self.ways = {}  # by an enemy stack: where the reason says that it would attack from
        self.wins = {}  # the chance that each attack is made, and succeeds
        for attack in decision.prospects:
            self.wins[attack.target] = self.wins.get(attack.source, 1) * attack.odds

    def check(self, text):
        for clause in self._clauses(text):
            matches = [(m, how) for regex, how in CLAIMS.items() if (m := regex.fullmatch(clause))]
            assert matches, f"no check for '{clause}' in: {text}"
            match, (kinds, holds) = matches[0]
            assert holds(self, *map(_read, kinds, match.groups())), f"'{clause}' in: {text}"
            self.seen.add(holds.__name__)

    def _clauses(self, text):
        names = "|".join(map(re.escape, sorted(self.board.players, key=len, reverse=True)))
        text = re.sub(rf"\b({names})(?!\w)", r"<<\1>>", text.removesuffix(".")).replace(
            "; Berserk", "; berserk"
        )
        text = re.sub(r"the alternative \((.*?)\)", r"\1", text)
        text = self._without_labels(text[0].lower() + text[1:])
        text = re.sub(r"(after \d+(?:, \d+)*(?: and \d+)?), (?!\d+ and|\d+,)", r"\1; ", text)
        text = re.sub(
            r"(\d+), which (?!faces|it spares|outweighs|has no border|\d)", r"\1; \1 ", text
        )
        for clause in text.split("; "):
            if both := re.fullmatch(rf"(\d+) ((?:{_VERBS}) .*) and ((?:{_VERBS}) .*)", clause):
                yield from (f"{both[1]} {both[2]}", f"{both[1]} {both[3]}")
            else:
                yield clause

    def _without_labels(self, text):
        """Checks each way of naming a province, and leaves only its number."""
        land, players = self.land, self.board.players
        text = re.sub(r"(\d+) armies in (\d+) and (\d+)(?: \(via (\d+)\))?", self._apart, text)
        for stack, way in re.findall(r"in (\d+) \(via (.*?)\)", text):
            way = _read("&", way)
            assert self.brought(int(stack), way), text
            self.ways[int(stack)] = way[-1]
        text = re.sub(r" \(via .*?\)", "", text)
        labels = {
            r"<<([^>]*)>>'s (\d+) arm(?:y|ies) in (\d+)": lambda who, held, p: (
                (p.owner, p.armies) == (who, int(held))
            ),
            r"(?<!keeps )the (\d+) arm(?:y|ies) in (\d+)": lambda held, p: p.armies == int(held),
            r"<<([^>]*)>>'s provinces? (\d+)": lambda who, p: p.owner == who,
            r"<<([^>]*)>>'s capital (\d+)": lambda who, p: players[who].capital == p.number,
            r"any armies that <<([^>]*)>> brings to (\d+)": lambda who, p: (
                (p.owner, p.armies) == (who, 0)
            ),
            r"the empty (\d+)": lambda p: not p.armies,
            r"the objective (\d+)": lambda p: p.victory_points and p.owner != self.me.name,
        }
        for pattern, holds in labels.items():
            for match in re.finditer(pattern, text):
                assert holds(*match.groups()[:-1], land[int(match.groups()[-1])]), text
            text = re.sub(pattern, lambda match: match.groups()[-1], text)
        for number, raised in re.findall(r"(\d+) \(people for (\d+) ", text):
            assert self.recruits([int(number)]) == int(raised), text
        return re.sub(r" \(people for \d+ \w+\)", "", text)

    def _apart(self, match):
        """A force in two provinces, as the stack that moves up to join the other."""
        held, stack, gate = map(int, match.groups()[:3])
        behind, ahead = self.land[stack], self.land[gate]
        assert behind.owner == ahead.owner and 0 < ahead.armies == held - behind.armies, match[0]
        return (
            f"{behind.armies} armies in {stack} (via {gate}{f' and {match[4]}' * bool(match[4])})"
        )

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

        is_allied = not self.board.has_head(self.me)
        others = [n for p in self.own if is_allied for n in foreign(p.number)]
        spares = not all(map(self.is_robots, (*foreign(source), *others)))
        return [n for n in foreign(source) if not (spares and self.is_robots(n))]

    def touching(self, number):
        into = (n for n, p in self.land.items() if number in p.neighbours)
        return {*self.land[number].neighbours, *into}

    def threatens(self, enemy, number):
        gates = {enemy, self.ways.get(enemy, enemy)}
        return self.is_persons(enemy) and any(number in self.land[n].neighbours for n in gates)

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

    def forces(self):
        """Each person's stack that can reach its land: its strength there, and its whole way."""
        ways = [(n,) for n in self.land if self.is_persons(n)]
        for way in ways:
            strength = self.brought(way[0], way[1:]) * self.skill(way[0])
            beyond = [n for n in self.land[way[-1]].neighbours if n not in way]
            if any(self.land[n].owner == self.me.name for n in beyond):
                yield strength, way
            if strength and len(way) < 3:
                ways += [(*way, n) for n in beyond if self.land[n].owner != self.me.name]

    def threats(self, number):
        return [n for n in self.land if self.threatens(n, number) and n not in self.made]

    def taken_with(self, target):
        return {target, *(number for number, chance in self.wins.items() if chance >= 0.5)}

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
