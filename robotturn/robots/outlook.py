"""The board as one player reads it: enemies, rival, fronts and threats. No coefficient yet."""

from typing import NamedTuple

from robotturn.game.board import Player
from robotturn.robots import classic
from robotturn.robots.survey import Survey


class Threat(NamedTuple):
    """The strongest enemy stack that can attack a province."""

    source: int = 0
    armies: int = 0
    match: float = 0.0  # the garrison that would give it an even fight


NO_THREAT = Threat()


class Outlook:
    def __init__(self, survey: Survey, player: Player) -> None:
        self.survey = survey
        self.board = survey.board
        self.provinces = survey.board.provinces
        self.player = player
        self.own = survey.owned[player.name]
        self.armies = sum(province.armies for province in self.own)
        self.side = survey.sides[player.side]
        others = (camp for camp in survey.sides.values() if camp is not self.side)
        camps = [camp for camp in (survey.humans if player.is_robot else others) if camp.players]
        self.rival = max(camps, key=lambda camp: (camp.points, camp.strength), default=None)
        self.lead = self.side.points - (self.rival.points if self.rival else 0)
        self.friends = {friend.name for friend in self.side.players}
        self.enemies = {enemy.name for camp in camps for enemy in camp.players}
        limit = self.board.turn_limit
        self.turns_left = None if limit is None else limit - self.board.turn + 1
        self._targets: dict[int, list[int]] = {}
        self._contacts: dict[int, list[int]] = {}
        self._threats: dict[int, Threat] = {}

    def targets(self, source: int) -> list[int]:
        """What this player may attack from a province that it holds or is about to take."""
        if source not in self._targets:
            survey, province = self.survey, self.provinces[source]
            if self.player.is_robot:
                found = classic.candidates(self.board, self.player.name, province, survey.protected)
            else:
                found = [
                    number
                    for number in province.neighbours
                    if survey.owner[number] not in self.friends and number not in survey.protected
                ]
            self._targets[source] = found
        return self._targets[source]

    def contacts(self, number: int) -> list[int]:
        """The enemy provinces that border this one."""
        if number not in self._contacts:
            owner, enemies = self.survey.owner, self.enemies
            self._contacts[number] = [n for n in self.survey.around[number] if owner[n] in enemies]
        return self._contacts[number]

    def threat(self, number: int) -> Threat:
        if number not in self._threats:
            self._threats[number] = self._strongest_threat(number)
        return self._threats[number]

    def _strongest_threat(self, number: int) -> Threat:
        worst = NO_THREAT
        resistance = self.player.effectiveness * (1 + self.provinces[number].defence)
        for source in self.contacts(number):
            stack = self.provinces[source]
            enemy = self.board.players[stack.owner or ""]
            reach = self.survey.reach.get(enemy.name)
            can_attack = number in stack.neighbours if reach is None else (source, number) in reach
            match = stack.armies * enemy.effectiveness / resistance
            if can_attack and match > worst.match:
                worst = Threat(source, stack.armies, match)
        return worst
