"""`next`: who attacks what, who has stopped, where robots collide, and why."""

from collections.abc import Iterator, Mapping, Sequence

from robotturn.game.board import Board
from robotturn.game.decisions import Decision, Plan, Prospect
from robotturn.game.odds import surprise
from robotturn.game.orders import Difference, Order, first_difference, relay, targets
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import armies, counted, listing, marked, percent
from robotturn.render.page import GAP, Block, Cell, Line, Page, Roster, game_and_turn, row, titled

_HEADERS = ("Robot", "From", "Attacks", "Held by", "Armies", "Odds", "")
# The least odds of each band, with its colour and its word.
_BANDS = ((0.75, "green", ""), (0.4, "yellow", "risky"), (0, "bold red", "long shot"))
_ON_A_PERSON = "bold magenta"
HEADS_AT_STAKE = "Where classic robots meet and fight, at most one keeps its head."


def headline(board: Board, plan: Plan, is_what_if: bool) -> str:
    attacking = sum(bool(decision.prospects) for decision in plan.players.values())
    verb = "attacks" if attacking == 1 else "attack"
    tally = f"{attacking} of {counted(len(plan.players), 'robot')} {verb}"
    if len(plan.players) == 1 and not attacking:
        tally = "the robot does not attack"
    title = game_and_turn(board.game, board.turn) + ", a what-if" * is_what_if
    return f"{title}: {tally if plan.players else 'no robots'}"


def table_page(
    board: Board,
    plan: Plan,
    real: Mapping[str, Decision] | None = None,
    only: Sequence[str] = (),
    is_brief: bool = False,
) -> Page:
    """`real` makes it a what-if. The heading counts every robot, whichever are shown."""
    page: Page = [Line(headline(board, plan, real is not None), "bold")]
    if not (shown := [name for name in plan.players if name in only or not only]):
        return page
    blocks = [_block(board, plan, name, (real or {}).get(name), is_brief) for name in shown]
    # A classic robot has so few lines that its name sets it apart well enough.
    is_spaced = not is_brief and any(plan.players[name].personality != CLASSIC for name in shown)
    page += [
        *_people_attacked(board, plan),
        GAP,
        Roster(_HEADERS, blocks, right=(3, 4), clipped=(0, 1), is_spaced=is_spaced),
    ]
    if heads_at_stake(plan, only) and not is_brief:
        page += [GAP, Line(HEADS_AT_STAKE)]
    return page


def heads_at_stake(plan: Plan, only: Sequence[str] = ()) -> bool:
    return any(
        sum(plan.players[name].personality == CLASSIC for name in players) > 1
        for _, players in plan.collisions
        if not only or set(only).intersection(players)
    )


def plays(decision: Decision) -> str:
    return decision.personality + (f": {decision.plays_as}" if decision.plays_as else "")


def holder(board: Board, number: int) -> str:
    owner = board.provinces[number].owner
    if owner is None:
        return "neutral"
    return f"{owner}'s home" if board.players[owner].home == number else owner


def meets(plan: Plan, name: str, target: int) -> str:
    """Nothing, unless other robots attack there too."""
    others = [n for at, players in plan.collisions if at == target for n in players if n != name]
    return f"meets {listing(others, most=3)}" if others else ""


def remarks(decision: Decision, real: Decision | None) -> Iterator[Line]:
    """All that the table says of a robot after its attacks."""
    if decision.aside:
        yield Line(decision.aside, "dim")
    for told in filter(None, (decision.character and decision.character.text, decision.why_plays)):
        yield Line(told, "dim cyan")
    yield from (Line(caution, "yellow") for caution in decision.cautions)
    if real:
        yield Line(_against_real(decision, real), "bold")


def moves(decision: Decision) -> list[str]:
    """Its largest, with the reason."""
    places = (place for place in decision.whys if decision.orders[place].do == "move")
    return [f"{_move(decision.orders, place)} {decision.whys[place]}" for place in places]


def below(reason: str, style: str = "dim") -> Line:
    return Line(f"  {reason}", style, hang="  ")


def holder_line(name: str, is_person: bool) -> Line:
    return Line(f"*{name}*", _ON_A_PERSON) if is_person else Line(name)


def odds_line(odds: float) -> Line:
    return Line(percent(odds), _band(odds)[0])


def _band(odds: float) -> tuple[str, str]:
    return next((colour, word) for least, colour, word in _BANDS if round(odds, 2) >= least)


def _block(board: Board, plan: Plan, name: str, real: Decision | None, is_brief: bool) -> Block:
    decision = plan.players[name]
    kind = decision.personality + (f", as {decision.plays_as}" if decision.plays_as else "")
    label = [Line(name, "bold"), Line(f"({kind})", "dim")]
    label += [Line("overridden", "yellow")] * decision.overridden
    if not decision.prospects:
        is_final = decision.status in ("headless", "eliminated")
        status = "attack void" if decision.status == "attacking" else decision.status
        label.append(Line(status, "dim" if is_final else "bold"))
    parts: list[Line | list[Cell]] = []
    for attack, why in zip(decision.prospects, decision.reasons_once, strict=True):
        parts.append(_attack_row(board, name, attack, meets(plan, name, attack.target)))
        parts += [below(why)] if why and not is_brief else []
    if is_brief:  # a caution is no reason, and nor is how a what-if differs
        decision = decision._replace(reason="", aside=None, character=None, why_plays=None)
    parts += [below(decision.sole_reason)] if decision.sole_reason else []
    return Block(label, [*parts, *(below(*line[:2]) for line in remarks(decision, real))])


def _attack_row(board: Board, name: str, attack: Prospect, meeting: str) -> list[Cell]:
    is_onward = board.provinces[attack.source].owner != name
    colour, word = _band(attack.odds)
    notes = word, surprise(board, board.players[name], attack), meeting
    return row(
        Line(
            f"then {attack.source}" if is_onward else titled(board.provinces[attack.source]), "bold"
        ),
        Line(titled(board.provinces[attack.target]), "bold"),
        holder_line(holder(board, attack.target), bool(board.person_in(attack.target))),
        f"{attack.attackers} v {attack.defenders}",
        odds_line(attack.odds),
        Line(", ".join(filter(None, notes)), "bold red" if meeting else colour if word else ""),
    )


def _people_attacked(board: Board, plan: Plan) -> Page:
    attacked: dict[str, list[int]] = {name: [] for name in board.players}
    for number in sorted({a.target for each in plan.players.values() for a in each.prospects}):
        if person := board.person_in(number):
            attacked[person].append(number)
    told = "; ".join(f"*{name}* in {marked(ns)}" for name, ns in attacked.items() if ns)
    return [Line(f"Under attack: {told}", _ON_A_PERSON, "  ")] if told else []


def _move(orders: Sequence[Order], index: int) -> str:
    legs = [orders[place] for place in relay(orders, index)]
    first, last = legs[0], legs[-1]
    told = f"{armies(first.amount)} from #{first.province} to #{last.to}"
    if len(legs) > 1:
        told += f" by way of {marked(leg.to for leg in legs[:-1])}"
    if last.amount != first.amount:
        told += f", arriving with {last.amount}"
    if others := sum(order.do == "move" for order in orders) - len(legs):
        told += f" (and makes {counted(others, 'other move')})"
    return f"Then moves {told}." if first.if_captured else f"Moves {told}."


def _against_real(decision: Decision, real: Decision) -> str:
    told = f"In the real turn, as {real.personality}, it"
    if not (change := first_difference("", real.orders, decision.orders)):
        return f"{told} does the same."
    if not real.orders:
        return f"{told} gives no orders."
    if real.targets == decision.targets:
        alike = "has the same targets" if real.targets else "makes no attack either"
        return f"{told} {alike}, but {_in_words(change)}."
    attacked = marked(targets(real.orders))
    return f"{told} {f'attacks {attacked}' if attacked else 'makes no attack'}."


def _in_words(change: Difference) -> str:
    if change.old is None:
        return f"does not order '{change.new}'"
    instead = f"in place of '{change.new}'" if change.new else "as well"
    return f"orders '{change.old}' {instead}"
