import os
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotturn import plan_turn, read_board
from robotturn.game.distances import distances, regions
from robotturn.setup.generated_map import generated_map
from tests.formats.test_maps import CONQUEST
from tests.helpers import contents, run, run_json, sweep
from tests.positions import opening, played

pytestmark = pytest.mark.usefixtures("folder")


def new(*args, file="g.yaml"):
    run("new", file, *args)
    assert run_json("check", file) == {"faults": [], "warnings": []}
    return read_board(file)


@pytest.mark.parametrize(
    "variant, sides, robots",
    [("duel", [3, 3], 4), ("Duel Lite", [2, 2], 6), ("trinity", [2, 2, 2], 4)],
)
def test_variants(variant, sides, robots):
    board = new("--variant", variant)
    assert [len(colours) for colours in board.human_sides().values()] == sides
    assert (len(board.robots()), len(board.provinces), board.turn) == (robots, 60, 1)
    neutrals = [p for p in board.provinces.values() if p.owner is None]
    assert {(p.armies, p.workers) for p in neutrals} == {(7, 16)}
    assert all(50 <= p.population <= 130 for p in neutrals)


def test_a_robot_gets_its_own_personality_and_the_rest_are_dealt():
    given = ["delay", "green = Berserk", "auto", "Gold=classic"]
    board = new("--human", "Ada", "--seats", 8, *(f"--personality={each}" for each in given))
    assert [(robot.name, robot.personality, bool(robot.head)) for robot in board.robots()] == [
        ("Red", "delay", False),
        ("Green", "berserk", False),
        ("Blue", "auto", False),
        ("Gold", "classic", True),
        ("Grey", "delay", False),
    ]


@pytest.mark.parametrize(
    "given, told",
    [
        (["Teal=auto"], "Red, Green, Blue or Gold"),
        (["=auto"], "Red, Green, Blue or Gold"),
        (["Player A 2=auto"], "Player A 2 is a human"),
        (["Red=auto", "red=delay"], "twice for Red"),
        (["Red=atuo"], "'auto'?"),
    ],
)
def test_a_personality_for_no_robot_or_a_second_one_is_refused(given, told):
    options = (f"--personality={each}" for each in given)
    assert told in run("new", "g.yaml", *options, exit=2).stderr and not contents()


def test_options_and_passwords_that_owe_nothing_to_the_seed():
    args = [
        "--seed",
        7,
        "--human",
        "Red=red@example.org",
        "--colours",
        2,
        "--seats",
        5,
        "--turn-limit",
        9,
    ]
    args += [
        "--stand-in",
        "Auto",
        "--personality",
        "delay",
        "--personality",
        "classic",
        "--game",
        "x",
    ]
    one, two = new(*args), new(*args, file="h.yaml")
    assert [(p.name, p.stand_in or p.personality) for p in one.players.values()] == [
        ("Red", "auto"),
        ("Red 2", "auto"),
        ("Green", "delay"),
        ("Blue", "classic"),
        ("Gold", "delay"),
    ]
    assert (one.game, one.seed, one.turn_limit, one.provinces) == ("x", 7, 9, two.provinces)
    assert one.players["Red"].password != two.players["Red"].password
    assert os.stat("g.yaml").st_mode & 0o077 == 0


def test_a_map_file_gives_names_positions_and_one_way_borders():
    Path("m.map").write_text(CONQUEST, encoding="utf-8")
    board = new("--map", "m.map", "--seats", 2, "--human", "Ada", "--colours", 1)
    assert (board.provinces[1].name, board.provinces[1].at) == ("Skär", (10, 20))
    assert {player.home for player in board.players.values()} == {2, 4}


@pytest.mark.parametrize(
    "args, message",
    [
        (["--provinces", 12], "--seats"),
        (["--colours", 6], "do not fit"),
        (["--human", "Ada", "--human", "ada 2"], "two colours would be called"),
        (["--human", "none"], "cannot be called"),
        (["--human", "Ada=not an address"], "not a mail address"),
        (["--stand-in", "classic"], "cannot be 'classic'"),
        (["--map", "m", "--provinces", 9], "not both"),
    ],
)
def test_refusals(args, message):
    assert message in run("new", "g.yaml", *args, exit=2).stderr
    assert contents() == {}


def test_never_over_a_file_or_into_another_games_archive(state):
    assert "never writes over" in run("new", state, exit=2).stderr
    run("next", state)
    state.unlink()
    assert "archived here" in run("new", state, exit=2).stderr


def crosses(a, b, c, d):
    def side(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


@pytest.mark.parametrize("size", [1, 2, 3, 7, 31, 60, 61, 150])
def test_a_generated_map_is_connected_and_flat(size):
    land = generated_map(size, size)
    assert len(distances({n: p.neighbours for n, p in land.items()}, [1])) == size
    lines = [(p.at, land[n].at) for p in land.values() for n in p.neighbours if n > p.number]
    assert not any(crosses(*one, *other) for one, other in combinations(lines, 2))
    in_step = sum(number + 1 in province.neighbours for number, province in land.items())
    assert size < 30 or in_step < size / 3


@pytest.mark.parametrize("seed", range(20))
def test_homes_are_apart_with_two_exits(seed):
    board = opening(seed, colours=3)
    homes = [board.provinces[player.home] for player in board.players.values()]
    assert all(len(home.neighbours) >= 2 for home in homes)
    assert not any(one.number in other.neighbours for one, other in combinations(homes, 2))


@pytest.mark.slow
def test_classic_robots_run_out_of_steam():
    ends = [played(opening(seed, stand_in=None), 24) for seed in range(60)]
    plans = [plan_turn(board) for board in ends if board.turn == 25]
    going = sum(any(robot.prospects for robot in plan.players.values()) for plan in plans)
    assert going <= 0.2 * len(plans) > 1


@pytest.mark.parametrize("name", ["A" * 60, "Ada\x07", "Ada\u202e", "A\nda, turn 4 #"])
def test_a_name_that_its_own_form_cannot_carry_is_refused(folder, name):
    done = run("new", "g.yaml", "--human", f"{name}=a@example.org", "--human", "Bo", exit=2)
    assert "order form" in done.stderr and not list(folder.iterdir())


@pytest.mark.parametrize("variant, wanted", [("duel", 7), ("duel-lite", 4), ("trinity", 9)])
def test_objectives_are_as_near_to_one_side_as_to_another(folder, variant, wanted):
    run("new", "g.yaml", "--variant", variant, "--objectives", wanted, "--seed", wanted)
    board = read_board("g.yaml")
    sites = [n for n, p in board.provinces.items() if p.victory_points and p.owner is None]
    around = {n: p.neighbours for n, p in board.provinces.items()}
    steps = [distances(around, [c.home for c in side]) for side in board.human_sides().values()]
    assert len(sites) == wanted
    assert len({sum(far[n] for n in sites) for far in steps}) == 1
    assert len({sum(far[n] == min(f[n] for f in steps) for n in sites) for far in steps}) == 1
    assert "only 50 provinces" in run("new", "h.yaml", "--objectives", 51, exit=2).stderr


@pytest.mark.parametrize("seed", sweep(range(3)))
def test_a_default_duel_neither_starves_nor_floods(seed):
    early = played(opening(seed, colours=3), 3)
    before, after = (
        sum(p.armies for p in b.provinces.values()) for b in (early, played(early, 17))
    )
    assert before / 2 <= after <= before * 2
    assert len({province.defence for province in opening(seed).provinces.values()}) > 4


@pytest.mark.parametrize("seed", range(5))
def test_homes_that_are_placed_stay_and_the_rest_keep_clear(seed):
    board = new("--seed", seed, "--human", "Ada", "--home", "ada 2=12", "--home", "Red=40")
    assert (board.players["Ada 2"].home, board.players["Red"].head) == (12, 40)
    homes = {player.home for player in board.players.values()}
    chosen = homes - {12, 40}
    assert len(homes) == 10 and not any(homes & set(board.provinces[n].neighbours) for n in chosen)


@pytest.mark.parametrize(
    "homes, cause",
    [
        (["Ada"], "as in Ada=12"),
        (["Adda=1"], "did you mean 'Ada'?"),
        (["Ada=61"], "no province 61"),
        (["Ada=1", "Ada=9"], "given twice"),
        (["Ada=1", "Red=1"], "cannot both start in 1"),
    ],
)
def test_a_home_that_cannot_be_is_refused(homes, cause):
    flags = [f"--home={home}" for home in homes]
    assert cause in run("new", "g.yaml", "--human", "Ada", *flags, exit=2).stderr
    assert not contents()


def test_homes_may_touch_where_all_are_placed():
    Path("m").write_text("[Territories]\nA,1,1,N,B\nB,9,9,N,A\n")
    flags = "--map m --human Ada --colours 1 --seats 2 --home Ada=B --home Red=1"
    assert "the homes of Ada and Red touch" in run("new", "g.yaml", *flags.split()).stderr
    assert read_board("g.yaml").players["Ada"].home == 2


def island_map():
    """A ring of twenty; an island of six; and 27, which can be entered but not left."""
    rings = [range(1, 21), range(21, 27)]
    borders = {
        n: [ring[i - 1], ring[(i + 1) % len(ring)]] for ring in rings for i, n in enumerate(ring)
    }
    borders |= {1: [2, 20, 27], 27: [28, 29], 28: [27, 29], 29: [27, 28]}
    lines = (f"P{n},{n},0,Land,{','.join(f'P{o}' for o in near)}" for n, near in borders.items())
    Path("island.map").write_text("\n".join(("[Territories]", *lines)))
    return "--map", "island.map", "--human", "Ivy", "--human", "Jo", "--colours", 1


@pytest.mark.parametrize("seed", range(1, 9))
def test_homes_and_objectives_lie_where_all_can_reach_each_other(folder, seed):
    run("new", "g.yaml", *island_map(), "--seats", 4, "--objectives", 9, "--seed", seed)
    used = [n for n, p in read_board("g.yaml").provinces.items() if p.owner or p.victory_points]
    assert len(used) == 13 and max(used) <= 20


def test_a_home_that_is_placed_decides_which_part_is_played(folder):
    start = ("new", "g.yaml", *island_map(), "--home", "Ivy=21")
    assert "cannot both be reached" in run(*start, "--home", "Jo=3", exit=2).stderr
    assert "of which 6 can reach each other" in run(*start, "--seats", 4, exit=2).stderr
    assert {p["home"] for p in run_json(*start, "--seats", 3)["players"].values()} == {21, 23, 25}


@given(st.lists(st.sets(st.integers(0, 7), max_size=3), min_size=8, max_size=8))
def test_the_regions_of_any_map(neighbours):
    borders = dict(enumerate(map(sorted, neighbours)))
    reach = {n: distances(borders, [n]) for n in borders}
    expected = {frozenset(o for o in reach[n] if n in reach[o]) for n in borders}
    assert sorted(map(sorted, regions(borders))) == sorted(map(sorted, expected))
