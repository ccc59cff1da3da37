"""Why a robot does not attack a province, or makes no attack at all."""

from collections.abc import Callable

from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.words import armies, counted, first_fitting, marked
from robotturn.robots.planner.facts import PlayerFacts
from robotturn.robots.planner.search import Choice, choose, longer
from robotturn.robots.planner.sorties import Sorties, targets_of
from robotturn.robots.reasons.attacks import EASY, FAIR_CHANCE, most_tempting, spared, why_attacked
from robotturn.robots.reasons.comparison import compared
from robotturn.robots.reasons.contrast import Contrast, instead, only_in, source_of
from robotturn.robots.reasons.drawbacks import drawbacks, overlooked, single_chances
from robotturn.robots.reasons.phrases import with_threat


def why_holds(choice: Choice) -> Explanation:
    """Told by the attack that a player would most expect, or else by its best chance."""
    if not choice.stance.slots:
        return _because(None, _attack_limit(choice))
    if forgone := _forgone_for_escort(choice):
        return _because(forgone[0], _escort(choice))
    chances = _chances(choice, choice.facts.targets)
    if not chances:
        return _because(None, Cause(Factor.NO_TARGET, _no_target(choice)))
    if not any(chances.values()):
        return _because(None, _all_in_the_rear(choice))
    sendable = single_chances(choice)
    for each in (sendable, chances):
        if easy := [number for number in each if each[number] >= EASY]:
            return why_not(choice, most_tempting(choice, easy) or 0)
    chances = sendable or chances
    best = max(chances, key=lambda number: (chances[number], -choice.prizes[number].losses))
    return why_not(choice, best)


def sparing(choice: Choice, why: Explanation) -> str | None:
    """For a hold, where its armies stand by a robot's province that they could take."""
    chances = _chances(choice, lambda source: spared(choice, source))
    easiest = max(chances, key=chances.__getitem__, default=None)
    if easiest is None or chances[easiest] < FAIR_CHANCE or why.causes[0].factor is Factor.SPARED:
        return None
    return f"it avoids robots' land, such as #{easiest}, while it has other targets"


def _chances(choice: Choice, targets: Callable[[int], list[int]]) -> dict[int, float]:
    """Its best odds against each, with a whole stack."""
    facts, found = choice.facts, dict[int, float]()
    for stack in [facts.provinces[facts.player.head or 0]] if choice.stance.has_head else facts.own:
        for target in targets(stack.number):
            found[target] = max(facts.odds(stack.armies, target), found.get(target, 0))
    return found


def nearest_misses(choice: Choice) -> list[int]:
    singles = sorted((s for s in choice.sorties if len(s.targets) == 1), reverse=True)
    made = targets_of(choice.chosen)
    return list(dict.fromkeys(s.chains[0][0] for s in singles if s.chains[0][0] not in made))


def why_not(choice: Choice, target: int) -> Explanation:
    chosen = choice.chosen
    if target in _forgone_for_escort(choice):
        return _because(target, _escort(choice))
    alongside = [
        n for n in targets_of(chosen) if target in choice.facts.targets(source_of(chosen, n))
    ]
    for made in alongside:
        if (told := why_attacked(choice, made)).compared_with == target:
            return told._replace(province=target, attacks=False, compared_with=made)
    other = _best_with(choice, target, alongside)
    if other is None:
        return _because(target, _not_looked_at(choice, target))
    source = source_of(other, target)
    rival = min(only_in(chosen, other), key=lambda n: source_of(chosen, n) != source, default=0)
    contrast = Contrast(choice, other, rival, target)
    if not rival:
        return _because(target, *drawbacks(contrast))
    causes, outweighed = compared(contrast)
    return Explanation(target, False, rival, tuple(causes), outweighed)


def why_not_both(choice: Choice, target: int) -> Cause | None:
    """What keeps it from adding this attack to its plan."""
    if not any(s.is_sound and target in s.targets for s in choice.sorties):
        return None  # it could not make this attack even alone
    if len(targets_of(choice.chosen)) == choice.stance.slots:
        return _attack_limit(choice)
    if not (other := _with_one_more(choice, target)):
        return None
    cause = drawbacks(Contrast(choice, other, target))[0]
    return cause if all(s.is_sound for s in other) else cause._replace(factor=Factor.TOO_FEW)


def _because(target: int | None, *causes: Cause) -> Explanation:
    return Explanation(target, False, None, causes)


def _best_with(choice: Choice, target: int, alongside: list[int]) -> Sorties | None:
    """The plan that a player has in mind: this attack in place of one from the same province, or
    as well as the others, or failing that any plan with it."""
    swaps = [instead(choice, made, target) for made in alongside]
    swap = max(swaps, key=choice.rank, default=None)
    if swap and (all(sortie.is_sound for sortie in swap) or not _is_beside_others(choice, target)):
        return swap
    has_room = len(targets_of(choice.chosen)) < choice.stance.slots
    return (has_room and _with_one_more(choice, target)) or choice.best_with(target) or swap


def _is_beside_others(choice: Choice, target: int) -> bool:
    busy = {sortie.source for sortie in choice.chosen}
    return any(target in choice.facts.targets(n) for n in choice.scorer.free if n not in busy)


def _with_one_more(choice: Choice, target: int) -> Sorties | None:
    by_source = {sortie.source: sortie for sortie in choice.chosen}
    plans = []
    for source in choice.scorer.free:
        old = by_source.get(source)
        for chains in longer(choice.facts, source, old.chains if old else ()):
            is_there = any(target in chain for chain in chains)
            if is_there and (sortie := choice.scorer.sortie(source, chains)):
                plans.append(tuple({**by_source, source: sortie}.values()))
    return max(plans, key=choice.rank, default=None)


def _not_looked_at(choice: Choice, target: int) -> Cause:
    facts = choice.facts
    if not choice.stance.slots:
        return _attack_limit(choice)
    is_beyond = any(target in facts.provinces[n].neighbours for n in targets_of(choice.chosen))
    if barrier := obstacle(facts, target, is_beyond):
        return barrier
    if len(choice.options) == choice.weights.most_stacks:
        return overlooked(target)
    beside = max(
        (p for p in facts.own if target in facts.targets(p.number)), key=lambda p: p.armies
    )
    if beside.number == facts.player.capital and choice.prizes.threats.escort.against:
        return _escort(choice)
    why = "in reserve"
    if beside.number == facts.player.capital:
        why = "to guard its capital"
    elif beside.armies <= choice.stance.sentries(beside):
        why = "to guard the objective there"
    kept = f"it keeps the {armies(beside.armies)} in #{beside.number} {why}"
    return Cause(Factor.NONE_TO_SPARE, first_fitting(f"{kept}, with none for #{target}", kept))


def _attack_limit(choice: Choice) -> Cause:
    slots = choice.stance.slots
    text = f"it has only {counted(slots, 'attack')} a turn"
    return Cause(Factor.ATTACK_LIMIT, text if slots else "the rules allow no attack")


def _no_target(choice: Choice) -> str:
    facts = choice.facts
    around = {number for province in facts.own for number in province.neighbours}
    homes = sorted(around - {province.number for province in facts.own})
    if not homes:
        return "it owns every province that it borders"
    return f"it borders only what is protected: {marked(homes, most=4)}"


def _all_in_the_rear(choice: Choice) -> Cause:
    facts = choice.facts
    if not facts.armies:
        return Cause(Factor.NONE_TO_SPARE, "it has no army")
    if any(spared(choice, province.number) for province in facts.own if province.armies):
        front = min(n for p in facts.own for n in facts.targets(p.number))
        text = f"its armies face only robots, which it avoids; #{front} is out of their reach"
        return Cause(Factor.SPARED, text)
    return Cause(Factor.OUT_OF_REACH, "it has no army next to a target")


def _escort(choice: Choice) -> Cause:
    facts, source = choice.facts, choice.prizes.threats.escort.against
    start = f"it stays to guard its capital, #{facts.player.capital}, against"
    return Cause(Factor.ESCORT, with_threat(start, facts, [source or 0]))


def _forgone_for_escort(choice: Choice) -> list[int]:
    """What it does not attack, but would from its capital if that needed no escort."""
    capital = choice.facts.player.capital
    if choice.prizes.threats.escort.against is None:
        return []
    unguarded = choose(choice.stance, keeps_escort=False).chosen
    return only_in(tuple(s for s in unguarded if s.source == capital), choice.chosen)


def obstacle(facts: PlayerFacts, number: int, is_beyond: bool = False) -> Cause | None:
    """What the rules, and not its judgement, keep a robot from attacking. `is_beyond`: the
    province borders one that the robot attacks."""
    board, robot = facts.board, facts.player
    if board.provinces[number].owner == robot.name:
        return Cause(Factor.OWNER, f"#{number} is its own")
    if number in facts.board_facts.protected:
        return Cause(Factor.PROTECTED, f"#{number} is a protected home")
    sources = [p for p in facts.own if number in p.neighbours]
    if board.has_head(robot) and robot.head not in [p.number for p in sources]:
        text = f"it attacks only from its head, #{robot.head}, which has no border to #{number}"
        return Cause(Factor.OUT_OF_REACH, text)
    sources = [p for p in sources if p.number == robot.head or not board.has_head(robot)]
    if not sources and not (is_beyond and facts.board_facts.is_robots(number)):
        return Cause(Factor.OUT_OF_REACH, f"it has no province that can attack #{number}")
    sources = [p for p in sources if number in facts.targets(p.number)]
    if not sources:
        text = f"#{number} is another robot's, and it has a human or neutral target"
        return Cause(Factor.OWNER, text)
    if not any(p.armies for p in sources):
        return Cause(Factor.NONE_TO_SPARE, f"it has no army next to #{number}")
    return None
