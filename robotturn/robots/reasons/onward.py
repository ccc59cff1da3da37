"""Why one attack leads on to more than another would."""

from robotturn.game.words import MOST_WORDS, armies, listing
from robotturn.robots.planner.search import Choice, Sorties, targets_of
from robotturn.robots.reasons.contrast import Contrast
from robotturn.robots.reasons.drawbacks import drawbacks
from robotturn.robots.reasons.phrases import recruits


def leads_to(contrast: Contrast, others: list[int]) -> str:
    first = contrast.won[0]
    if set(others) <= set(_onward(contrast.choice.chosen, first)):
        return f"{first} leads on to {listing(others, most=3)}"
    return f"with {first} it can also take {listing(others, most=3)}"


def why_further(contrast: Contrast) -> str:
    """For a chosen plan that takes more provinces."""
    first, *others = contrast.won
    onward = _onward(contrast.choice.chosen, first)
    is_onward = set(others) <= set(onward)
    others = onward if is_onward else others
    lead, raised = leads_to(contrast, others), recruits(contrast.board, others)
    leads = [f"{lead}, with people for {armies(raised)}", lead] if raised else [lead]
    stops = _why_it_stops(contrast) if is_onward else [_not_as_well(contrast)]
    both = (f"{start}; {stop}" for stop in stops for start in leads)
    return next((told for told in both if len(told.split()) <= MOST_WORDS), leads[0])


def _onward(plan: Sorties, first: int) -> list[int]:
    chains = (chain for sortie in plan for chain in sortie.chains if first in chain)
    return next(list(chain[chain.index(first) + 1 :]) for chain in chains)


def _not_as_well(contrast: Contrast) -> str:
    rival, prizes = contrast.lost[0], contrast.choice.prizes
    if prizes[rival].losses > prizes[contrast.won[0]].losses:
        return f"{rival} would take up more of its armies"
    return f"with {rival} it would make fewer attacks"


def _why_it_stops(contrast: Contrast) -> list[str]:
    """What ends the other plan's chain, in the fullest words first."""
    choice, other, rival = contrast.choice, contrast.other, contrast.lost[0]
    way = [rival, *_onward(other, rival)]
    end = way[-1]
    shared = set(targets_of(other)).intersection(targets_of(choice.chosen))
    beyond = [n for n in choice.facts.targets(end) if n not in (*way, *shared)]
    if not beyond:
        return [
            f"{end} is a dead end" if end == rival else f"the way through {rival} ends at {end}"
        ]
    if not (new := [n for n in beyond if n not in (contrast.won[0], *targets_of(other))]):
        return [f"{end} leads only to {listing(beyond)}"]
    (own,) = (sortie for sortie in other if end in sortie.targets)
    longer = (
        choice.scorer.sortie(own.source, tuple((*c, n) if end in c else c for c in own.chains))
        for n in new
    )
    best = max(filter(None, longer))
    after = f"after {listing(way)}"
    if not best.is_sound:
        return [f"{after} it would have too few armies to go on"]
    plan = tuple(best if sortie is own else sortie for sortie in other)
    going_on = Contrast(Choice(choice.scorer, choice.options, other), plan)
    if going_on.gap < 0:
        return []  # its search did not come to that plan
    return [f"{after}, {drawbacks(going_on)[0].text}", f"{after} nothing is worth an attack"]
