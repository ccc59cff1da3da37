"""Every speed figure, each measured against its yardstick in the same run.

python -m tests.benchmarks [GROUP...]

Times are processor time, unless they say "elapsed". A figure in seconds is the least of its runs.
"A / B" is the median over rounds in which A and its yardstick B run in turn. MB are peak memory.
"next" alone is a new turn of samples/full-size.yaml, 70 provinces, with its files written.
"a bare table" is a Python that imports click, yaml and rich, and prints six rows.
"CSafeLoader" is PyYAML's C loader reading the same files, and doing nothing with them.
"""

import compileall
import json
import os
import platform
import re
import shutil
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from robotturn import Order, plan_turn, play_turn, read_board
from robotturn.formats.board.write import board_bytes
from robotturn.formats.orders_file import orders_content
from robotturn.formats.yaml.write import dump
from robotturn.studies.pool import cores, run_all
from robotturn.turn import plan_robots
from tests.benchmarks.limits import limits
from tests.benchmarks.moderating import advance, crowds, history, host, mail
from tests.benchmarks.timing import (
    BARE_TABLE,
    ELAPSED,
    FULL_SIZE,
    LOAD_ALL,
    best,
    c_load,
    fresh_games,
    fresh_next,
    megabytes,
    output,
    python,
    ratio,
    refused,
    robotturn,
    saved,
    timed,
)
from tests.helpers import ROOT, sketch
from tests.positions import opening, played


def archive(folder, personality, turns, layout=bytes):
    """Ten games, and then copies of them."""
    for game in range(turns // 10):
        if game >= 10:
            shutil.copytree(f"{folder}/{game % 10}", f"{folder}/{game}")
            continue
        board = opening(game, 70, [personality])._replace(turn_limit=30)
        os.makedirs(f"{folder}/{game}")
        for _ in range(10):
            stem = f"{folder}/{game}/g-{board.turn:03}"
            Path(f"{stem}.yaml").write_bytes(layout(board_bytes(board)))
            Path(f"{stem}.orders.yaml").write_bytes(dump(orders_content(board, plan_turn(board))))
            board = play_turn(board, {}).board._replace(result=None)


def grown(size, personalities=("auto",)):
    """Six robots and four colours that own four fifths of the map between them."""
    board = played(opening(3, size, personalities), 4)
    provinces = dict(board.provinces)
    while sum(p.owner is None for p in provinces.values()) > size / 5:
        for p in [p for p in provinces.values() if p.owner]:
            for n in [n for n in p.neighbours if provinces[n].owner is None][:1]:
                provinces[n] = provinces[n]._replace(owner=p.owner, armies=n % 31)
    return board._replace(provinces=provinces, turn_limit=20)


def crowded(size):
    """An Auto robot for every 20 provinces, and as many objectives."""
    board = opening(3, size, ["auto"], seats=4 + size // 20)._replace(turn_limit=20)
    provinces = {n: p._replace(victory_points=int(not n % 20)) for n, p in board.provinces.items()}
    return played(board._replace(provinces=provinces), 4)


def as_pyyaml_writes(data):
    content = yaml.load(data, yaml.CSafeLoader)
    return yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False).encode()


def as_json(data):
    return json.dumps(yaml.load(data, yaml.CSafeLoader), indent=2).encode()


def start_up():
    table, bare_table, for_scripts, bare = timed(
        100,
        fresh_next(FULL_SIZE),
        python(BARE_TABLE),
        fresh_next(FULL_SIZE, "--format", "json"),
        python("import click, yaml"),
    )
    yield "next / a bare table", ratio(table, bare_table), 1.25
    yield (
        "next --format json / a Python that imports click and yaml",
        ratio(for_scripts, bare),
        1.35,
    )
    one, twenty = timed(5, fresh_next(FULL_SIZE), fresh_games(FULL_SIZE, 20))
    yield "next on a folder of twenty such games / on one", ratio(twenty, one), 6


def size():
    small, large = (saved(opening(1, n), f"{n}.yaml") for n in (2_000, 20_000))
    one, ten = timed(3, fresh_next(small), fresh_next(large))
    yield "next on 20,000 provinces / on 2,000", ratio(ten, one), 12
    yield "next on 20,000 provinces, MB", megabytes("next", large), 300
    huge = ("new", "crowded.yaml", "--provinces", 20_000, "--seats", 1_000, "--seed", 1)
    yield "new with 20,000 provinces and 1,000 seats, MB", megabytes(*huge, "--dry-run"), 300
    yield "the same, seconds", *best(1, robotturn(*huge)), 10
    text = Path("crowded.yaml").read_text()
    Path("owners.yaml").write_text(text.replace("owner: Robot", "owner: Robt"))
    Path("heads.yaml").write_text(re.sub(r", head: \d+", "", text).replace("turn: 1", "turn: 2"))
    refusals = best(5, refused("owners.yaml"), refused("heads.yaml"))
    yield "refusing that board with 1,000 faults, seconds", max(refusals), 3


def planner():
    small, large = grown(70), grown(700)
    one, ten, load = timed(
        30, lambda: plan_robots(small), lambda: plan_robots(large), c_load(board_bytes(small))
    )
    yield (
        "planning six Auto robots on 70 provinces, with no reasons / CSafeLoader",
        ratio(one, load),
        6,
    )
    yield "planning on 700 provinces / on 70", ratio(ten, one), 12
    one, ten = timed(5, *(partial(plan_robots, crowded(size)) for size in (800, 8000)))
    yield (
        "planning 8,000 provinces, 400 robots and objectives / a tenth of each",
        ratio(ten, one),
        15,
    )
    board = saved(small, "autos.yaml")
    robot, decision = next(item for item in plan_turn(small).players.items() if item[1].prospects)
    asked = robotturn("why", board, robot, decision.prospects[0].target)
    mixed = saved(
        grown(70, ["cautious", "delay", "seize", "maneuver", "berserk", "auto"]), "m.yaml"
    )
    autos, six, bare, why = timed(
        15, fresh_next(board), fresh_next(mixed), python(BARE_TABLE), asked
    )
    yield "next with six Auto robots / a bare table", ratio(autos, bare), 1.7
    yield "next with six different personalities / a bare table", ratio(six, bare), 2.5
    yield "why for one province / next with those Auto robots", ratio(why, autos), 3


def replay():
    archive("classic", "classic", 1000)
    archive("auto", "auto", 1000)
    archive("yaml.dump", "classic", 1000, as_pyyaml_writes)
    archive("JSON", "classic", 1000, as_json)
    for folder, what, limit in (
        ("classic", "classic robots", 0.7),
        ("yaml.dump", "classic robots, boards by yaml.dump", 0.7),
        ("JSON", "classic robots, boards in JSON", 0.7),
        ("auto", "six Auto robots", 5),
    ):
        loads, replays = [], []
        for _ in range(3):
            loads.append(float(output(sys.executable, "-c", LOAD_ALL, folder)))
            replays += best(1, robotturn("replay", folder, "--jobs", 1))
        yield f"replay of 1,000 turns of {what} / CSafeLoader", ratio(replays, loads), limit
    archive("short", "classic", 100)
    runs = (("classic", 1), ("classic", 2), ("short", 1))
    on_one, on_two, short = (robotturn("replay", name, "--jobs", n) for name, n in runs)
    # Each one's least, as anything else that runs takes only from the run that needs both cores.
    one, two = best(5, on_one, on_two, clock=ELAPSED)
    yield "replay on two cores / on one, the least elapsed of each", two / one, 1 / 1.6
    yield "replay of 1,000 turns / of 100", ratio(*timed(3, on_one, short)), 11
    many, few = (megabytes("replay", name, "--jobs", 1) for name in ("classic", "short"))
    yield "replay's MB for 1,000 turns / for 100", many / few, 1.5


def questions():
    for name, personality, turns in (
        ("a", "auto", 1000),
        ("c", "classic", 1000),
        ("few", "auto", 100),
    ):
        archive(name, personality, turns)

    def job(*args):
        return robotturn("replay", *args, "--jobs", 1)

    plain, sheet = timed(3, job("c"), job("c", "--format", "csv"))
    yield "CSV of 1,000 classic turns / their replay", ratio(sheet, plain), 2
    kinds = ("cautious", "berserk")
    plain, *what_ifs = timed(1, job("a"), *(job("a", "--personality", kind) for kind in kinds))
    for kind, taken in zip(kinds, what_ifs, strict=True):
        yield f"a what-if of 1,000 Auto turns as {kind} / their replay", ratio(taken, plain), 4
    for form in ("table", "csv"):
        asked = ("--personality", "cautious", "--format", form, "--jobs", 1)
        many, few = (megabytes("replay", name, *asked) for name in ("a", "few"))
        yield (
            f"the cautious one as {form}, peak kB for each turn more",
            (many - few) * 1024 / 900,
            25,
        )


def referee():
    board = played(opening(3, 70), 4)
    orders = {n: o for n, o in play_turn(board, {}).orders.items() if not board.players[n].is_robot}
    turn, load = timed(50, lambda: play_turn(board, orders), c_load(board_bytes(board)))
    yield "resolving a turn of 70 provinces in memory / CSafeLoader", ratio(turn, load), 0.5
    huge = sketch({"Ada": "human", "Bo": "human"}, {1: "Ada 1000000", 2: "Bo 1000000"}, "1-2")
    (battle,) = best(3, lambda: play_turn(huge, {"Ada": [Order("attack", 1, 2, all=True)]}))
    yield "a battle of a million against a million, seconds", battle, 5


def studies():
    (arena,) = best(
        1, robotturn("arena", "auto", "average", "--games", 200, "--jobs", 2), clock=ELAPSED
    )
    yield "200 arena games on two cores, seconds elapsed", arena, 60
    forecast, once = timed(
        5, robotturn("forecast", FULL_SIZE), fresh_next(FULL_SIZE), clock=ELAPSED
    )
    yield "the default forecast on 70 provinces / next, elapsed", ratio(forecast, once), 10
    board = read_board(saved(opening(1, 1000), "1000.yaml"))
    saved(
        board._replace(provinces={n: p._replace(at=None) for n, p in board.provinces.items()}),
        "1000.yaml",
    )
    (picture,) = best(1, robotturn("map", "1000.yaml", "-o", "1000.svg"))
    yield "laying out and drawing 1,000 provinces, seconds", picture, 10


def ten_turns(board):
    played(board, 10)


def chances():
    small, large = (opening(1, size, colours=3) for size in (60, 600))

    def ahead(board, runs):
        asked = ("--people", "average", "--turns", 10, "--runs", runs, "--jobs", 1)
        return robotturn("forecast", saved(board, f"{len(board.provinces)}.yaml"), *asked)

    forecast, bare = timed(
        3, ahead(small, 60), lambda: [ten_turns(small._replace(seed=n)) for n in range(60)]
    )
    yield (
        "forecast --people, 60 runs of ten turns / playing them in memory",
        ratio(forecast, bare),
        1.2,
    )
    crowded = opening(1, 600, colours=30, seats=100)
    one, wide, ten = timed(3, *(ahead(board, 8) for board in (small, large, crowded)))
    yield "that forecast on 600 provinces / on 60", ratio(wide, one), 13
    yield "with ten times the players too / on 60", ratio(ten, one), 13
    # On all cores too, and on either side of it, as busy cores are slower and their speed drifts.
    games = partial(run_all, ten_turns, [opening(seed, colours=3) for seed in range(150)])
    even = robotturn("new", "even.yaml", "--seed", 1, "--even")
    before, spent, after = best(1, lambda: list(games()), even, lambda: list(games()))
    game = (before + after) / 300
    yield "the default new --even / ten turns of a default duel", spent / game, 400


def main(names):
    every = (
        start_up,
        size,
        planner,
        replay,
        questions,
        referee,
        studies,
        chances,
        mail,
        advance,
        crowds,
        host,
        history,
        limits,
    )
    groups = {group.__name__: group for group in every}
    if unknown := set(names) - set(groups):
        sys.exit(f"no benchmark {', '.join(unknown)}; there are {', '.join(groups)}")
    # Users' installs are compiled, whatever PYTHONDONTWRITEBYTECODE says here.
    compileall.compile_dir(ROOT / "robotturn", quiet=1)
    print(f"Python {platform.python_version()}, {platform.machine()}, {cores()} cores")
    print(__doc__.split("\n\n")[-1])
    missed = []
    for name in names or groups:
        print(f"{name:10} figure   limit")
        with TemporaryDirectory() as folder:
            os.chdir(folder)
            for label, figure, limit in groups[name]():
                missed += [f"{name}: {label}"] * (figure > limit)
                verdict = "MISSED" if figure > limit else ""
                print(f"{verdict:9} {figure:7.2f} {limit:7g}  {label}", flush=True)
            os.chdir(ROOT)
    print(f"{len(missed)} over the limit", *missed, sep="\n  ")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
