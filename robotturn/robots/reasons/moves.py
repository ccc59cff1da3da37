"""Why a robot makes its largest move."""

from collections.abc import Callable

from robotturn.game.distances import distances
from robotturn.game.orders import Order, relay
from robotturn.game.words import figure
from robotturn.robots.planner.attacks import attacks, shots
from robotturn.robots.planner.deployment import Deployment, Posts
from robotturn.robots.planner.prizes import Prizes
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.threats import escort
from robotturn.robots.reasons.phrases import people, recruits, stack, with_force, with_threat

_CLEARLY_BETTER = 0.2  # of defence


def why_moved(choice: Choice, index: int) -> str:
    """`index` counts its moves from 0."""
    made = attacks(choice.stance, choice.chosen, shots(choice.stance, choice.chosen))
    deployment = Deployment(choice.prizes, made)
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
        return move.escorts()
    if max(move.gains().values()) <= 0:
        move = undone(index, index)
    return move.cause()


class _Move:
    """One move, with the garrisons at both its ends as it starts."""

    def __init__(self, posts: Posts, order: Order, here: int, there: int) -> None:
        self.posts, self.prizes, self.board = posts, posts.prizes, posts.prizes.facts.board
        self.source, self.target, self.armies = order.province, order.to, order.amount
        self.here, self.there = here, there

    def gains(self) -> dict[Callable[[], str], float]:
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

    def cause(self) -> str:
        """The largest part of what it gains. Where it also gets away from a stack, a player sees
        a retreat, so that is told."""
        gains, pursuer = self.gains(), self._threat(self.source)
        main = max(gains, key=gains.__getitem__)
        is_retreat = len(pursuer) == 1 and gains[self.falls_back] > 0
        if is_retreat and main in (self.guards, self.takes_ground):
            return self.falls_back()
        return main()

    def marches(self) -> str:
        if self.prizes.weights.whim:
            return f"it shifts them to #{self.target} on a whim"
        goal, steps = self._front()
        if goal is None:
            return f"it has no use for them in #{self.source}"
        draw = _with_its_draw(self.prizes, goal)
        return f"it marches {'toward' if steps else f'up to #{self.target}, to face'} {draw}"

    def faces(self) -> str:
        ways = self.prizes.threats.doors(self.posts.taken)
        steps = distances(self._own_borders(), [self.target])
        door = min(ways.keys() & steps.keys(), key=lambda number: (steps[number], number))
        if self.prizes.stance.response > 0:
            start = f"it {'guards' if door == self.target else 'covers'} #{door} against"
        else:
            start = f"it marches {'up to' if door == self.target else 'toward'} #{door}, to meet"
        return with_force(start, self.board, ways[door])

    def takes_ground(self) -> str:
        here, there = (figure(self.board.provinces[n].defence) for n in (self.source, self.target))
        return f"it prefers the ground in #{self.target}: defence {there} against {here}"

    def gathers(self) -> str:
        against = stack(self.board, self.posts.axis_targets[0])
        return f"it masses its main force in #{self.target}, facing {against}"

    def guards(self) -> str:
        if not (way := self._threat(self.target)):
            return self.marches()
        return with_threat(
            f"it reinforces #{self.target} against", self.prizes.facts, way, self.armies
        )

    def falls_back(self) -> str:
        if not (way := self._threat(self.source)):
            return self.guards()
        here, there = (self.board.provinces[n].defence for n in (self.source, self.target))
        ground = "better ground in " * (there >= here + _CLEARLY_BETTER)
        start = f"it falls back to {ground}#{self.target}, from"
        return with_threat(start, self.prizes.facts, way, self.here)

    def escorts(self) -> str:
        told = f"it mans its capital, #{self.prizes.facts.player.capital}"
        against = escort(self.prizes.stance, next_turn=True).against
        return with_threat(f"{told}, against", self.prizes.facts, [against]) if against else told

    def _gain(self, value: Callable[[int, int], float]) -> float:
        before = value(self.source, self.here) + value(self.target, self.there)
        after = value(self.source, self.here - self.armies)
        return after + value(self.target, self.there + self.armies) - before

    def _threat(self, number: int) -> tuple[int, ...]:
        """The way of the strongest, if there is one."""
        return self.posts.threats[number].way if number in self.posts.threats else ()

    def _own_borders(self) -> dict[int, list[int]]:
        land, borders = self.posts.use.keys(), self.prizes.known.borders
        return {number: [n for n in borders[number] if n in land] for number in land}

    def _front(self) -> tuple[int | None, int]:
        """The target that draws it on, and the moves still to make before it faces that."""
        prizes, posts = self.prizes, self.posts
        pulls = [
            (prizes[goal].appeal * prizes.weights.step**steps, -steps, goal)
            for number, steps in distances(self._own_borders(), [self.target]).items()
            if number != self.source and (goal := _next_target(prizes, number, posts.taken))
        ]
        if not pulls:
            return None, 0
        _, nearness, goal = max(pulls, key=lambda pull: (round(pull[0], 9), *pull[1:]))
        return goal, -nearness


def _next_target(prizes: Prizes, number: int, taken: frozenset[int]) -> int | None:
    """The one that most appeals to it, of those that are left next to a province."""
    left = [n for n in prizes.facts.targets(number) if n not in taken and prizes[n].appeal]
    return max(left, key=lambda target: prizes[target].appeal, default=None)


def _with_its_draw(prizes: Prizes, target: int) -> str:
    board = prizes.facts.board
    province = board.provinces[target]
    if prizes[target].gains.capital:
        return f"{province.owner}'s capital #{target}"
    if prizes[target].gains.points > 0:
        return f"the objective #{target}"
    if not province.armies:
        return f"the empty #{target}"
    if province.owner is None and recruits(board, target):
        return f"#{target}, with {people(board, target)}"
    return stack(board, target)
