"""What must hold after every step. It judges by the mails, the letters and the boards. From the
host's state it takes only the turn's number and deadline, and the moment at which it is played."""

import json
import re
from collections import Counter, defaultdict
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from typing import NamedTuple

from robotturn import Refused
from robotturn.formats.record_file import read_record
from tests.host.simulator.leaks import check_no_secret
from tests.host.simulator.letters import Letters
from tests.host.simulator.world import MODERATOR

HOUR = timedelta(hours=1)
TO_ACT, PATIENCE, LONGEST_RETRY = 12 * HOUR, 48 * HOUR, 4 * HOUR


class Owed(NamedTuple):
    """Twelve hours."""

    since: datetime
    is_for_own_trouble: bool
    is_for_any_orders: bool = False  # else only for orders that are sent from then on


class TurnLog:
    def __init__(self):
        self.standing = {}  # by person: the letter with its orders
        self.votes = set()
        self.resigns = {}  # by person: its last word on that
        self.heard = {}  # by person: when its last orders or resignation came
        self.has_own_trouble = False
        self.reopen(None)

    def reopen(self, now):
        self.opened, self.reported = now, set()
        self.owed = defaultdict(list)  # by person
        self.has_had_blip = self.has_moved = False


class Watcher:
    def __init__(self, season):
        self.season = season
        self.secrets = count(10_000)
        self.may_know = defaultdict(set)
        self.turns = defaultdict(TurnLog)
        self.number = self.stamp = self.deadline = self.playing = None
        self.ids, self.once, self.unnoted, self.may_repeat = Counter(), Counter(), None, set()
        self.is_watching = self.has_looked = False
        self.unread_since = None
        self.calm_since = None
        self.leaving, self.resigners = [], []  # in this turn, and in any
        self.letters = Letters(season)

    @property
    def now(self):
        return self.season.world.time

    @property
    def log(self):
        return self.turns[self.number]

    def secret(self, *sides):
        figure = next(self.secrets)
        for side in sides:
            self.may_know[side].add(figure)
        return figure

    @contextmanager
    def watching(self):
        """While the host, and not the moderator's hand, is at work."""
        self.is_watching, self.has_looked = True, False
        try:
            yield
        finally:
            self.is_watching = False
            self.may_repeat.add(self.unnoted)

    # What happens

    def mailbox_failed(self):
        self.unread_since = self.unread_since or self.now

    def mailbox_read(self):
        self.has_looked = True

    def own_trouble(self):
        self.log.has_own_trouble = True

    def deadline_moved(self):
        self.log.has_moved, self.calm_since = True, None

    def seated(self, person, leaver):
        """The side's orders lapse for this turn, but stand in any other that is played again."""
        self.log.standing = {p: s for p, s in self.log.standing.items() if p.side != person.side}
        for log in self.turns.values():
            if leaver in log.standing:
                log.standing[person] = log.standing[leaver]

    def expect_reports_again(self):
        self.once = Counter({key: n for key, n in self.once.items() if key[0] != "report"})

    def written(self, path):
        if not self.is_watching:
            return
        if path.endswith("state.json"):
            self.unnoted = None
            self._state_noted(json.loads(Path(path).read_text())["turn"])
        elif "/unsent/" in path:
            self.letters.written(path)
        elif path.endswith(".record.yaml"):
            self._check_orders_played(read_record(path))
        elif path.endswith(self.season.board_file.name):
            self.season.note_contacts()
            for person in (p for p in self.resigners if not p.has_left):
                if not self.season.board.players[person.side].email:
                    self.season.seat(person.side, None)

    def taken(self, mail, is_delivered):
        self._check_not_twice(mail)
        person = next((p for p in self.season.everyone if p.address == mail.to), None)
        if mail.to == MODERATOR:
            self.season.moderator.mails.append(mail)
            self.letters.taken(mail)
            return
        assert person and not person.has_left, f"a mail went to {mail.to}"
        check_no_secret(self.season, mail, person)
        if is_delivered:
            person.receive(mail)
            self._note_lateness(mail, person)

    def _state_noted(self, turn):
        if not turn:
            return
        number, stamp = turn["stamp"]["turn"], turn["stamp"]
        if number != self.number:
            self._check_resigners_have_left(number)
            self.number, self.calm_since = number, None
            self.log.reopen(self.now)
            self.log.votes.clear()
        if stamp != self.stamp:
            self.stamp, self.board_changed, self.calm_since = stamp, self.now, None
            self._note_what_is_seen()
            self.expect_reports_again()
        deadline = datetime.fromisoformat(turn["deadline"].replace("Z", "+00:00"))
        if deadline != self.deadline:
            self.deadline = deadline
            self.expect_reports_again()
        if self.has_looked and not json.loads(Path("g/host/state.json").read_text())["unanswered"]:
            self._note_answered(turn["phase"] == "over")
        if turn["phase"] == "playing" and not self.playing:
            self._check_time()
        self.playing = turn["phase"] == "playing"

    def _note_answered(self, is_over):
        log, people, had_orders = self.log, self.season.people_in_play(), bool(self._ready())
        for letter in self.season.world.letters:
            if letter.is_answered or letter.is_withheld:
                continue
            letter.is_answered, writer = True, letter.writer
            is_live = letter.turn == self.number and writer in people and not is_over
            if letter.asks:
                self.expect_reports_again()
            if not is_live or self._is_overtaken(letter):
                continue
            if letter.resigns is not None:
                log.resigns[writer], log.heard[writer] = letter.resigns, letter.delivered
            elif letter.orders:
                log.standing[writer], log.heard[writer] = letter, letter.delivered
                log.votes |= {writer} if letter.votes else set()
        if self._ready() and not had_orders and self.now >= self.deadline + self.season.grace:
            self._owe_the_missing()
            self.calm_since = None
        if self.unread_since:
            is_blip = self.now - self.unread_since <= HOUR
            if not (is_blip and log.has_had_blip):
                self._owe_the_missing()
            log.has_had_blip |= is_blip
            self.unread_since = None

    def _is_overtaken(self, letter):
        return self.log.heard.get(letter.writer, letter.delivered) > letter.delivered

    def _missing(self):
        log, people = self.log, self.season.people_in_play()
        return [p for p in people if p not in log.standing and not log.resigns.get(p)]

    def _ready(self):
        return [p for p in self.season.people_in_play() if p in self.log.standing]

    def _owe_the_missing(self):
        for person in self._missing():
            self.log.owed[person].append(Owed(self.now, False, is_for_any_orders=True))

    def _note_lateness(self, mail, person):
        log, due = self.log, None
        if mail.turn != self.number:
            return
        if mail.kind == "report" and (person, mail.position) not in log.reported:
            log.reported.add((person, mail.position))
            is_first = not any(
                m.kind == "report" and m.turn == mail.turn for m in person.mails[:-1]
            )
            if mail.is_correction or not person.mails[1:]:
                is_resent = log.has_own_trouble and mail.written > self.board_changed
                log.owed[person].append(Owed(mail.written, is_resent))
            if person in self._missing():
                due = max(log.opened, person.seated) if is_first else mail.written
        elif mail.kind == "reminder":
            due = self.deadline - self.season.remind
        elif mail.kind == "receipt" and "is not understood" in mail.text:
            letter = self.season.world.letters[int(re.match(r"<(\d+)", mail.answers)[1])]
            due = None if self._is_overtaken(letter) else letter.delivered
            if due and mail.written - due > HOUR:  # the mailbox held it back: no side's own trouble
                self.calm_since = None
        if due and self.now - due > HOUR:
            log.owed[person].append(Owed(self.now, log.has_own_trouble, mail.kind != "receipt"))

    def _note_what_is_seen(self):
        try:
            board = self.season.board
        except Refused:
            return
        for province in board.provinces.values():
            self.may_know[self.season.side_of(province)].add(province.missiles)

    # What must hold

    def _check_not_twice(self, mail):
        self.ids[mail.id] += 1
        if self.ids[mail.id] > 1:
            assert mail.id in self.may_repeat, f"sent twice: {mail.text[:80]}"
            self.may_repeat.remove(mail.id)
        elif mail.kind in ("report", "receipt") or "| code" in mail.text:
            key = (
                mail.kind,
                mail.to,
                mail.answers or (mail.turn if mail.kind == "report" else mail.text),
            )
            self.once[key] += 1
            assert self.once[key] == 1 or "address that is not yours" in mail.text, f"twice: {key}"
        self.unnoted = mail.id

    def _check_resigners_have_left(self, number):
        if self.number and number > self.number and not self.season.board.result:
            staying = set(self.leaving) & set(self.season.people_in_play())
            assert not staying, "a player who has resigned plays on"
        self.leaving = []
        self.log.resigns = dict.fromkeys(self.log.resigns, False)

    def _check_time(self):
        season, log, now = self.season, self.log, self.now
        assert not season.moderator.is_paused, "played during a pause"
        assert self._ready() or not self._missing(), "played with no orders"
        self.leaving = [p for p in season.people_in_play() if log.resigns.get(p)]
        self.resigners += self.leaving
        for person in (*self._ready(), *self._missing()):
            letter = log.standing.get(person)
            mails = [m for m in person.mails if m.turn == self.number]
            usual = self.deadline + (timedelta() if letter else season.grace)
            assert now >= usual or (letter and season.is_early), f"played early for {person.side}"
            is_out_of_patience = log.has_own_trouble and now >= self.deadline + PATIENCE
            for since, is_own, is_for_any_orders in log.owed[person]:
                has_acted = letter and (is_for_any_orders or letter.delivered >= since)
                is_fair = has_acted or now >= since + TO_ACT or (is_own and is_out_of_patience)
                assert is_fair, f"{person.side} was given time at {since}, and has not had it"
            is_put_off = any(mail.written == now and "is put off" in mail.text for mail in mails)
            assert not is_put_off, "played in the same run in which it was put off"
            if letter:
                continue
            told = max((m for m in mails if m.deadline), key=lambda m: m.written, default=None)
            assert told or is_out_of_patience, f"{person.side} has had no report"
            assert not told or now >= told.deadline, f"{person.side} was told {told.deadline}"
            is_reminded = any(mail.kind == "reminder" for mail in mails)
            is_excused = (
                not season.remind or log.has_moved or log.owed[person] or log.has_own_trouble
            )
            assert is_reminded or is_excused or person in log.resigns, (
                f"{person.side} has had no reminder"
            )
        self.to_play = {p: log.standing.get(p) for p in season.people_in_play()}

    def _check_orders_played(self, record):
        players = self.season.board.players
        absent = {event.details["side"] for event in record.events if event.kind == "absent"}
        for person, letter in self.to_play.items():
            assert (person.side in absent) == (not letter), (
                f"{person.side} is wrongly absent or not"
            )
            if not letter:
                continue
            own = [orders for n, orders in record.orders.items() if players[n].side == person.side]
            played = sorted(str(order) for orders in own for order in orders)
            assert played == sorted(letter.orders), f"{person.side}: {played} were played"
            receipts = [m for m in person.mails if m.turn == record.turn and ", as read" in m.text]
            if any(receipt.answers == letter.id for receipt in receipts):
                listed = re.findall(
                    r"(?m)^  ((?:attack|transform) .*?)(?:  #.*)?$", receipts[-1].body
                )
                assert sorted(listed) == played, f"{person.side}'s last receipt has {listed}"
        self.season.turns_played += 1

    def after_run(self, is_calm):
        """`is_calm` if the run was on time and whole, and nothing stood in the host's way."""
        season, log = self.season, self.log
        if any(letter.is_withheld for letter in season.world.letters) or season.world.troubled:
            self.own_trouble()
        if not is_calm:
            self.calm_since = None
            return
        self.calm_since = self.calm_since or self.now
        board = season.board
        if "typo" in season.board_file.read_text():
            self.own_trouble()
        if board.result:
            winner = board.players.get(board.result.winner)
            assert not (winner and winner.resigned), "a side that has resigned wins"
            is_agreed = board.result.reason == "an agreed draw"
            assert not is_agreed or log.votes >= set(season.people_in_play()), "not all voted"
            return
        settled = self.calm_since + LONGEST_RETRY + HOUR
        if self.now >= settled and not log.has_own_trouble:
            for person in season.people_in_play():
                self._check_is_informed(person, board)
        latest = (
            max(self.deadline + season.grace, settled + TO_ACT) + PATIENCE * log.has_own_trouble
        )
        assert self.now < latest + HOUR or not self._ready(), "the turn is not played"

    def _check_is_informed(self, person, board):
        mails = [mail for mail in person.mails if mail.turn == board.turn]
        reports = [mail for mail in mails if mail.kind == "report"]
        assert reports, f"{person.side} still has no report"
        for province in board.provinces.values():
            if self.season.side_of(province) == person.side and province.missiles:
                assert str(province.missiles) in reports[-1].text, f"{person.side}'s report is old"
        if letter := self.log.standing.get(person):
            is_answered = any(mail.answers == letter.id for mail in mails)
            # If its receipt bounced and the turn was opened again, the new report lists them.
            is_listed = reports[-1].is_correction and letter.orders[0] in reports[-1].text
            assert is_answered or is_listed or letter.writer is not person, "no receipt"
        if self._ready():
            given = (owed.since + TO_ACT for p in self._missing() for owed in self.log.owed[p])
            new_time = max(given, default=self.deadline)
            if new_time > self.deadline + self.season.grace:
                told = max(mail.deadline for mail in mails if mail.deadline)
                assert told >= new_time, f"{person.side} has not been told of {new_time}"
