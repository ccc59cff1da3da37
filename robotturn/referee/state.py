"""The board while a turn is being played on it."""

from robotturn.game.board import Board
from robotturn.game.events import Event


class State:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.rules = board.rules
        self.protected = board.protected_homes()
        provinces = board.provinces.values()
        self.owner = {p.number: p.owner for p in provinces}
        self.armies = {p.number: p.armies for p in provinces}
        self.population = {p.number: p.population for p in provinces}
        self.missiles = {p.number: p.missiles for p in provinces}
        self.defence = {p.number: p.defence for p in provinces}
        self.aim = {p.number: p.aim for p in provinces}
        self.effectiveness = {name: p.effectiveness for name, p in board.players.items()}
        self.heads = {r.name: head for r in board.robots() if (head := board.head_of(r))}
        self.captured: set[tuple[str, int]] = set()
        self.battles_fought: dict[tuple[str, int, int], int] = {}
        self.last_lost: dict[str, int] = {}
        self.eliminated_by: dict[str, str | None] = {}
        self.events: list[Event] = []

    def record(self, event: Event) -> None:
        self.events.append(event)

    def tire(self, player: str, loss: int) -> None:
        self.effectiveness[player] = self.rules.tired(self.effectiveness[player], loss)

    def next_board(self) -> Board:
        players = {
            name: player._replace(
                effectiveness=self.effectiveness[name],
                head=self.heads.get(name),
                eliminated_by=self.eliminated_by.get(name, player.eliminated_by),
            )
            for name, player in self.board.players.items()
        }
        provinces = {
            n: p._replace(
                owner=self.owner[n],
                armies=self.armies[n],
                population=self.population[n],
                missiles=self.missiles[n],
                defence=self.defence[n],
                aim=self.aim[n],
            )
            for n, p in self.board.provinces.items()
        }
        return self.board._replace(players=players, provinces=provinces, turn=self.board.turn + 1)
