"""The chosen plan as shots and attacks, with their exact odds."""

from typing import NamedTuple

from robotturn.game.decisions import Prospect
from robotturn.game.odds import prospect
from robotturn.game.orders import Order
from robotturn.robots.planner.sorties import Sorties, targets_of
from robotturn.robots.planner.stance import Stance


class PlannedAttack(NamedTuple):
    prospect: Prospect
    way: tuple[int, ...]  # the captures before it in its chain
    chance: float  # that it is made, and wins
    survivors: int
    is_all: bool  # whether it sends all that are there by then

    @property
    def order(self) -> Order:
        source, target, armies, *_ = self.prospect
        return Order("attack", source, target, armies, all=self.is_all, if_captured=bool(self.way))


def shots(stance: Stance, plan: Sorties, allies: Sorties = ()) -> list[Order]:
    """A stand-in's. Each stack that attacks fires ahead of itself; other provinces help an attack,
    its own or its `allies`', or else fire at the largest enemy stack."""
    facts = stance.facts
    if facts.player.is_robot:
        return []
    aimed = {s.source: s.chains[0][0] for s in plan if stance.hits(s.source)}
    attacked = targets_of((*plan, *allies))
    for silo in sorted(facts.own, key=lambda province: -province.missiles):
        if silo.missiles * facts.board.rules.missile_hit_chance < 1:
            break
        manned = [
            (number in attacked, facts.provinces[number].armies, number)
            for number in facts.targets(silo.number)
            if number in attacked or facts.provinces[number].owner is not None
        ]
        if manned := [entry for entry in manned if entry[1]]:
            aimed.setdefault(silo.number, max(manned)[2])
    orders = [
        Order("fire", source, target, facts.provinces[source].missiles)
        for source, target in aimed.items()
        if facts.provinces[target].armies
    ]
    return orders[: facts.board.rules.max_fires]


def attacks(stance: Stance, plan: Sorties, fired: list[Order]) -> list[PlannedAttack]:
    facts = stance.facts
    rules = facts.board.rules
    found: list[PlannedAttack] = []
    for sortie in plan:
        # Only the last turn's plans fork from a capture.
        fork = () if facts.provinces[sortie.source].owner == facts.player.name else (sortie.source,)
        for chain, armies in zip(sortie.chains, sortie.sent, strict=True):
            source, chance = sortie.source, 1.0
            for step, target in enumerate(chain):
                province = facts.provinces[target]
                missiles = sum(shot.amount for shot in fired if shot.to == target)
                # At least one defender is reckoned to survive, so that no attack shows as certain.
                hits = min(int(missiles * rules.missile_hit_chance), max(province.armies - 1, 0))
                skill = rules.tired(facts.player.effectiveness, rules.attack_cost * len(found))
                attack, armies = prospect(
                    facts.board, (source, target), armies, skill, bool(step), hits
                )
                source, chance = target, chance * attack.odds
                is_all = bool(step or (fork and chain == sortie.chains[-1]))
                found.append(PlannedAttack(attack, fork + chain[:step], chance, armies, is_all))
    return found
