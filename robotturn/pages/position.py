"""The tables of a report."""

from robotturn.game.words import counted, figure
from robotturn.referee.fog import SeenPlayer, SeenProvince, View
from robotturn.render.page import Cell, Line, Page, Table, row, section, titled

_AIMS = {"missiles": "MIS", "defence": "DEF", "effectiveness": "EFF"}
_KEY = (
    "Pop is population, Work is workers, Mis is missiles and Def is defence. Aim is what the "
    "workers make: MIS missiles, DEF defence or EFF effectiveness."
)


def position(view: View) -> Page:
    """Once the game is over, every player's."""
    shown = [p for p in view.players.values() if p.effectiveness is not None and not p.eliminated]
    page: Page = []
    for player in sorted(shown, key=lambda player: player.side != view.side):
        page += _holdings(view, player)
    page += [Line(_KEY, "dim")] if page else []
    page += section("Neutral" if view.result else "Next to you", _others(view))
    return page + section("Who holds what", [_owners(view)])


def _holdings(view: View, colour: SeenPlayer) -> Page:
    seats = {"home": colour.home, "capital": colour.capital}
    facts = [f"effectiveness {colour.effectiveness}", *(f"{k} {n}" for k, n in seats.items() if n)]
    own = [province for province in view.provinces.values() if province.owner == colour.name]
    headers = ("Province", "Armies", "Pop", "Work", "Mis", "Def", "Aim", "Borders")
    table = Table(headers, list(map(_own_row, own)), right=range(1, 6), has_aside=True)
    return section(f"{colour.name}: {', '.join(facts)}", [table])


def _own_row(p: SeenProvince) -> list[Cell]:
    aim = _AIMS.get(p.aim or "", "-")
    cells = row(
        titled(p), p.armies, p.population, p.workers, p.missiles, _defence(p), aim, _borders(p)
    )
    if p.victory_points:
        cells[0] = [*cells[0], Line(f"({counted(p.victory_points, 'point')})")]
    return cells


def _others(view: View) -> list[Table]:
    seen = (p for p in view.provinces.values() if p.armies is not None)
    near = [p for p in seen if p.population is None or p.owner is None]
    rows = [row(titled(p), p.owner or "neutral", p.armies, _defence(p), _borders(p)) for p in near]
    headers = ("Province", "Owner", "Armies", "Defence", "Borders")
    return [Table(headers, rows, right=(2, 3), has_aside=True)] if rows else []


def _owners(view: View) -> Table:
    held: dict[str | None, list[str]] = {name: [] for name in (*view.players, None)}
    for province in view.provinces.values():
        held[province.owner].append(str(province.number))
    rows = [
        row(name, _side(player), " ".join(held[name]) or "eliminated")
        for name, player in view.players.items()
    ]
    rows += [row("neutral", "", " ".join(held[None]))] if held[None] else []
    return Table(("Player", "Side", "Provinces"), rows)


def _side(player: SeenPlayer) -> str:
    if player.kind == "human":
        return player.side
    return "classic robot" if player.classic else "robot"


def _defence(province: SeenProvince) -> str:
    return figure(province.defence or 0)


def _borders(province: SeenProvince) -> str:
    return " ".join(map(str, province.neighbours))
