"""Every cause, in a player's words."""

from collections.abc import Mapping

from robotturn.game.board import Board
from robotturn.game.causes import KEYS, Cause, Explanation, Factor
from robotturn.game.words import armies, counted, figure, listing, percent
from robotturn.robots.auto import WEAKEST, WEAKEST_NEIGHBOUR

# {a} is the province that the cause speaks for, and {b} the one that it speaks against.
_BETWEEN = {
    Factor.ARMIES: "the plan with {a} costs fewer armies in all",
    Factor.ENCIRCLEMENT: "{a} does more to surround the enemy or cut it off",
    Factor.CAPITAL: "{a} is a capital",
    Factor.LAST_PROVINCE: "{a} is its holder's last province",
    Factor.APPROACH: "{a} is nearer to an objective",
    Factor.CONTESTED: "{a} is nearer to the enemy",
    Factor.WHIM: "it has no plan, and fancies {a}",
    Factor.ODDS: "the armies that it has at hand give it better odds at {a}",
    Factor.RATIO: "its main force has yet to gather the armies that it wants against {b}",
    Factor.EXPOSURE: "attacking {a} leaves less open to a counter-attack",
    Factor.CONTACT: "attacking {a} leaves fewer of its armies next to stronger stacks",
    Factor.POSITION: "attacking {a} leaves its armies better placed for next turn",
    Factor.EFFECTIVENESS: "the plan with {b} has more attacks, and each costs effectiveness",
    Factor.HOLDING: "it is digging in, and the plan with {b} has more attacks",
    Factor.OCCUPATION: "it stays in what it takes, and the plan with {b} runs on from a capture",
    Factor.FRONTAL: "the plan with {b} has more head-on attacks, which surround nothing",
    Factor.DRIVE: "attacking {a} sends more of its stacks forward",
    Factor.TIE: "{a} and {b} are equally good to it, so it takes the lower number",
    Factor.BALANCE: "no one thing decides, but {a} comes out better in all",
    Factor.SEARCH: "it had too many plans to compare, and did not come to the one with {b}",
}
_FOR = {
    Factor.LAND: "taking {a} gains a province",
    Factor.ENCIRCLEMENT: "taking {a} helps to surround the enemy or cut it off",
    Factor.CAPITAL: "{a} is a capital",
    Factor.LAST_PROVINCE: "{a} is its holder's last province",
    Factor.APPROACH: "{a} is on the way to an objective",
    Factor.CONTESTED: "{a} is on the way to the enemy",
    Factor.WHIM: "it has no plan, and fancies {a}",
}
_AGAINST = {
    Factor.EXPOSURE: "attacking {b} would leave too much open to a counter-attack",
    Factor.CONTACT: "attacking {b} would leave its armies next to a stronger stack",
    Factor.POSITION: "its armies are better placed for next turn without attacking {b}",
    Factor.EFFECTIVENESS: "{b} is not worth the effectiveness that an attack costs it",
    Factor.HOLDING: "it is content with the score, and {b} is not worth leaving its positions for",
    Factor.OCCUPATION: "it stays in what it takes, and {b} lies beyond a capture",
    Factor.FRONTAL: "it works round the flanks, and taking {b} would surround nothing",
    Factor.BALANCE: "attacking {b} would gain it nothing in all",
    Factor.SEARCH: "it had too many plans to compare, and did not come to one with {b}",
    Factor.TOO_FEW: "it has too few armies to attack {b} as well",
    Factor.NONE_TO_SPARE: "it has no army to spare next to {b}",
    Factor.OUT_OF_REACH: "it has no province that can attack {b}",
    Factor.PROTECTED: "{b} is a protected home",
    Factor.OWN: "{b} is its own",
    Factor.SPARED: "{b} is another robot's, and it has a human or neutral target",
}
_WITHOUT_TARGET = {
    Factor.NONE_TO_SPARE: "it has no army to spare next to a province that it may attack",
    Factor.NO_TARGET: "it borders no province that it may attack",
}
_RIVALS: dict[object, str] = {
    None: "the best single colour",
    WEAKEST_NEIGHBOUR: "the weakest colour that it borders",
    WEAKEST: "the weakest colour",
}
# The upper end of each band of its strength over the rival's.
_FORCES = (
    (0.4, "far weaker"),
    (0.6, "about half as strong"),
    (0.8, "weaker"),
    (1.25, "about as strong"),
    (2, "stronger"),
)


def main_reason(board: Board, explained: Explanation) -> str:
    """One short sentence, for the table."""
    cause = clause(board, explained.causes[0])
    if not explained.attacks:
        return f"Holds: {cause}."
    other = "" if explained.compared_with is None else f", not {explained.compared_with}"
    return f"Attacks {explained.province}{other}: {cause}."


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."


def clause(board: Board, cause: Cause) -> str:
    factor, a, b, figures, _ = cause
    if factor is Factor.ACCOUNT:
        return str(figures[0])
    if factor is Factor.ATTACK_LIMIT:
        return (
            f"it has only {counted(figures[0], 'attack')} a turn"
            if figures[0]
            else "it may not attack"
        )
    if factor is Factor.ESCORT:
        return _escort(board, *figures)
    if factor is Factor.INTENT and a is not None:
        where = "holds" if board.provinces[a].owner else "lies between it and"
        return f"{a} {where} the main enemy stack that faces it"
    if a is not None and b is not None:
        if factor in KEYS and figures:
            return _by_key(board, factor, a, b, *figures)
        if factor is Factor.OTHER_ATTACKS:
            others, is_onward = listing(figures[1:], most=3), figures[0]
            how = f"from {a} it goes on to" if is_onward else f"with {a} it also attacks"
            return f"{how} {others}, and no plan with {b} gains as much"
        return _BETWEEN[factor].format(a=a, b=b)
    if a is not None:
        return _FOR[factor].format(a=a) if factor in _FOR else _gain(board, factor, a)
    if b is not None:
        return _AGAINST[factor].format(b=b) if factor in _AGAINST else _cost(factor, b, *figures)
    return _WITHOUT_TARGET[factor]


def auto_reading(plays_as: str, figures: Mapping[str, int | float | str]) -> str:
    if not figures:
        return f"It plays {plays_as} this turn, as no enemy is left."
    lead, rival = int(figures["lead"]), figures["rival"]
    points = counted(abs(lead), "point")
    score = f"{points} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    own, theirs = (float(figures[key]) for key in ("strength", "rival_strength"))
    ratio = own / theirs if theirs else own * 2 or 1
    forces = next((words for top, words in _FORCES if ratio < top), "at least twice as strong")
    text = f"It plays {plays_as} this turn: it is {score} {rival}, "
    text += f"{_RIVALS[figures.get('rival_is')]}, and {forces}"
    if "swing" in figures:
        can = "cannot" if int(figures["swing"]) < lead else "can still"
        left = f"in {counted(int(figures['turns_left']), 'turn')}"
        how = "by taking what it could beat now" if "rival_is" in figures else left
        text += f"; {rival} {can} catch up {how}"
    elif float(figures.get("share", 0)) < float(figures.get("rival_share", 0)):
        text += "; less of its army can act in one turn"
    return f"{text}."


def _by_key(board: Board, key: Factor, a: int, b: int, mine: float, theirs: float) -> str:
    if key is Factor.OWNER:
        if mine is None:
            return f"{a} is neutral, and {b} is {theirs}'s"
        return f"taking {a} sets {mine} back, and {b} is " + (
            f"{theirs}'s" if theirs else "neutral"
        )
    both = f"{figure(mine)} against {figure(theirs)}"
    if key is Factor.DEFENCE:
        what = "better ground to stand on" if mine > theirs else "easier to storm"
        return f"{a} is {what} (defence {both})"
    if key is Factor.ARMIES:
        if mine < theirs:
            return f"{a} holds {armies(int(mine)) if mine else 'no army'}, and {b} holds {theirs}"
        return f"{a} holds more armies to destroy ({both})"
    if mine < theirs:
        return f"{b} has more {key.value.replace('_', ' ')}, but can wait for a later turn"
    if key is Factor.POINTS:
        return f"{a} is worth {counted(int(mine), 'victory point')}, and {b} {theirs or 'none'}"
    raised, fewer = (int(people) // board.rules.population_per_army for people in (mine, theirs))
    if raised == fewer:
        return f"{a} has more people ({both})"
    other = f"for {fewer}" if theirs else "has none"
    return f"{a} has people for {armies(raised)}, and {b} {other}"


def _gain(board: Board, factor: Factor, a: int) -> str:
    province = board.provinces[a]
    if factor is Factor.POINTS:
        return f"{a} is worth {counted(province.victory_points, 'victory point')}"
    if factor is Factor.OWNER:
        return f"taking {a} sets {province.owner} back"
    if factor is Factor.DEFENCE:
        return f"{a} gives its armies a defence of {figure(province.defence)}"
    return f"{a} has people for {armies(province.population // board.rules.population_per_army)}"


def _escort(board: Board, capital: int, wanted: int, source: int) -> str:
    stack = board.provinces[source]
    turn = "next" if capital in board.protected_homes() else "this"
    return (
        f"it wants {armies(wanted)} in its capital, {capital}, as {stack.owner}'s {stack.armies} "
        f"in {source} could attack it {turn} turn"
    )


def _cost(factor: Factor, b: int, sent: int, defenders: int, chance: float, wanted: float) -> str:
    if factor is Factor.RATIO:
        return f"it gathers {armies(int(wanted))} before it attacks {b}, and could send only {sent}"
    if factor is Factor.ARMIES:
        return f"{b} is not worth the {armies(int(wanted))} or so that it would lose there"
    fight = f"it could send {sent} against the {defenders} in {b}, with odds of {percent(chance)}"
    return (
        f"{fight}, and wants {percent(wanted)}" if chance < wanted - 0.01 else f"{fight}: too risky"
    )
