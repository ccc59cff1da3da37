"""Carrying out one order, on the board as it is in mid-turn. Each action returns why the order is
void, or None once it is done."""

from collections.abc import Callable

from robotturn.game.board import MAX_COUNT, Board
from robotturn.game.dice import Dice
from robotturn.game.events import Aimed, Beheaded, Event, Fired, Fought, Moved, Transformed
from robotturn.game.odds import defenders_weight, odds
from robotturn.game.orders import Order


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


def fire(state: State, player: str, order: Order) -> str | None:
    source, target = order.province, order.to
    if is_allied(state, player, target):
        return "own-side"
    missiles = order.taken(state.missiles[source])
    if not missiles:
        return "no-missiles"
    board = state.board
    roll = Dice(board.seed, board.turn, "fire", player, source, target, state.missiles[source]).roll
    chance = state.rules.missile_hit_chance
    hits = min(sum(roll() < chance for _ in range(missiles)), state.armies[target])
    strike(state, player, order._replace(amount=missiles), hits)
    return None


def strike(state: State, player: str, shot: Order, hits: int) -> None:
    source, target = shot.province, shot.to
    state.missiles[source] -= shot.amount
    state.armies[target] -= hits
    state.record(Fired(player, source, target, state.owner[target], shot.amount, hits))


def attack(state: State, player: str, order: Order) -> str | None:
    source, target = order.province, order.to
    if is_allied(state, player, target):
        return "own-side"
    attackers = order.taken(state.armies[source])
    if not attackers:
        return "no-armies"
    power = state.effectiveness[player]
    chance = power / (power + _resistance(state, target))
    dice = _battle_dice(state, player, source, target)
    ends = fight(attackers, state.armies[target], chance, dice)
    settle(state, player, order._replace(amount=attackers), *ends)
    return None


def settle(
    state: State, player: str, attack: Order, left: int, standing: int, back: int = 0
) -> None:
    """Records and applies a battle that left so many attackers, or so many defenders standing."""
    attackers, defenders = attack.amount, state.armies[attack.to]
    power, resistance = state.effectiveness[player], _resistance(state, attack.to)
    state.record(
        Fought(
            player,
            source=attack.province,
            target=attack.to,
            defender=state.owner[attack.to],
            attackers=attackers,
            defenders=defenders,
            odds=round(odds(attackers, defenders, power, resistance), 9),
            captured=left > 0,
            survivors=left or standing,
            back=back,
        )
    )
    aftermath(state, player, attack, left, standing)


def aftermath(state: State, player: str, attack: Order, left: int, standing: int) -> None:
    state.armies[attack.province] -= attack.amount
    state.armies[attack.to] = left or standing
    if left:
        capture(state, player, attack.to)
    elif player in state.heads:
        behead(state, player, attack.to, "lost-battle")
    state.tire(player, state.rules.attack_cost)


def _resistance(state: State, number: int) -> float:
    owner = state.owner[number]
    skill = state.rules.neutral_effectiveness if owner is None else state.effectiveness[owner]
    return defenders_weight(state.rules, skill, state.defence[number])


def fight(attackers: int, defenders: int, chance: float, dice: Dice) -> tuple[int, int]:
    """What is left of each side. `chance` is that a round kills a defender."""
    roll = dice.roll
    while attackers and defenders:
        if roll() < chance:
            defenders -= 1
        else:
            attackers -= 1
    return attackers, defenders


def transform(state: State, player: str, order: Order) -> str | None:
    number, per_army = order.province, state.rules.population_per_army
    raised = order.taken(state.population[number]) // per_army
    if not raised:
        return "no-population"
    raised = min(raised, MAX_COUNT - state.armies[number])
    state.population[number] -= raised * per_army
    state.armies[number] += raised
    state.record(Transformed(player, number, population=raised * per_army, armies=raised))
    return None


def move(state: State, player: str, order: Order) -> str | None:
    source, target = order.province, order.to
    if state.owner[target] != player:
        return "destination-not-own"
    moving = order.taken(state.armies[source])
    if not moving:
        return "no-armies"
    moving = min(moving, MAX_COUNT - state.armies[target])
    state.armies[source] -= moving
    state.armies[target] += moving
    state.record(Moved(player, source, target, moving))
    return None


def aim(state: State, player: str, order: Order) -> None:
    state.aim[order.province] = order.at
    state.record(Aimed(player, order.province, order.at))


ACTIONS: dict[str, Callable[[State, str, Order], str | None]] = {
    "fire": fire,
    "attack": attack,
    "transform": transform,
    "move": move,
    "aim": aim,
}


def is_allied(state: State, player: str, number: int) -> bool:
    owner, players = state.owner[number], state.board.players
    return owner is not None and players[owner].side == players[player].side


def _battle_dice(state: State, player: str, source: int, target: int) -> Dice:
    # Named for the fight, not for its place in the turn: other orders cannot shift these dice.
    fight = player, source, target
    wave = state.battles_fought[fight] = state.battles_fought.get(fight, 0) + 1
    return Dice(state.board.seed, state.board.turn, "battle", *fight, wave)


def capture(state: State, player: str, target: int) -> None:
    loser = state.owner[target]
    state.owner[target] = player
    state.captured.add((player, target))
    if player in state.heads:
        state.heads[player] = target
    if loser is not None:
        state.last_lost[loser] = target
        if state.heads.get(loser) == target:
            behead(state, loser, target, "lost-head")


def behead(state: State, robot: str, province: int, cause: str) -> None:
    del state.heads[robot]
    state.record(Beheaded(robot, province, cause))
