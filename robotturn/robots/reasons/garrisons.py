"""Where two plans leave a robot's armies: what threatens them there, and what they can reach."""

from robotturn.game.causes import Factor
from robotturn.game.words import armies, figure, fitted, listing
from robotturn.robots.planner.prizes import Prizes
from robotturn.robots.planner.sorties import Garrison, GarrisonScore, Sorties, targets_of
from robotturn.robots.reasons.contrast import Contrast
from robotturn.robots.reasons.phrases import effectiveness, people, recruits, stack, threat

GARRISON_FACTORS = (Factor.EXPOSURE, Factor.CONTACT, Factor.POSITION)

_NOWHERE = Garrison(0, GarrisonScore(0, 0, 0))


def better_garrison(contrast: Contrast, factor: Factor) -> str | None:
    """Told by the one province in which the plans differ most."""
    chosen, other = contrast.choice.chosen, contrast.other
    mine, theirs = _garrisons(contrast, chosen, other), _garrisons(contrast, other, chosen)

    def lead(number: int) -> float:
        here, there = (left.get(number, _NOWHERE).score for left in (mine, theirs))
        return float(getattr(here, factor.value) - getattr(there, factor.value))

    place = max({**mine, **theirs}, key=lead, default=None)
    if place is None or lead(place) <= 0:
        return None
    if factor is Factor.POSITION:
        return _well_placed(contrast, place)
    return _threatened(contrast, place, theirs[place])


def next_target(prizes: Prizes, number: int, taken: frozenset[int]) -> int | None:
    """The one that most appeals to it, of those that are left next to a province."""
    left = [n for n in prizes.facts.targets(number) if n not in taken and prizes[n].appeal]
    return max(left, key=lambda target: prizes[target].appeal, default=None)


def with_its_draw(prizes: Prizes, target: int) -> str:
    board = prizes.facts.board
    province = board.provinces[target]
    if prizes[target].gains.capital:
        return f"{province.owner}'s capital {target}"
    if prizes[target].gains.points > 0:
        return f"the objective {target}"
    if not province.armies:
        return f"the empty {target}"
    if province.owner is None and recruits(board, [target]):
        return f"{target} ({people(board, target)})"
    return stack(board, target)


def _garrisons(contrast: Contrast, plan: Sorties, other: Sorties) -> dict[int, Garrison]:
    """In each province that it does not treat as the other plan does."""
    scorer, provinces = contrast.choice.scorer, contrast.board.provinces
    found = {
        sortie.source: Garrison(provinces[sortie.source].armies, scorer.unmoved(sortie.source))
        for sortie in other
        if sortie not in plan
    }
    for sortie in plan:
        if sortie not in other:
            scorer.sortie(sortie.source, sortie.chains, found)
    return found


def _threatened(contrast: Contrast, place: int, there: Garrison) -> str | None:
    board, threats = contrast.board, contrast.choice.prizes.threats
    if not (strongest := threats.strongest(place, frozenset(targets_of(contrast.other)))):
        return None
    way = strongest.way
    rival, left, enemy = contrast.lost[0], round(there.armies), way[0]
    is_own = board.provinces[place].owner == contrast.choice.facts.player.name
    if is_own and (blocked := [number for number in way if number in contrast.won]):
        return f"if it left {blocked[0]} alone, {threat(board, *way)} would threaten {place}"
    where = "there" if place == rival else f"in {place}"
    state = f"{'only' if is_own else 'about'} {armies(left)} {where}"
    if not left:
        state = "it empty" if place == rival else f"{place} empty"
    told = f"taking {rival} would leave {state}, open to {threat(board, *way)}"
    told += "" if way[1:] else _though_smaller(contrast, enemy, left)
    taken = frozenset(targets_of(contrast.choice.chosen))
    if contrast.won and not (is_own or any(threats.strongest(n, taken) for n in contrast.won)):
        return fitted([told, f"nothing threatens {listing(contrast.won, 'or')}"])
    return told


def _though_smaller(contrast: Contrast, enemy: int, garrison: int) -> str:
    """Why a stack is to be feared that is no larger than the garrison."""
    board, own = contrast.board, contrast.choice.facts.player.effectiveness
    held, theirs = board.provinces[enemy].armies, effectiveness(board, enemy)
    if not held or held > garrison:
        return ""
    strength = board.rules.attack_strength
    if held * theirs * strength <= garrison * own:
        return ", once reinforced"
    if strength > theirs / own:
        return f" (attack strength {figure(strength)})"
    return f" (effectiveness {theirs} against {own})"


def _well_placed(contrast: Contrast, place: int) -> str | None:
    board, prizes = contrast.board, contrast.choice.prizes
    end = contrast.lost[-1]
    ground, other_ground = board.provinces[place].defence, board.provinces[end].defence
    target = next_target(prizes, place, frozenset(targets_of(contrast.choice.chosen)))
    other = next_target(prizes, end, frozenset(targets_of(contrast.other)))
    if target and (not other or prizes[target].appeal > prizes[other].appeal):
        start = f"from {place}"
        if place in contrast.won[1:]:
            start = f"with {contrast.won[0]} it takes {place}, from where"
        told = f"{start} it can attack {with_its_draw(prizes, target)} next turn"
        if target in contrast.lost:
            return told
        return fitted([told, f"attacking {contrast.lost[0]} leads to nothing as good"])
    if ground > other_ground:
        return (
            f"its armies stand on a defence of {figure(ground)} in {place}, and would have only "
            f"{figure(other_ground)} in {end}"
        )
    return None
