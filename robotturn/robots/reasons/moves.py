"""Why a robot makes its largest move."""

from collections.abc import Callable

from robotturn.game.distances import distances
from robotturn.game.orders import Order
from robotturn.game.words import armies, figure, fitted, listing
from robotturn.robots.reasons.footing import next_target, with_its_draw
from robotturn.robots.reasons.phrases import stack
from robotturn.robots.scoring.attacks import attacks
from robotturn.robots.scoring.deployment import after_attacks
from robotturn.robots.scoring.escort import escort
from robotturn.robots.scoring.posts import Posts
from robotturn.robots.scoring.search import Choice

_NEARLY_AS_STRONG = 0.5


def why_moved(choice: Choice, index: int) -> str:
    """`index` counts its moves from 0."""
    deployment = after_attacks(choice.prizes, attacks(choice, choice.chosen, []))
    deployment.transforms()
    recalled, moves = len(deployment.recall()), deployment.moves()
    for later in reversed(moves[index:]):
        deployment.moved(later.to, later.province, later.amount)
    order = moves[index]
    garrisons = deployment.garrisons[order.province], deployment.garrisons[order.to]
    move = _Move(deployment.posts, order, *garrisons)
    if index < recalled:
        return move.escorts()
    (first, told), (second, also), *_ = sorted(move.gains(), key=lambda gain: -gain[0])
    return fitted([told(), also()] if second > _NEARLY_AS_STRONG * first > 0 else [told()])


class _Move:
    """One move, with the garrisons at both its ends as it starts."""

    def __init__(self, posts: Posts, order: Order, here: int, there: int) -> None:
        self.posts, self.prizes, self.board = posts, posts.prizes, posts.prizes.facts.board
        self.source, self.target, self.armies = order.province, order.to, order.amount
        self.here, self.there = here, there

    def gains(self) -> list[tuple[float, Callable[[], str]]]:
        """Each part of what it gains, with the way to tell it."""
        posts, capital = self.posts, self.prizes.facts.player.capital
        ground = self._gain(lambda n, held: held * posts.ground.get(n, 0.0))
        use = self._gain(lambda n, held: held * posts.use[n]) - ground
        gathered = self._gain(lambda n, held: posts.gathered(held) * (n == posts.axis))
        return [
            (use, self.wanders if self.prizes.weights.whim else self.marches),
            (ground, self.takes_ground),
            (gathered, self.gathers),
            (-self._gain(lambda n, held: posts.at_stake(n) * self._danger(n, held)), self.guards),
            (-self._gain(self._at_risk), self.falls_back),
            (-self._gain(lambda n, held: posts.unescorted(held) * (n == capital)), self.escorts),
        ]

    def marches(self) -> str:
        prizes, taken, source = self.prizes, self.posts.taken, self.source
        goal, steps = self._front()
        is_idle = not next_target(prizes, source, taken)
        if goal is None:
            return f"no target is left next to {source}"
        draw = with_its_draw(prizes, goal).rstrip(",")
        told = f"it marches toward {draw}, {steps + 1} borders from {self.target}"
        if not steps:
            told = f"it marches up to face {draw}"
        return f"{told}; " + (
            f"no target is left next to {source}"
            if is_idle
            else f"{source} borders nothing as good"
        )

    def wanders(self) -> str:
        return f"it shifts them to {self.target} on a whim"

    def takes_ground(self) -> str:
        here, there = (figure(self.board.provinces[n].defence) for n in (self.source, self.target))
        return f"{self.target} is better ground, with a defence of {there} against {here}"

    def gathers(self) -> str:
        posts = self.posts
        return (
            f"its main force gathers in {self.target}, and wants {armies(posts.gathering)} to "
            f"attack {listing(sorted(posts.axis_targets))}"
        )

    def guards(self) -> str:
        return f"it reinforces {self.target} against {self._enemy(self.target)}"

    def falls_back(self) -> str:
        provinces, target = self.board.provinces, self.target
        if not self._danger(self.source, self.here):
            return self.guards()
        if provinces[target].defence > provinces[self.source].defence:
            refuge = f"better ground in {target}"
        elif not self._danger(target, self.there):
            refuge = f"{target}, where nothing threatens it"
        else:
            refuge = f"join its other armies in {target}" if self.there else f"{target}"
        return f"it falls back from {self._enemy(self.source)} to {refuge}"

    def escorts(self) -> str:
        capital = self.prizes.facts.player.capital
        wanted, against = escort(self.prizes.stance, next_turn=True)
        told = f"it wants {armies(wanted)} in its capital, {capital}"
        if against is None:
            return told
        return f"{told}, as {stack(self.board, against)} could reach it next turn"

    def _gain(self, value: Callable[[int, int], float]) -> float:
        before = value(self.source, self.here) + value(self.target, self.there)
        after = value(self.source, self.here - self.armies)
        return after + value(self.target, self.there + self.armies) - before

    def _danger(self, number: int, garrison: int) -> float:
        return self.prizes.threats.danger(number, garrison, self.posts.taken)

    def _at_risk(self, number: int, garrison: int) -> float:
        if not self._danger(number, garrison):
            return 0.0
        return self.posts.caught(number, garrison) + self.posts.too_near(garrison)

    def _enemy(self, number: int) -> str:
        return stack(self.board, self.prizes.threats.strongest(number, self.posts.taken) or 0)

    def _front(self) -> tuple[int | None, int]:
        """The target that draws it on, and the moves still to make before it faces that."""
        prizes, posts, borders = self.prizes, self.posts, self.prizes.known.borders
        land = posts.use.keys() - {self.source}
        ways = {number: [n for n in borders[number] if n in land] for number in land}
        pulls = [
            (prizes[goal].appeal * prizes.weights.step**steps, -steps, goal)
            for number, steps in distances(ways, [self.target]).items()
            if (goal := next_target(prizes, number, posts.taken))
        ]
        if not pulls:
            return None, 0
        _, nearness, goal = max(pulls, key=lambda pull: (round(pull[0], 9), *pull[1:]))
        return goal, -nearness
