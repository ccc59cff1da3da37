"""What a side may know. Everything that is sent to a player is made from `side_view`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from robotturn.game.board import MAX_EFFECTIVENESS, Board, Player, Province, Result, Rules
from robotturn.game.events import Chore, Defended, Event, Fallen, Fight, Fought, MailEvent, Voided
from robotturn.game.odds import defenders_weight, odds
from robotturn.game.orders import SPARE, Order
from robotturn.game.personalities import CLASSIC

_HOLDINGS = ("population", "workers", "missiles", "aim")
_SECRETS = ("effectiveness", "home", "capital")


class SeenProvince(NamedTuple):
    """None is for what is hidden, except that an `owner` of None is neutral."""

    number: int
    name: str | None
    neighbours: tuple[int, ...]
    at: tuple[float, float] | None
    owner: str | None
    armies: int | None = None
    defence: float | None = None
    population: int | None = None
    workers: int | None = None
    missiles: int | None = None
    victory_points: int | None = None
    aim: str | None = None


class SeenPlayer(NamedTuple):
    name: str
    kind: str
    side: str
    eliminated: bool
    effectiveness: int | None = None
    home: int | None = None
    capital: int | None = None
    head: int | None = None  # a classic robot's is public
    classic: bool | None = None  # for a robot
    resigned: bool | None = None  # True or None


class View(NamedTuple):
    side: str | None  # None for the moderator
    game: str | None
    turn: int
    turn_limit: int | None
    result: Result | None
    players: Mapping[str, SeenPlayer]
    provinces: Mapping[int, SeenProvince]
    rules: Rules
    protected: tuple[int, ...]
    events: tuple[Event, ...] = ()
    addresses: tuple[str, ...] = ()
    password: str | None = None
    variant: str = "duel"
    earlier_owners: Mapping[int, str | None] | None = None  # last turn's, if they are known

    def side_of(self, owner: str | None) -> str | None:
        return self.players[owner].side if owner and owner in self.players else None

    def is_own(self, province: SeenProvince) -> bool:
        return province.owner is not None and self.side_of(province.owner) == self.side

    def points(self) -> dict[str, int]:
        """Of every side. Where there are no victory points, a province is worth 1."""
        has_points = any(province.victory_points for province in self.provinces.values())
        points = {player.side: 0 for player in self.players.values()}
        for province in self.provinces.values():
            if side := self.side_of(province.owner):
                points[side] += (province.victory_points or 0) if has_points else 1
        return points


def side_view(
    board: Board, side: str | None, last_turn: Iterable[Event] = (), before: Board | None = None
) -> View:
    """Built up from what is allowed, so a new key is hidden until it is named here.
    With no side it is the moderator's view of the whole board. A result lifts the fog."""
    own = {name for name, player in board.players.items() if side in (None, player.side)}
    sees_all = side is None or board.result is not None
    held = {n for n, p in board.provinces.items() if sees_all or p.owner in own}
    near = {other for number in held for other in board.provinces[number].neighbours}
    owners = board.owners()
    colours = [player for player in board.players.values() if player.side == side]
    events = (_event(event, side, own, bool(board.result)) for event in last_turn)
    return View(
        side,
        board.game,
        board.turn,
        board.turn_limit,
        board.result,
        {n: _player(board, p, sees_all or n in own, n in owners) for n, p in board.players.items()},
        {n: _province(p, n in held, n in near) for n, p in board.provinces.items()},
        board.rules,
        tuple(sorted(board.protected_homes())),
        tuple(filter(None, events)),
        tuple(dict.fromkeys(colour.email for colour in colours if colour.email)),
        board.password(side),
        board.variant,
        {n: p.owner for n, p in before.provinces.items()} if before else None,
    )


def _player(board: Board, player: Player, is_own: bool, is_in: bool) -> SeenPlayer:
    classic = player.personality == CLASSIC if player.is_robot else None
    known: dict[str, Any] = {key: getattr(player, key) for key in _SECRETS} if is_own else {}
    known |= {"classic": classic, "resigned": player.resigned or None}
    if is_own or classic:
        known["head"] = board.head_of(player)
    return SeenPlayer(player.name, player.kind, player.side, not is_in, **known)


def _province(p: Province, is_held: bool, is_near: bool) -> SeenProvince:
    known: dict[str, Any] = {key: getattr(p, key) for key in _HOLDINGS} if is_held else {}
    known["victory_points"] = p.victory_points
    if is_held or is_near:
        known |= {"armies": p.armies, "defence": p.defence}
    return SeenProvince(p.number, p.name, p.neighbours, p.at, p.owner, **known)


def _event(event: Event, side: str | None, own: set[str], is_over: bool) -> Event | None:
    if isinstance(event, MailEvent):
        return event if event.side == side else None
    if isinstance(event, Fallen):
        return Fallen(event.player)
    if isinstance(event, Fight):
        defender = event.defender if isinstance(event, Defended) else None
        if is_over or own & {event.player, defender}:
            # The odds would give effectiveness away.
            return replace(event, odds=None) if isinstance(event, Fought) else event
    return event if isinstance(event, Chore | Voided) and event.player in own else None


class SeenOdds(NamedTuple):
    attackers: int
    defenders: int
    effectiveness: int
    chance: float


def seen_odds(
    view: View, colour: str, orders: Sequence[Order], foreseen: Mapping[int, str]
) -> dict[int, SeenOdds]:
    """By the order's place. `foreseen` are the void ones and the spares. There are no odds for an
    attack onward from a capture, as neither its armies nor those that it meets need be known."""
    rules, found = view.rules, {}
    effectiveness = last = view.players[colour].effectiveness or 0
    left = {n: p.armies or 0 for n, p in view.provinces.items() if p.owner == colour}
    for place, order in enumerate(orders):
        if order.do != "attack" or foreseen.get(place, SPARE) != SPARE:
            continue
        # A spare is played as the last attack.
        is_spare = place in foreseen
        last = last if is_spare else effectiveness
        source, target = view.provinces[order.province], view.provinces[order.to]
        if source.number in left and target.armies is not None:
            attackers = order.taken(left[source.number])
            skill = MAX_EFFECTIVENESS if target.owner else rules.neutral_effectiveness
            holding = defenders_weight(rules, skill, target.defence or 0)
            chance = odds(attackers, target.armies, last, holding)
            found[place] = SeenOdds(attackers, target.armies, last, chance)
            if is_spare or not attackers:
                continue
            left[source.number] -= attackers
        effectiveness = rules.tired(effectiveness, rules.attack_cost)
    return found
