"""One whole game, from a seed. It is rough for a while, and then all troubles end."""

import os
import random
from contextlib import ExitStack, suppress
from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from robotturn import Refused
from robotturn.formats.board.read import parse_board
from robotturn.formats.yaml.load import load
from robotturn.host.run import open_game, run_games
from robotturn.host.status import Status
from robotturn.mail.compose import File
from robotturn.moderator.journal import Journal
from tests.helpers import contents
from tests.host.simulator.outsiders import forge, play_namesake
from tests.host.simulator.people import Moderator, Person
from tests.host.simulator.watcher import HOUR, Watcher
from tests.host.simulator.world import MODERATOR, Killed, World

BOARD = """\
game: g
turn: 1
seed: {seed}
turn_limit: 4
players:
  Ada: {{kind: human, home: 1, email: ada@example.org, password: heronwing}}
  Bo: {{kind: human, home: 3, email: bo@example.org, password: otterpelt, stand_in: cautious}}
  Bo2: {{kind: human, side: Bo, home: 4, stand_in: cautious}}
  Cy: {{kind: human, home: 6, email: cy@example.org}}
  Red: {{kind: robot, home: 8, head: 8}}
provinces:
  1: {{owner: Ada, neighbours: [2, 7], armies: 40, population: 100}}
  2: {{neighbours: [1, 3, 6], armies: 5}}
  3: {{owner: Bo, neighbours: [2, 4], armies: 20, population: 60}}
  4: {{owner: Bo2, neighbours: [3, 5], armies: 20, population: 60}}
  5: {{neighbours: [4, 6], armies: 5}}
  6: {{owner: Cy, neighbours: [2, 5, 7], armies: 12, population: 40}}
  7: {{neighbours: [1, 6, 8], armies: 5}}
  8: {{owner: Red, neighbours: [7], armies: 12}}
"""
PRIVATE_MAIL = "From: ada@example.org\nSubject: g\n\nMy new number is secret.\n"
MAP = File("map.png", b"." * 30_000, "image/png")
OUTAGES = ("cron", "mailbox", "server", "quota")
ROUGH_FOR, CALM_AT_MOST = timedelta(days=11), timedelta(days=40)


class Season:
    def __init__(self, seed, log=lambda line: None):
        self.dice = dice = random.Random(seed)
        self.seed, self._log = seed, log
        self.watcher = Watcher(self)
        self.world = World(dice, self.watcher)
        self.moderator = Moderator(self)
        self.grace, self.remind = (dice.choice((0, 6, 20)) * HOUR for _ in range(2))
        self.is_early, self.weariness = dice.random() < 0.4, dice.choice((0, 0.1, 0.5))
        self.has_typos, self.despair = dice.random() < 0.5, dice.choice((0, 0, 0.15))
        self.has_outsiders = dice.random() < 0.6
        self.sides, self.people, self.everyone, self.passwords = ["Ada", "Bo", "Cy"], {}, [], set()
        self.is_rough, self.turns_played, self.runs = True, 0, 0
        self.ends, self._boards = {}, {}

    def log(self, line):
        self._log(f"{self.world.time:%d %b %H:%M} {line}")

    @property
    def board_file(self):
        return max(Path("g").glob("g-???.yaml"))

    @property
    def board(self):
        file, slip = self.board_file, self.moderator.slip
        data = slip[1] if slip and slip[0] == file else file.read_bytes()
        if data not in self._boards:
            self._boards[data] = parse_board(load(data, "")).board
        return self._boards[data]

    def side_of(self, province):
        return province.owner and {"Bo2": "Bo"}.get(province.owner, province.owner)

    def people_in_play(self):
        sides = set(map(self.side_of, self.board.provinces.values()))
        return [p for p in self.people.values() if p.side in sides and not p.has_left]

    def seat(self, side, address):
        if leaver := self.people.get(side):
            leaver.has_left = True
        if address:
            self.people[side] = Person(self, side, address)
            self.everyone.append(self.people[side])
            self.watcher.seated(self.people[side], leaver)
        self.note_contacts()
        self.watcher.expect_reports_again()

    def note_contacts(self):
        players = self.board.players
        self.passwords |= {(p.side, p.password) for p in players.values() if p.password}
        keys = ("email", "password", "stand_in", "resigned")
        self.contacts = {n: {key: getattr(p, key) for key in keys} for n, p in players.items()}

    def play(self):
        """Gives a hash of all the mail, to show that a seed replays exactly."""
        with self._sandbox():
            self._set_up()
            start = self.world.time
            while self.world.time < start + ROUGH_FOR:
                self._stir()
                self._step()
            self._calm_down()
            while not self._is_finished():
                assert self.world.time < start + ROUGH_FOR + CALM_AT_MOST, "the game does not end"
                self._step()
            for _ in range(2):  # the moderator hears of some mail only on the next day
                self._run()
                self.world.time += 24 * HOUR
            self._run()
            self.watcher.letters.check_none_is_dropped()
            assert not any(b"My new number" in data for data in contents("g").values())
        mails = (mail.text + mail.id for person in self.everyone for mail in person.mails)
        return sha256("".join(mails).encode()).hexdigest()

    def _set_up(self):
        Path("g").mkdir()
        Path("g/g-001.yaml").write_text(BOARD.format(seed=self.seed or 2**40))  # 0 would be drawn
        Path("g/host.yaml").write_text(
            f"from: gm@example.org\nmoderator: {MODERATOR}\ndeadline: every 2 days\n"
            "receive: imaps://gm@mail.invalid\nsend: smtps://gm@mail.invalid\n"
            f"grace: {self.grace // HOUR}h\nremind: {self.remind // HOUR}h\n"
            f"early: {self.is_early}\n"
        )
        self.log(f"grace {self.grace}, remind {self.remind}, early {self.is_early}")
        for side in self.sides:
            self.seat(side, f"{side.lower()}@example.org")
        self.world.post(PRIVATE_MAIL, is_ours=False)
        self.world.time += HOUR
        self._run()

    def _stir(self):
        """Troubles begin and end."""
        world, dice = self.world, self.dice
        for name in [name for name, end in self.ends.items() if end <= world.time]:
            self.log(f"{name} is mended")
            for troubles in (self.ends, world.outages, world.troubled):
                troubles.pop(name, None)
        for letter in world.letters:
            letter.is_withheld &= dice.random() > 0.03
        for outsider in (forge, play_namesake):
            if self.has_outsiders and dice.random() < 0.03:
                outsider(self)
        if dice.random() < 0.025:
            name = dice.choice((*OUTAGES, *(person.address for person in self.people.values())))
            kind = dice.choice(("full", "grey", "bounce"))
            (world.outages if name in OUTAGES else world.troubled)[name] = kind
            self.ends[name] = world.time + dice.choice((0.1, 0.1, 3, 14, 40, 90)) * HOUR
            self.log(f"{name} fails" + f": {kind}" * (name not in OUTAGES))

    def _calm_down(self):
        self.log("all troubles end")
        self.is_rough = False
        self.world.outages.clear()
        self.world.troubled.clear()
        for letter in self.world.letters:
            letter.is_withheld = False
        for person in self.people.values():
            person.habit = "prompt"
        self.moderator.put_right()

    def _step(self):
        world = self.world
        minutes = self.dice.choice((5, 50, 55, 55, 55, 55))
        world.time += timedelta(minutes=minutes - 1)
        for person in self.everyone:
            person.act()
        world.time += timedelta(minutes=1)
        self.moderator.act()
        if "cron" in world.outages:
            self.watcher.after_run(is_calm=False)
        else:
            self._run()

    def _run(self):
        world, is_whole, errors = self.world, False, []
        may_die = self.is_rough and self.runs and self.dice.random() < 0.3
        world.steps_to_live = self.dice.randrange(12) if may_die else None
        self.runs += 1
        world.has_failed_a_look = False
        with suppress(Killed), self.watcher.watching():
            done, errors = run_games(Journal(), ["g"], world, dry_run=False)
            is_whole = True
        world.steps_to_live = None
        for line in [*done.get("g", ()), *map(str, errors)] if is_whole else ["the host is killed"]:
            self.log(line)
        for error in (error for error in errors if not isinstance(error, Refused)):
            raise error
        if is_whole and (self.moderator.slip or self.world.has_failed_a_look):
            self.watcher.mailbox_failed()
        is_free = not (errors or world.outages or self.moderator.is_paused)
        self.watcher.after_run(is_calm=is_whole and is_free)

    def _is_finished(self):
        """The game is over, and the host has nothing left to send or to warn of."""
        if not self.board.result:
            return False
        found = Status(open_game(Journal(), "g", self.world, dry_run=True))
        told = (any("game is over" in m.text for m in p.mails) for p in self.people_in_play())
        return not (found.unsent or found.troubles) and all(told)

    def _sandbox(self):
        """Its own folder and chance; and no real maps or flushing, which take most of the time."""
        chance, replace = random.Random(self.seed), os.replace

        def watched_replace(source, target):
            self.world.step()
            replace(source, target)
            self.watcher.written(os.fspath(target))

        stack = ExitStack()
        folder = stack.enter_context(TemporaryDirectory())
        stack.callback(os.chdir, os.getcwd())
        os.chdir(folder)
        for name, stand_in in {
            "os.replace": watched_replace,
            "os.fsync": lambda descriptor: None,
            "secrets.choice": chance.choice,
            "secrets.token_hex": lambda size: chance.randbytes(size).hex(),
            "robotturn.host.reporting.own_map": lambda view: self.world.size_limit and MAP,
        }.items():
            stack.enter_context(patch(name, stand_in))
        return stack
