"""Making the board for turn 1."""

import os
import re
import secrets
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING
from unicodedata import category

from robotturn.archive.current_board import ensure_it_is_no_copy
from robotturn.archive.game import Game
from robotturn.archive.safe_write import BOARD, guarded, locked, make_folder
from robotturn.formats.board.read import parse_board, read_personalities_file
from robotturn.formats.board.write import board_bytes
from robotturn.formats.fields import chosen, refusing
from robotturn.formats.map_files import read_map
from robotturn.formats.text_files import tidy
from robotturn.formats.yaml.load import load
from robotturn.game.board import MAX_COUNT, Board, Player, Provinces, touching
from robotturn.game.dice import secret_seed
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import BUILT_IN
from robotturn.game.words import counted, fold, quoted
from robotturn.mail.addresses import mailboxes
from robotturn.mail.form import Headings, game_label, heading
from robotturn.mail.quotes import Text, lines_of
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import robot_named, stand_in_named
from robotturn.render.page import Line
from robotturn.render.plain import as_text
from robotturn.results.reading.corrections import Corrections
from robotturn.setup import new_game
from robotturn.setup.generated_map import generated_map

if TYPE_CHECKING:
    from robotturn.studies.even_start import EvenStart

_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike
_SAYS_NOTHING = r"(?i)(?:state|board|game|turn|map|position|start|setup|first|new|my|[\W\d_])*"


def start_game(
    journal: Journal,
    file: str,
    *,
    game: str | None,
    variant: str,
    humans: Sequence[str],
    colours: int | None,
    seats: int,
    stand_in: str | None,
    personalities: Sequence[str],
    seed: int | None,
    turn_limit: int | None,
    map_path: str | None,
    provinces: int | None,
    homes: Sequence[str],
    objectives: int,
    personalities_path: str | None,
    even: bool,
    jobs: int | None,
) -> "tuple[Board, EvenStart | None]":
    variant = chosen("--variant", variant, new_game.SEATING)
    usual = new_game.SEATING[variant]
    customs = read_personalities_file(personalities_path)
    known = (*BUILT_IN, *customs)
    if stand_in is not None:
        stand_in = stand_in_named(stand_in, customs, "--stand-in")
    people = humans or [f"Player {letter}" for letter in "ABC"[: usual.people]]
    seated = _humans(people, colours or usual.colours, stand_in, seats)
    players = _with_robots(seated, seats, personalities, known)
    seed = secret_seed() if seed is None else seed
    land = _land(journal, map_path, provinces, seed)
    placed = _placed_homes(journal, homes, Board({p.name: p for p in players}, land, 1))
    archive = Game.of(file, 1)

    def opening(seating: Sequence[int]) -> Board:
        board = new_game.first_turn(land, players, seating, seed)
        board = new_game.with_objectives(board, objectives) if objectives else board
        board = board._replace(personalities=customs, variant=variant, turn_limit=turn_limit)
        return board._replace(game=game or _name_of(archive))

    openings = map(opening, new_game.seatings(land, players, seed, placed))
    board, found = next(openings), None
    data = _readable(board)
    _ensure_forms_work(board._replace(turn=MAX_COUNT))
    if file == "-":
        raise Refused("new needs the name of a file to write")
    _ensure_new(file, archive)
    BOARD.ensure_name_fits(file)
    if even:
        found = _most_even(journal, board, openings, jobs)
        board, data = found.board, board_bytes(found.board)
    if not journal.may_write():
        return board, found
    make_folder(archive.folder)
    with locked(archive.folder):
        _ensure_new(file, archive)
        write_files(journal, {file: data}, mode=guarded(0o666, board))
    return board, found


def _most_even(
    journal: Journal, first: Board, others: Iterator[Board], jobs: int | None
) -> "EvenStart":
    from robotturn.studies.even_start import SEATINGS, even_start

    if len(first.human_sides()) < 2:
        raise Refused("--even needs two people or more, as robots cannot win; leave it out")
    with journal.progress("Trying seatings") as advance:
        return even_start([first, *islice(others, SEATINGS - 1)], jobs, advance)


def _name_of(archive: Game) -> str | None:
    """Two games that are both called "state" could not be told apart in one mailbox."""
    if re.fullmatch(_SAYS_NOTHING, archive.name):
        return game_label(os.path.basename(os.path.abspath(archive.folder))) or archive.name or None
    return archive.name


def new_password() -> str:
    return "".join(secrets.choice(_PASSWORD_LETTERS) for _ in range(10))


def _ensure_forms_work(board: Board) -> None:
    """Each form, as a report prints it, must be read back as its side's."""
    headings = Headings(board)
    for side, password in headings.passwords.items():
        form = as_text([Line(heading(side, board.turn, board.game, password))])
        opened = headings.opened([line.plain for line in lines_of(Text(form), 1)])
        has_control = any(category(letter) == "Cc" for letter in side)
        if not opened or opened[0].side != side or opened[0].objection or has_control:
            raise Refused(
                f"--human: the name {quoted(side)} would not survive in an order form; "
                "use a shorter one, of letters, digits and spaces"
            )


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
            mailboxes(email)
            first = first._replace(email=email, password=new_password())
        for colour in (first, *others):
            if seated.setdefault(fold(colour.name), colour) is not colour:
                raise Refused(f"--human: two colours would be called {quoted(colour.name)}")
    return list(seated.values())


def _with_robots(
    humans: Sequence[Player], seats: int, personalities: Sequence[str], known: Sequence[str]
) -> list[Player]:
    players = {player.name: player for player in new_game.with_robots(humans, seats, ())}
    dealt, own = [], {}
    for who, equals, name in (tidy(text).rpartition("=") for text in personalities):
        personality = chosen("--personality", name, known)
        if not equals:
            dealt.append(personality)
        elif (robot := robot_named(players, who.strip(), "--personality's PLAYER")) in own:
            raise Refused(f"--personality is given twice for {robot}; keep one")
        else:
            own[robot] = personality
    return new_game.with_robots(humans, seats, dealt, own)


def _placed_homes(journal: Journal, given: Sequence[str], board: Board) -> dict[str, int]:
    homes: dict[str, int] = {}
    known, around = Corrections(board), touching(board.provinces)
    for text in given:
        typed, equals, place = tidy(text).rpartition("=")
        if not equals:
            raise Refused(f"--home: {quoted(text)} needs a player and a province, as in Ada=12")
        with refusing("--home: "):
            name, number = known.player(typed.strip()), known.province(place)
        for other, home in homes.items():
            if other == name:
                raise Refused(f"--home: {name} is given twice; each colour has one home")
            if home == number:
                raise Refused(f"--home: {other} and {name} cannot both start in {number}")
            if home in around[number]:
                journal.warn(f"the homes of {other} and {name} touch")
        homes[name] = number
    return homes


def _land(journal: Journal, map_path: str | None, size: int | None, seed: int) -> Provinces:
    if map_path is None:
        return generated_map(size or new_game.PROVINCES, seed)
    if size is not None:
        raise Refused("give --map or --provinces, not both")
    found = read_map(map_path)
    journal.warn(*found.warnings)
    return found.provinces


def _readable(board: Board) -> bytes:
    """The reader judges the names, so that `new` cannot write a board that it would refuse."""
    data = board_bytes(board)
    try:
        parse_board(load(data, ""))
    except Refused as refusal:
        raise Refused(refusal.faults[0].message) from None
    return data


def _ensure_new(file: str, archive: Game) -> None:
    if os.path.lexists(file):
        raise Refused(Fault("this file exists, and new never writes over one", file))
    if os.path.isdir(archive.folder or "."):
        ensure_it_is_no_copy(file, 1)
    if old := archive.files_after(0):
        raise Refused(
            Fault("a game of this name is archived here; use another name or folder", old[-1])
        )
