"""The board as one player reads it: enemies, rival and fronts. No coefficient yet."""

from functools import cached_property

from robotturn.game.board import Player
from robotturn.robots import classic
from robotturn.robots.planner.board_facts import BoardFacts, Camp


class PlayerFacts:
    """`claimed` are the provinces that its side's other colours attack this turn."""

    def __init__(
        self, board_facts: BoardFacts, player: Player, claimed: frozenset[int] = frozenset()
    ) -> None:
        self.claimed = claimed
        self.board_facts = board_facts
        self.board = board_facts.board
        self.provinces = board_facts.board.provinces
        self.player = player
        self.own = board_facts.owned[player.name]
        self.armies = sum(province.armies for province in self.own)
        self.side = board_facts.sides[player.side]
        others = (camp for camp in board_facts.sides.values() if camp is not self.side)
        self.camps = camps = [
            camp for camp in (board_facts.humans if player.is_robot else others) if camp.players
        ]
        self.rival = (
            self._weakest(camps) if player.is_robot else max(camps, key=_standing, default=None)
        )
        self.lead = self.side.points - (self.rival.points if self.rival else 0)
        self.friends = {friend.name for friend in self.side.players}
        self.enemies = frozenset(enemy.name for camp in camps for enemy in camp.players)
        self.rivals = {player.name for player in self.rival.players} if self.rival else set()
        limit = self.board.turn_limit
        self.turns_left = None if limit is None else limit - self.board.turn + 1
        # A robot spares robots while any of its provinces has another target.
        self._keeps_peace = (
            player.is_robot and not self.board.has_head(player) and board_facts.has_quarry(player)
        )
        self._targets: dict[int, list[int]] = {}
        self._contacts: dict[int, list[int]] = {}

    def targets(self, source: int) -> list[int]:
        """What this player may attack from a province that it holds or is about to take."""
        if source not in self._targets:
            board_facts, province = self.board_facts, self.provinces[source]
            if self.player.is_robot:
                found = classic.candidates(
                    self.board, self.player.name, province, board_facts.protected
                )
                if self._keeps_peace:
                    found = [number for number in found if not board_facts.is_robots(number)]
            else:
                found = [
                    number
                    for number in province.neighbours
                    if board_facts.owner[number] not in self.friends
                    and number not in board_facts.protected
                    and number not in self.claimed
                ]
            self._targets[source] = found
        return self._targets[source]

    def contacts(self, number: int) -> list[int]:
        """The enemy provinces that border this one."""
        if number not in self._contacts:
            owner, enemies = self.board_facts.owner, self.enemies
            self._contacts[number] = [
                n for n in self.board_facts.around[number] if owner[n] in enemies
            ]
        return self._contacts[number]

    def adjoins(self, number: int) -> bool:
        return any(number in province.neighbours for province in self.own)

    def borders(self, camp: Camp) -> bool:
        return any(player.name in self._neighbours for player in camp.players)

    @cached_property
    def _neighbours(self) -> set[str | None]:
        known = self.board_facts
        return {known.owner[n] for province in self.own for n in known.around[province.number]}

    def _weakest(self, colours: list[Camp]) -> Camp | None:
        """Of those that it borders, if it borders any."""
        return min(list(filter(self.borders, colours)) or colours, key=_standing, default=None)


def _standing(camp: Camp) -> tuple[int, int]:
    return camp.points, camp.strength
