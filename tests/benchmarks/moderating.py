"""The benchmarks of mail, advance, host and history."""

import os
import shutil
from datetime import datetime, timedelta, timezone
from pathlib import Path
from unittest.mock import patch

import trustme

from robotturn import plan_turn, play_turn
from robotturn.formats.orders_file import orders_bytes
from robotturn.formats.record_file import record_content
from robotturn.formats.yaml.write import dump
from tests.benchmarks.timing import (
    ELAPSED,
    FULL_SIZE,
    best,
    fresh_next,
    megabytes,
    ratio,
    robotturn,
    saved,
    timed,
)
from tests.helpers import run, run_json, sketch
from tests.host.servers import PASSWORD, dovecot
from tests.host.table import letter, set_up
from tests.mail.test_cases import FLOODS, THAW
from tests.mail.test_cases import mail as mail_of
from tests.positions import opening, played


def mail():
    mails = (mail_of(f"HEAD\nattack 2 from 1 with {n}\nend") for n in range(10_000))
    Path("mbox").write_bytes(b"".join(b"From ada\n%b\n" % text for text in mails))
    many, once = timed(5, robotturn("resolve", THAW, "mbox", "--dry-run"), fresh_next(FULL_SIZE))
    yield "resolve with 10,000 mails / next", ratio(many, once), 20
    for name, text in FLOODS.items():
        Path(name).write_bytes(mail_of(text()))
    floods = best(
        1, *(robotturn("resolve", "--allow-empty", THAW, name, "--dry-run") for name in FLOODS)
    )
    yield "resolve with the worst of five hostile mails, seconds", max(floods), 5


def advancing(size):
    board = played(opening(1, size), 2)
    os.mkdir(folder := f"advance-{size}")
    robotturn("next", saved(board, f"{folder}/state.yaml"))()
    attacks = [(name, n) for name, d in plan_turn(board).players.items() for n in d.targets]
    Path(folder, "r").write_text("".join(f"{name} did not attack {n}\n" for name, n in attacks))

    def job():
        shutil.copytree(folder, "copy")
        robotturn("advance", "copy/state.yaml", "copy/r")()
        shutil.rmtree("copy")

    return job


def advance():
    one, ten, once = timed(10, advancing(70), advancing(700), fresh_next(FULL_SIZE))
    yield "advance on 70 provinces / next", ratio(one, once), 3
    yield "advance on 700 provinces / on 70", ratio(ten, one), 12
    advancing(20_000)
    files = "advance-20000/state.yaml", "advance-20000/r"
    yield "advance on 20,000 provinces, MB", megabytes("advance", *files), 300


def entered_game(seats):
    """Three turns on a line of ten provinces a seat. Half are people, and every attack wins. It
    leaves `mended`: turn 1's results, in which each person has one army fewer left."""
    homes = {f"P{seat}": 10 * seat + 1 for seat in range(seats)}
    people = list(homes)[1::2]
    players = dict.fromkeys(homes, "human") | {
        name: {"kind": "robot", "head": homes[name]} for name in list(homes)[::2]
    }
    land = dict.fromkeys(range(1, 10 * seats + 1), "neutral 2")
    land |= {home: f"{name} 200" for name, home in homes.items()}
    borders = " ".join(f"{n}-{n + 1}" for n in range(1, 10 * seats))
    os.mkdir(folder := f"entered-{seats}")
    path = saved(sketch(players, land, borders, turn=1), f"{folder}/state.yaml")
    for turn in (1, 2, 3):
        robots = run_json("next", path)["players"].items()
        attacks = [(name, o) for name, robot in robots for o in robot["orders"] if "all" in o]
        lines = [f"{name} took {o['to']}, {o['armies'] - 3} left" for name, o in attacks]
        sent = 200 - 20 * turn
        lines += [f"{p} took {homes[p] + turn} with {sent}, {sent - 5} left" for p in people]
        run("advance", path, "-", input=(text := "\n".join(lines)))
        if turn == 1:
            Path(folder, "mended").write_text(text.replace("175 left", "174 left"))
    run("next", path)
    return folder


def mending(folder):
    def job():
        shutil.copytree(folder, "copy")
        robotturn("advance", "copy/state-001.yaml", "copy/mended", "--keep-later")()
        shutil.rmtree("copy")

    return job


def crowds():
    folders = [entered_game(seats) for seats in (100, 1000)]
    one, ten = timed(3, *(robotturn("replay", folder, "--jobs", 1) for folder in folders))
    yield "replay of 10,000 provinces and 1,000 players / a tenth of each", ratio(ten, one), 13
    one, ten = timed(3, *map(mending, folders))
    yield "advance --keep-later on that game / on a tenth of each", ratio(ten, one), 13


def idle_host(mails):
    set_up(folder=(folder := f"host-{mails}"))
    os.mkdir(f"{folder}/inbox")
    for number in range(mails):
        Path(folder, "inbox", str(number)).write_bytes(letter("eve", "Hello"))
    (job := robotturn("host", "run", folder))()
    return job


def host():
    few, many, once = timed(60, idle_host(10), idle_host(10_000), fresh_next(FULL_SIZE))
    yield "a host run with nothing to do / next", ratio(few, once), 2
    yield "with 10,000 old mails in its folder / with ten", ratio(many, few), 1.5
    yield from host_over_imap()


def host_over_imap():
    """The old mails are a player's, and all from the last 30 days: the worst for a first look."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path("ca.pem")
    settings = {"SSL_CERT_FILE": os.path.abspath("ca.pem"), "ROBOTTURN_MAIL_PASSWORD": PASSWORD}
    certificate, now = authority.issue_cert("localhost"), datetime.now(timezone.utc)
    with (
        patch.dict(os.environ, settings),
        dovecot(certificate) as small,
        dovecot(certificate) as large,
    ):
        for name, server, mails in (("few", small, 10), ("many", large, 10_000)):
            set_up(f"receive: imaps://gm@localhost:{server.port}\nsend: outbox\n", name)
            files = [
                server.deliver(
                    letter("ada", "What a week it was.\n" * 1500), now - timedelta(n / 400 + 1)
                )
                for n in range(mails)
            ]
        size = sum(file.stat().st_size for file in files)
        peak = megabytes("host", "run", "many")
        assert not run_json("host", "status", "many")["troubles"]
        yield (
            f"the first look at 10,000 mails on Dovecot, {size / 1e6:.0f} MB in all, MB",
            peak,
            100,
        )
        yield (
            "the share of them that it fetches, by Dovecot's log, %",
            100 * large.bytes_sent(sessions=1) / size,
            5,
        )
        idle = [robotturn("host", "run", name) for name in ("few", "many")]
        few, many, once = timed(30, *idle, fresh_next(FULL_SIZE), clock=ELAPSED)
    yield "a run with nothing to do, over IMAP / next, elapsed", ratio(few, once), 2
    yield "with 10,000 old mails on Dovecot / with ten, elapsed", ratio(many, few), 1.5


def season(turns):
    """Thirty turns of play, over and over."""
    os.mkdir(folder := f"season-{turns}")
    board, played_turns = opening(2, 70, ["classic", "cautious"]), []
    for _ in range(30):
        played_turns.append((board, plan_turn(board), outcome := play_turn(board, {})))
        board = outcome.board._replace(result=None)
    for turn in range(1, turns + 1):
        board, plan, outcome = played_turns[(turn - 1) % 30]
        board, stem = board._replace(turn=turn), f"{folder}/g-{turn:03}"
        saved(board, f"{stem}.yaml")
        Path(f"{stem}.orders.yaml").write_bytes(orders_bytes(board, plan))
        Path(f"{stem}.record.yaml").write_bytes(dump(record_content(board, outcome)))
    return robotturn("history", folder, "--all", "-o", f"{turns}.html")


def history():
    one, ten, once = timed(5, season(30), season(300), fresh_next(FULL_SIZE), clock=ELAPSED)
    small, large = (os.path.getsize(f"{turns}.html") for turns in (30, 300))
    yield "history's page of 30 turns on 70 provinces / next, elapsed", ratio(one, once), 10
    yield "that page's size in megabytes", small / 1e6, 1
    yield "the page of 300 turns / of 30, elapsed", ratio(ten, one), 12
    yield "the size of the page of 300 turns / of 30", large / small, 12
