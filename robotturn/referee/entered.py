"""A turn whose battles were fought elsewhere. The referee's own phases do the rest."""

from robotturn.game.board import Board
from robotturn.game.events import Outcome
from robotturn.game.faults import Fault, Refused
from robotturn.game.legality import breach, explained
from robotturn.game.orders import Order, Orders
from robotturn.game.results import Battle, Results
from robotturn.game.words import armies, counted, listing
from robotturn.referee import actions, ending
from robotturn.referee.phases import after_battles, concluded
from robotturn.referee.state import State


def enter(board: Board, robots: Orders, results: Results) -> Outcome:
    """Raises Refused, with every result that cannot be and every one that is missing."""
    turn = _Turn(board, robots, results)
    for battle in results.battles:
        if trouble := turn.fight(battle):
            turn.faults.append(battle.place._replace(message=trouble))
    turn.account_for_the_rest()
    if turn.faults:
        raise Refused(*turn.faults)
    state = turn.state
    orders = {n: (*turn.made.get(n, ()), *results.orders.get(n, ())) for n in board.players} | dict(
        robots
    )
    if results.is_position:
        state.effectiveness = State(board).effectiveness
    else:
        after_battles(state, [(name, order) for name, given in orders.items() for order in given])
    state = _corrected(state, results)
    ending.eliminate(state, board.owners())
    order_of_play = dict.fromkeys((*(battle.player for battle in results.battles), *board.players))
    return concluded(state, list(order_of_play), orders)


class _Turn:
    def __init__(self, board: Board, robots: Orders, results: Results) -> None:
        self.board = board
        self.results = results
        self.state = State(board)
        self.waiting = {n: [o for o in given if o.do == "attack"] for n, given in robots.items()}
        self.made: dict[str, list[Order]] = {}
        self.faults: list[Fault] = []

    def fight(self, battle: Battle) -> str | None:
        """Why it cannot have been so, if it cannot."""
        state, name = self.state, battle.player
        order = self._ordered(battle) if name in self.waiting else self._told(battle)
        if battle.ending == "not-made" and not (name in self.waiting and isinstance(order, str)):
            return None
        if isinstance(order, str):
            return order
        there = state.armies[order.province]
        sent = battle.armies or (there if order.all else min(order.amount, there))
        # With a spreadsheet, battles that have no line may have come between.
        trouble = None if self.results.is_position else self._impossible(battle, order, sent)
        if not battle.left:
            trouble = "the winner of a battle has at least 1 army left"
        # Even after a fault it is played, so that later lines are not blamed for this one.
        left = max(battle.left, 1)
        ends = (left, 0) if battle.ending == "took" else (0, left)
        actions.settle(state, name, order._replace(amount=sent), *ends)
        state.armies[order.province] = max(state.armies[order.province], 0)
        self.made.setdefault(name, []).append(order)
        return trouble

    def account_for_the_rest(self) -> None:
        """A spreadsheet shows a capture; an attack from a capture that failed was never made."""
        state, lines = self.state, []
        for name, orders in self.waiting.items():
            unknown = set()
            for order in orders:
                owner = self.results.provinces.get(order.to, {}).get("owner")
                is_due = (name, order.province) in state.captured or order.province in unknown
                if self.results.is_position and owner == name:
                    actions.capture(state, name, order.to)
                elif is_due or not order.if_captured:
                    unknown.add(order.to)
                    others = (
                        f"{name} failed at {order.to}, ? left; {name} did not attack {order.to}"
                    )
                    lines.append(f"{name} took {order.to}, ? left   # or: {others}")
        if lines:
            self.faults.append(
                Fault(
                    f"no result for {counted(len(lines), 'robot attack')}; fill in and add:",
                    excerpt="\n".join(lines),
                )
            )

    def _ordered(self, battle: Battle) -> Order | str:
        waiting = self.waiting[battle.player]
        for order in waiting:
            if order.to == battle.target and battle.source in (None, order.province):
                waiting.remove(order)
                return order
        rest = listing(f"{order.to} from {order.province}" for order in waiting)
        advice = f"it has yet to be told of {rest}" if rest else "remove this line"
        return f"{battle.player} has no such attack that lacks a result; {advice}"

    def _told(self, battle: Battle) -> Order | str:
        name, target = battle.player, battle.target
        own = (p for p in self.board.provinces.values() if self.state.owner[p.number] == name)
        sources = (
            [battle.source] if battle.source else [p.number for p in own if target in p.neighbours]
        )
        if len(sources) != 1 or not battle.armies:
            verb = "took" if battle.ending == "took" else "failed at"
            example = (
                f"{name} {verb} {target} from {next(iter(sources), '?')} with ?, {battle.left} left"
            )
            return f"a human's battle needs its source and its armies, as in '{example}'"
        return Order("attack", sources[0], target, battle.armies)

    def _impossible(self, battle: Battle, order: Order, sent: int) -> str | None:
        state, name, source, target = self.state, battle.player, order.province, order.to
        if reason := breach(self.board, self.board.players[name], order, state.protected):
            return explained(reason, self.board, name, order)
        if state.owner[source] != name:
            return f"{name} does not own {source} by then; list the battles as they were fought"
        if actions.is_allied(state, name, target):
            return f"{target} belongs to {name}'s own side by then"
        if not 0 < sent <= state.armies[source]:
            return f"{source} holds {armies(state.armies[source])} by then"
        if battle.ending == "took" and battle.left > sent:
            return f"{name} attacked with {sent}, so {battle.left} cannot be left"
        if battle.ending == "failed" and battle.left > state.armies[target]:
            return f"{target} holds {state.armies[target]} by then, so {battle.left} cannot be left"
        return None


def _corrected(played: State, results: Results) -> State:
    board = played.next_board()._replace(turn=played.board.turn)
    provinces, players = dict(board.provinces), dict(board.players)
    last_lost = dict(played.last_lost)
    for number, keys in results.provinces.items():
        provinces[number] = provinces[number]._replace(**keys)
        if (loser := board.provinces[number].owner) not in (None, provinces[number].owner):
            last_lost[loser or ""] = number
    for name, keys in results.players.items():
        players[name] = players[name]._replace(**keys)
    state = State(board._replace(provinces=provinces, players=players))
    state.events, state.last_lost = played.events, last_lost
    for name, head in played.heads.items():
        if name not in state.heads and players[name].head == head and board.has_head(players[name]):
            state.record("headless", {"player": name, "province": head, "cause": "lost-head"})
    return state
