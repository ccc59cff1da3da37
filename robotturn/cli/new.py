"""robotturn new"""

import os
import secrets
from collections.abc import Mapping, Sequence
from typing import Any

import click

from robotturn.archive.paths import GamePaths
from robotturn.archive.safe_write import locked, make_folder, write_all
from robotturn.cli import options
from robotturn.cli.output import say, show, warn
from robotturn.formats.board.read import parse_board
from robotturn.formats.board.write import board_bytes
from robotturn.formats.text_files import tidy
from robotturn.formats.yaml.load import load
from robotturn.game.board import MAX_COUNT, MAX_PLAYERS, MAX_PROVINCES, Board, Player, Province
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import BUILT_IN, CLASSIC
from robotturn.game.words import counted, fold, quoted
from robotturn.setup import new_game
from robotturn.setup.generated_map import generated_map
from robotturn.views.page import Line, Page, Table, game_and_turn, row

_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike


@click.command("new", short_help="Start a game.")
@click.argument("file", type=click.Path(readable=False))
@click.option("--game", metavar="NAME", help="The game's name.  [default: the file's]")
@click.option(
    "--variant", default="duel", metavar="NAME", help="duel (default), duel-lite or trinity."
)
@click.option(
    "--human",
    "humans",
    multiple=True,
    metavar="NAME[=EMAIL]",
    help="A person; may repeat. One with an address gets a password.",
)
@click.option(
    "--colours",
    "--colors",
    type=click.IntRange(1, MAX_PLAYERS),
    metavar="N",
    help="Colours for each person.",
)
@click.option(
    "--seats",
    type=click.IntRange(1, MAX_PLAYERS),
    default=new_game.SEATS,
    metavar="N",
    help="Players in all, robots included.  [default: 10]",
)
@click.option("--stand-in", metavar="NAME", help="The personality that plays for an absent person.")
@click.option(
    "--personality",
    "personalities",
    multiple=True,
    metavar="NAME",
    help="Dealt to the robots in turn; may repeat.",
)
@click.option(
    "--seed", type=options.SEEDS, metavar="N", help="For the map and the dice.  [default: drawn]"
)
@click.option("--turn-limit", type=click.IntRange(1, MAX_COUNT), metavar="N", help="The last turn.")
@click.option("--map", "map_path", metavar="FILE", help="A WOK, Conquest or Domination map.")
@click.option(
    "--provinces",
    type=click.IntRange(1, MAX_PROVINCES),
    metavar="N",
    help="The size of a generated map.  [default: 60]",
)
@options.form()
@options.dry_run
def command(
    file: str,
    game: str | None,
    variant: str,
    humans: tuple[str, ...],
    colours: int | None,
    seats: int,
    stand_in: str | None,
    personalities: tuple[str, ...],
    seed: int | None,
    turn_limit: int | None,
    map_path: str | None,
    provinces: int | None,
    form: str,
    dry_run: bool,
) -> None:
    """Writes the board for turn 1. Robots fill the seats that people leave.

    \b
    Examples:
      robotturn new frost/frost.yaml --human Ada=ada@example.org --human Bo
      robotturn new solo.yaml --human Ada --personality auto --map world.map
    """
    variant = options.chosen("--variant", variant, new_game.SEATING)
    usual = new_game.SEATING[variant]
    if stand_in is not None:
        stand_in = options.chosen("--stand-in", stand_in, (n for n in BUILT_IN if n != CLASSIC))
    dealt = [options.chosen("--personality", name, BUILT_IN) for name in personalities]
    people = humans or [f"Player {letter}" for letter in "ABC"[: usual.people]]
    seated = _humans(people, colours or usual.colours, stand_in, seats)
    players = new_game.with_robots(seated, seats, dealt)
    seed = secrets.randbits(63) if seed is None else seed
    land = _land(map_path, provinces, seed)
    board = new_game.first_turn(land, players, new_game.fair_homes(land, players, seed), seed)
    paths = GamePaths.of(file, 1)
    board = board._replace(game=game or paths.name or None, variant=variant, turn_limit=turn_limit)
    data = _readable(board)
    if file == "-":
        raise Refused("new needs the name of a file to write")
    _ensure_new(file, paths)
    if not dry_run:
        make_folder(paths.folder)
        with locked(paths.folder):
            _ensure_new(file, paths)
            has_passwords = any(player.password for player in players)
            write_all({file: data}, mode=0o600 if has_passwords else 0o666)
    say("dry run: nothing written" if dry_run else f"wrote {file}")
    show(form, lambda: _page(board), lambda: _content(file, board))


def _humans(people: Sequence[str], colours: int, stand_in: str | None, seats: int) -> list[Player]:
    if len(people) * colours > seats:
        raise Refused(
            f"{counted(len(people), 'person', 'people')} with {counted(colours, 'colour')} each "
            f"do not fit in {counted(seats, 'seat')}; lower --colours, or raise --seats"
        )
    seated: dict[str, Player] = {}
    for person in people:
        name, _, email = (part.strip() for part in tidy(person).partition("="))
        player = Player(name, "human", name, stand_in=stand_in)
        first, *others = new_game.colours(player, colours)
        if email:
            from robotturn.mail.compose import mailboxes

            mailboxes(email)
            password = "".join(secrets.choice(_PASSWORD_LETTERS) for _ in range(10))
            first = first._replace(email=email, password=password)
        for colour in (first, *others):
            if seated.setdefault(fold(colour.name), colour) is not colour:
                raise Refused(f"--human: two colours would be called {quoted(colour.name)}")
    return list(seated.values())


def _land(map_path: str | None, size: int | None, seed: int) -> Mapping[int, Province]:
    if map_path is None:
        return generated_map(size or new_game.PROVINCES, seed)
    if size is not None:
        raise Refused("give --map or --provinces, not both")
    from robotturn.formats.map_files import read_map

    found = read_map(map_path)
    warn(*found.warnings)
    return found.provinces


def _readable(board: Board) -> bytes:
    """The reader judges the names, so that `new` cannot write a board that it would refuse."""
    data = board_bytes(board)
    try:
        parse_board(load(data, ""))
    except Refused as refusal:
        raise Refused(refusal.faults[0].message) from None
    return data


def _ensure_new(file: str, paths: GamePaths) -> None:
    if os.path.lexists(file):
        raise Refused(Fault("this file exists, and new never writes over one", file))
    if os.path.isdir(paths.folder or ".") and (old := paths.after(0)):
        raise Refused(
            Fault("a game of this name is archived here; use another name or folder", old[-1])
        )


def _plays(player: Player) -> str:
    return player.personality if player.is_robot else f"for {player.side}"


def _page(board: Board) -> Page:
    title = f"{game_and_turn(board.game, 1)}: {board.variant} on {len(board.provinces)} provinces"
    rows = [row(name, p.kind, _plays(p), p.home) for name, p in board.players.items()]
    return [Line(title, "bold"), Table(("Player", "Kind", "Plays", "Home"), rows, right=(3,))]


def _content(file: str, board: Board) -> dict[str, Any]:
    players = {
        n: {"kind": p.kind, "side": p.side, "home": p.home} for n, p in board.players.items()
    }
    summary = {"file": file, "game": board.game, "variant": board.variant, "seed": board.seed}
    return {**summary, "provinces": len(board.provinces), "players": players}
