"""The shots and battles that the moderator enters, held against the board and the orders."""

from collections import Counter

from robotturn.game.board import Board
from robotturn.game.distances import ways_in
from robotturn.game.events import Attacked
from robotturn.game.faults import Fault
from robotturn.game.orders import Order, Orders, breach, explained, targets
from robotturn.game.words import armies, counted, listing
from robotturn.referee import actions
from robotturn.referee.actions import State
from robotturn.results.values import EXAMPLES, Battle, Results, Shot


class _Impossible(Exception):
    """Why a result cannot have been so."""


class Fights:
    def __init__(self, board: Board, robots: Orders, results: Results, plays_on: bool) -> None:
        self.plays_on = plays_on
        self.board = board
        self.robots = robots
        self.results = results
        self.state = State(board)
        self._sides = board.human_sides()
        self._ways_in = ways_in(board.borders())
        self.waiting = {n: [o for o in given if o.do == "attack"] for n, given in robots.items()}
        self.made: dict[str, list[Order]] = {}
        self.attackers: list[str] = []
        # What each player may have lost last: only the battles with a line have a known order.
        self.losses: dict[str, list[int]] = {}
        self.faults: list[Fault] = []

    def play(self) -> None:
        battles = sorted(self.results.battles, key=_when)
        fights: list[Shot | Battle] = [*self.results.shots, *battles]
        for fight in fights:
            try:
                if isinstance(fight, Shot):
                    self._fire(fight)
                else:
                    self._fight(fight)
            except _Impossible as impossible:
                self.faults.append(fight.place._replace(message=str(impossible)))
        self.losses = {name: [number] for name, number in self.state.last_lost.items()}
        if lines := self.blanks():
            missing = counted(len(lines), "robot attack")
            told = f"no result for {missing}; fill in and add these, as in {EXAMPLES}:"
            self.faults.append(Fault(told, excerpt="\n".join(lines)))

    def colour(self, name: str, number: int) -> str:
        """As in orders, a side's line goes to the colour that owns the province."""
        state = self.state
        is_ours = number in state.owner and actions.is_allied(state, name, number)
        return (is_ours and state.owner[number]) or name

    def _fire(self, shot: Shot) -> None:
        state, target = self.state, shot.target
        sources = self._sources(shot)
        sources = [number for number in sources if state.missiles[number]] or sources
        if len(sources) != 1:
            example = f"{shot.player} fired {shot.missiles} from ? at {target}, {shot.hits} hit"
            raise _Impossible(f"say where the missiles came from, as in '{example}'")
        source = sources[0]
        name = self.colour(shot.player, source)
        order = Order("fire", source, target, shot.missiles)
        self._check_rules(name, order)
        self._check_source(name, order)
        self._check_target(name, order)
        if shot.missiles > state.missiles[source]:
            raise _Impossible(f"{source} has {counted(state.missiles[source], 'missile')} by then")
        if shot.hits > shot.missiles:
            raise _Impossible(f"{name} fired {shot.missiles}, so {shot.hits} cannot have hit")
        if shot.hits > state.armies[target]:
            held = armies(state.armies[target])
            raise _Impossible(f"{target} holds {held} by then; count only the hits that killed one")
        actions.strike(state, name, order, shot.hits)
        self.made.setdefault(name, []).append(order)

    def _fight(self, battle: Battle) -> None:
        name = battle.player
        if name in self.waiting:
            order = self._ordered(battle)
        elif battle.ending != "not-made":
            order = self._told(battle)
            name = self.colour(name, order.province)
        if battle.ending == "not-made":
            self._check_against_sheet(name, battle)
            return
        self.attackers.append(name)
        try:
            self._check_battle(name, battle, order)
        finally:
            # Even after a fault it is played, so that later lines are not blamed for this one.
            self._settle(name, battle, order)
            self.made.setdefault(name, []).append(order)

    def _settle(self, name: str, battle: Battle, order: Order) -> None:
        state, source = self.state, order.province
        attack = order._replace(amount=self._sent(battle, order))
        left, back, is_won = max(battle.left, 1), battle.back or 0, battle.ending == "took"
        if self.plays_on and not self.results.is_position:
            left = min(left, max(attack.amount if is_won else state.armies[order.to], 1))
            back = min(back, attack.amount)
        ends = (left, 0) if is_won else (0, left)
        if self.results.is_position:
            # Battles that have no line may have come between, so who defended is not known.
            state.record(Attacked(name, source, order.to, is_won, left, back=back))
            actions.aftermath(state, name, attack, *ends)
        else:
            actions.settle(state, name, attack, *ends, back)
        state.armies[source] = max(state.armies[source], 0) + back

    def _sent(self, battle: Battle, order: Order) -> int:
        return battle.armies or order.taken(self.state.armies[order.province])

    def _ordered(self, battle: Battle) -> Order:
        """The robot's attack that this is the result of."""
        name, waiting = battle.player, self.waiting[battle.player]
        fitting = [order for order in waiting if _fits(order, battle)]
        if not fitting:
            raise _Impossible(self._not_ordered(battle))
        if battle.ending == "not-made":
            fitting.reverse()
        else:
            fitting.sort(key=lambda order: not self._can_start(name, order))
        waiting.remove(fitting[0])
        return fitting[0]

    def _can_start(self, name: str, order: Order) -> bool:
        state, source = self.state, order.province
        is_due = not order.if_captured or (name, source) in state.captured
        return is_due and state.owner[source] == name and state.armies[source] > 0

    def _not_ordered(self, battle: Battle) -> str:
        name, target = battle.player, battle.target
        attacks = [order for order in self.robots[name] if order.do == "attack"]
        if any(_fits(order, battle) for order in attacks):
            return f"{name}'s attack on {target} has a result already; remove one of the lines"
        if sources := [order.province for order in attacks if order.to == target]:
            return f"{name} attacks {target} from {listing(sources)}, not from {battle.source}"
        only = f", only on {listing(dict.fromkeys(targets(attacks)))}" if attacks else ""
        return (
            f"{name} did not order an attack on {target} this turn{only}. Is this last turn's file?"
        )

    def _told(self, battle: Battle) -> Order:
        """A human's attack, which only its line tells of."""
        sources = self._sources(battle)
        if len(sources) == 1 and battle.armies:
            return Order("attack", sources[0], battle.target, battle.armies)
        example = battle.worded(sources[0] if len(sources) == 1 else "?", battle.armies or "?")
        choices = f"; it could be from {listing(sources, 'or')}" if sources[1:] else ""
        told = f"a human's battle needs its source and its armies, as in '{example}'{choices}"
        raise _Impossible(told)

    def _sources(self, fight: Battle | Shot) -> list[int]:
        """Where it can have come from: the colour's own provinces, or else its side's."""
        if fight.source:
            return [fight.source]
        state, name = self.state, fight.player
        near = self._ways_in.get(fight.target, [])
        own = [number for number in near if state.owner[number] == name]
        # A side's name is read as its first colour's, and may stand for any of them.
        side = self._sides.get(self.board.players[name].side, ())
        may_be_side = name in (self.board.players[name].side, side and side[0].name)
        if own and not (may_be_side and self.results.is_new):
            return own
        return [number for number in near if actions.is_allied(state, name, number)]

    def _check_battle(self, name: str, battle: Battle, order: Order) -> None:
        state, source, target = self.state, order.province, order.to
        if not battle.left:
            raise _Impossible("the winner of a battle has at least 1 army left")
        self._check_rules(name, order)
        self._check_against_sheet(name, battle)
        sent, standing = self._sent(battle, order), state.armies[target]
        knows_source, knows_target = self._is_known(source), self._is_known(target)
        if knows_source:
            self._check_source(name, order)
        if knows_target:
            self._check_target(name, order)
        if knows_source and not 0 < sent <= state.armies[source]:
            raise _Impossible(f"{source} holds {armies(state.armies[source])} by then")
        if battle.ending == "took" and battle.left > sent and (battle.armies or knows_source):
            raise _Impossible(f"{name} attacked with {sent}, so {battle.left} cannot be left")
        # Battles that have no line can only have weakened a source that is its own already.
        if (battle.back or 0) > sent and (battle.armies or state.owner[source] == name):
            raise _Impossible(f"{name} attacked with {sent}, so {battle.back} cannot be back")
        if battle.ending == "failed" and battle.left > standing and knows_target:
            raise _Impossible(f"{target} holds {standing} by then, so {battle.left} cannot be left")

    def _is_known(self, number: int) -> bool:
        """What a sheet sets may have come of battles that have no line."""
        keys = self.results.provinces.get(number, {})
        return not (self.results.is_position and ("owner" in keys or "armies" in keys))

    def _check_rules(self, name: str, order: Order) -> None:
        if reason := breach(self.board, self.board.players[name], order, self.state.protected):
            raise _Impossible(explained(reason, self.board, name, order))

    def _check_source(self, name: str, order: Order) -> None:
        if self.state.owner[order.province] != name:
            advice = "list the battles as they were fought"
            advice = "missiles fly before any battle" if order.do == "fire" else advice
            raise _Impossible(f"{name} does not own {order.province} by then; {advice}")

    def _check_target(self, name: str, order: Order) -> None:
        if actions.is_allied(self.state, name, order.to):
            raise _Impossible(f"{order.to} belongs to {name}'s own side by then")

    def _check_against_sheet(self, name: str, battle: Battle) -> None:
        if not self.results.is_position:
            return
        target = battle.target
        is_only_try = targets(self.robots.get(name, ())).count(target) == 1
        if battle.ending != "took" and is_only_try and self._is_shown_taken(name, target):
            raise _Impossible(f"{name} must have taken {target}, as the sheet gives it {target}")
        is_neutral = self.results.provinces.get(target, {}).get("owner", name) is None
        # The provinces of one who loses its capital do turn neutral.
        if battle.ending == "took" and is_neutral and not self.board.players[name].capital:
            raise _Impossible(f"{name} cannot have taken {target}, as the sheet has it as neutral")

    def _is_shown_taken(self, name: str, number: int) -> bool:
        owner = self.results.provinces.get(number, {}).get("owner")
        return self.results.is_position and owner == name

    def blanks(self) -> list[str]:
        """A line to fill in for each attack that waits for one. A sheet may show its capture."""
        lines = []
        tries = Counter(number for given in self.robots.values() for number in targets(given))
        for name, orders in self.waiting.items():
            unknown = set()
            for order in orders:
                if self._is_shown_taken(name, order.to) and not self._is_out_of_turn(name, order):
                    self._capture_unseen(name, order.to)
                elif order.province in unknown or self._may_be_made(name, order):
                    unknown.add(order.to)
                    lines.append(_blank(name, order, is_shared=tries[order.to] > 1))
        return lines

    def _may_be_made(self, name: str, order: Order) -> bool:
        """Not from a capture that failed, nor if a mend has made it void whatever happens."""
        state, source, target = self.state, self.board.provinces[order.province], order.to
        has_armies = source.owner == name and source.armies > 0 and not order.if_captured
        is_own = self.board.provinces[target].owner == name and not self._changed_hands(target)
        is_barred = is_own or target in state.protected
        return (has_armies or (name, source.number) in state.captured) and not is_barred

    def _changed_hands(self, number: int) -> bool:
        was = self.board.provinces[number].owner
        is_shown = self.results.provinces.get(number, {}).get("owner", was) != was
        return is_shown or any(number == taken for _, taken in self.state.captured)

    def _is_out_of_turn(self, name: str, order: Order) -> bool:
        """Played after the lines, a capture would come too late to move the robot's head."""
        robot = self.board.players[name]
        is_head = self.board.has_head(robot) and robot.head == order.province
        return self.results.is_new and is_head and self.state.owner[order.province] != name

    def _capture_unseen(self, name: str, number: int) -> None:
        loser = self.state.owner[number]
        if loser not in (None, name):
            self.losses.setdefault(loser or "", []).append(number)
        # Two of its attacks may have had this target, and it cannot take its own head.
        if loser != name:
            actions.capture(self.state, name, number)


def _blank(name: str, order: Order, is_shared: bool) -> str:
    """Even the verb is left open: a 'took' that was overlooked would be misread."""
    line = f"{name} ? {order.to} from {order.province}, ? left"
    notes = [f"delete this line if it did not take {order.province}"] * order.if_captured
    notes += [f"put the earlier battle for {order.to} first"] * is_shared
    return f"{line}   # {'; '.join(notes)}" if notes else line


def _fits(order: Order, battle: Battle) -> bool:
    return order.to == battle.target and battle.source in (None, order.province)


def _when(battle: Battle) -> int:
    """An attack that was not made is struck off first if its source is named, and else last."""
    if battle.ending != "not-made":
        return 0
    return -1 if battle.source else 1
