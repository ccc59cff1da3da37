"""Why a robot makes its largest move."""

from collections.abc import Callable

from robotturn.game.distances import distances
from robotturn.game.orders import Order, relay
from robotturn.game.words import figure, fitted
from robotturn.robots.planner.attacks import attacks, shots
from robotturn.robots.planner.deployment import after_attacks
from robotturn.robots.planner.escort import escort
from robotturn.robots.planner.posts import Posts, steps_to
from robotturn.robots.planner.search import Choice
from robotturn.robots.reasons.garrisons import next_target, with_its_draw
from robotturn.robots.reasons.phrases import effectiveness, stack, threat

_WORN = 0.8  # of the enemy's effectiveness; it explains giving way to a smaller stack
_CLEARLY_BETTER = 0.2  # of defence


def why_moved(choice: Choice, index: int) -> str:
    """`index` counts its moves from 0."""
    made = attacks(choice.stance, choice.chosen, shots(choice.stance, choice.chosen))
    deployment = after_attacks(choice.prizes, made)
    deployment.transforms()
    recalled, moves = len(deployment.recall()), deployment.moves()

    def undone(first: int, last: int) -> _Move:
        garrisons = dict(deployment.garrisons)
        for order in moves[first:]:
            garrisons[order.province] += order.amount
            garrisons[order.to] -= order.amount
        whole = moves[first]._replace(to=moves[last].to)
        return _Move(deployment.posts, whole, garrisons[whole.province], garrisons[whole.to])

    # Armies that pass through provinces are told by where they start and end, if that explains it.
    legs = relay(moves, index)
    move = undone(legs[0], legs[-1])
    if legs[0] < recalled:
        return fitted(move.escorts())
    if max(move.gains().values()) <= 0:
        move = undone(index, index)
    return fitted(move.causes())


class _Move:
    """One move, with the garrisons at both its ends as it starts."""

    def __init__(self, posts: Posts, order: Order, here: int, there: int) -> None:
        self.posts, self.prizes, self.board = posts, posts.prizes, posts.prizes.facts.board
        self.source, self.target, self.armies = order.province, order.to, order.amount
        self.here, self.there = here, there

    def gains(self) -> dict[Callable[[], list[str]], float]:
        """Each part of what it gains, by the way to tell it."""
        posts, capital = self.posts, self.prizes.facts.player.capital
        ground = self._gain(lambda n, held: held * posts.ground.get(n, 0.0))
        if self.board.provinces[self.target].defence <= self.board.provinces[self.source].defence:
            ground = min(ground, 0)  # it only counts for more there, as it is nearer the front
        facing = self._gain(lambda n, held: held * posts.toward.get(n, 0.0))
        return {
            self.marches: self._gain(lambda n, held: held * posts.use[n]) - ground - facing,
            self.faces: facing,
            self.takes_ground: ground,
            self.gathers: self._gain(lambda n, held: posts.gathered(held) * (n == posts.axis)),
            self.guards: -self._gain(posts.exposed),
            self.falls_back: -self._gain(posts.at_risk),
            self.escorts: -self._gain(lambda n, held: posts.unescorted(held) * (n == capital)),
        }

    def causes(self) -> list[str]:
        """The largest part of what it gains. Where it also gets away from a stack, a player sees
        a retreat, so that is told too."""
        gains, pursuer = self.gains(), self._threat(self.source)
        main = max(gains, key=gains.__getitem__)
        faced = self.board.provinces[pursuer[0]].armies if len(pursuer) == 1 else 0
        if main in (self.falls_back, self.faces) or not faced or self.prizes.weights.whim:
            return main()
        is_same_enemy = main == self.guards and self._threat(self.target)[:1] == pursuer
        is_safer = gains[self.falls_back] > 0
        if is_safer and (is_same_enemy or main == self.takes_ground):
            return self.falls_back()
        if is_safer and main == self.guards:
            return [*self.falls_back(), *main()]
        if is_same_enemy or not (is_safer or faced > self.here):
            return main()
        return [*main(), f"it gives way to {stack(self.board, *pursuer)}"]

    def marches(self) -> list[str]:
        prizes, source = self.prizes, self.source
        if prizes.weights.whim:
            return [f"it shifts them to {self.target} on a whim"]
        behind = f"{source} borders nothing as good"
        if self.posts.taken.issuperset(prizes.facts.targets(source)):
            around = set(self.board.provinces[source].neighbours) - self.posts.use.keys()
            is_spared = around and all(map(prizes.known.is_robots, around))
            behind = f"{source} has no target left" + " but robots' land" * bool(is_spared)
        goal, steps = self._front()
        if goal is None:
            return [behind]
        draw = with_its_draw(prizes, goal)
        if not steps:
            return [f"it marches up to {self.target}, to face {draw}", behind]
        return [f"it marches toward {draw}, still {steps + 1} borders away", behind]

    def faces(self) -> list[str]:
        threats, target = self.prizes.threats, self.target
        ways = threats.doors(self.posts.taken)
        steps = {door: steps_to(self.prizes, [door], self.posts.use).get(target) for door in ways}
        door = min((n for n in ways if steps[n] is not None), key=lambda n: steps[n] or 0)
        if self.prizes.stance.response > 0:
            does = f"it {'guards' if door == target else 'covers'} {door} against"
        else:
            does = f"it marches {'up to' if door == target else 'toward'} {door}, to meet"
        return [f"{does} the main force facing it: {threat(self.board, *ways[door])}"]

    def takes_ground(self) -> list[str]:
        here, there = (figure(self.board.provinces[n].defence) for n in (self.source, self.target))
        return [f"it prefers the ground in {self.target} (defence {there} against {here})"]

    def gathers(self) -> list[str]:
        against = stack(self.board, self.posts.axis_targets[0])
        return [f"it masses its main force in {self.target}, to attack {against} when it can"]

    def guards(self) -> list[str]:
        way = self._threat(self.target)
        return [f"it reinforces {self.target} against {threat(self.board, *way)}"] if way else []

    def falls_back(self) -> list[str]:
        provinces, target, way = self.board.provinces, self.target, self._threat(self.source)
        if not way:
            return self.guards()
        pursuer, faced = way[0], self._threat(target)
        refuge = f"join its other armies in {target}" if self.there else f"{target}"
        if provinces[target].defence >= provinces[self.source].defence + _CLEARLY_BETTER:
            refuge = f"better ground in {target}"
        elif not self.prizes.threats.strongest(target, self.posts.taken):
            refuge = f"{target}, where nothing threatens it"
        elif faced and provinces[faced[0]].armies < provinces[pursuer].armies:
            refuge = f"{target}, which faces fewer"
        told = [f"it falls back from {threat(self.board, *way)} to {refuge}"]
        own, theirs = self.prizes.facts.player.effectiveness, effectiveness(self.board, pursuer)
        if self.here > provinces[pursuer].armies > 0 and own < _WORN * theirs:
            told.append(f"its effectiveness is {own} against {theirs}")
        return told

    def escorts(self) -> list[str]:
        against = escort(self.prizes.stance, next_turn=True).against
        told = f"it brings armies to its capital, {self.prizes.facts.player.capital}"
        if against:
            told += f", which {threat(self.board, against)} could reach next turn"
        return [told]

    def _gain(self, value: Callable[[int, int], float]) -> float:
        before = value(self.source, self.here) + value(self.target, self.there)
        after = value(self.source, self.here - self.armies)
        return after + value(self.target, self.there + self.armies) - before

    def _threat(self, number: int) -> tuple[int, ...]:
        """The way of the strongest, if there is one."""
        return self.posts.threats[number].way if number in self.posts.threats else ()

    def _front(self) -> tuple[int | None, int]:
        """The target that draws it on, and the moves still to make before it faces that."""
        prizes, posts, borders = self.prizes, self.posts, self.prizes.known.borders
        land = posts.use.keys()
        ways = {number: [n for n in borders[number] if n in land] for number in land}
        pulls = [
            (prizes[goal].appeal * prizes.weights.step**steps, -steps, goal)
            for number, steps in distances(ways, [self.target]).items()
            if number != self.source and (goal := next_target(prizes, number, posts.taken))
        ]
        if not pulls:
            return None, 0
        _, nearness, goal = max(pulls, key=lambda pull: (round(pull[0], 9), *pull[1:]))
        return goal, -nearness
