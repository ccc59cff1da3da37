"""Players who are prompt, late, careless, chatty or gone, and a moderator who steps in."""

import re
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from robotturn import Refused
from robotturn.formats.board.write import board_bytes
from robotturn.host import step_in
from robotturn.host.run import stepping_in
from robotturn.moderator.journal import Journal
from robotturn.moderator.request import Request
from robotturn.moderator.resolve_turn import resolve_turn
from robotturn.moderator.write_orders import write_orders

# The chance of writing in any one step, and of a slip when it does.
HABITS = {"prompt": (0.15, 0.05), "late": (0.012, 0.1), "careless": (0.06, 0.5), "gone": (0, 0)}
FILLER = "is mine, and as things are, all that I can do now is to"


def quoted(mail):
    lines = (f"> {line}\n" for line in mail.body.splitlines())
    return "On 1 May at 9:00, gm wrote:\n" + "".join(lines)


class Person:
    def __init__(self, season, side, address):
        self.season, self.side, self.address = season, side, address
        self.habit = season.dice.choice(list(HABITS))
        self.mails = []
        self.seated, self.has_left = season.world.time, False
        self.answered = None
        self.has_rule = season.dice.random() < 0.3  # which forwards all that it writes
        self.has_responder = season.dice.random() < 0.15

    def receive(self, mail):
        self.mails.append(mail)
        season, dice = self.season, self.season.dice
        if self.has_responder and season.is_rough and dice.random() < 0.5:
            mark = dice.choice(("Auto-Submitted: auto-replied", "Precedence: auto_reply"))
            head = f"From: {self.address}\nSubject: LETTER\n{mark}\n"
            season.world.post(f"{head}\nI am away.\nHold.\n{quoted(mail)}", mail, is_away=True)

    def act(self):
        dice, (eagerness, clumsiness) = self.season.dice, HABITS[self.habit]
        form = next((m for m in reversed(self.mails) if "orders go here" in m.text), None)
        if self.mails and self.mails[-1].is_from_a_player and dice.random() < eagerness:
            self._chat(self.mails[-1])
        if not form or dice.random() > eagerness * (0.1 if form is self.answered else 1):
            return
        if not (orders := self._orders()):
            return
        if dice.random() < clumsiness:
            orders = dice.choice((orders, None))
            self._write(form, ["atack 43", *(orders or ())], orders=orders, has_typo=True)
        elif dice.random() < 0.2:
            self._write(form, self._message())
        elif dice.random() < 0.05:
            self._write(form, [dice.choice(("report", "help"))], asks=True)
        elif dice.random() < self.season.despair:
            resigns = dice.random() < 0.6
            self._write(
                form, ["resign" if resigns else "no resign", f"# {dice.random()}"], resigns=resigns
            )
        else:
            votes = dice.random() < self.season.weariness
            lines = [*orders, *["draw"] * votes, *["wait"] * (dice.random() < 0.1)]
            self._write(form, lines, orders=orders, votes=votes)

    def _write(self, form, lines, **about):
        season, dice, answered = self.season, self.season.dice, form
        self.answered = form if about.get("orders") else self.answered
        is_known = not season.has_typos or self.side == "Cy"  # by the address on the board
        if is_known and not about.get("resigns") and dice.random() < 0.5:
            answered = dice.choice([m for m in self.mails if not m.is_from_a_player][-3:])
            body = (*lines, "", "Sent from my iPhone", "", quoted(answered))
        else:
            heading = re.search(r"(?m)^orders for .*(?=\n# your orders)", form.body)[0]
            body = (heading, *lines, "end", "Sent from my iPhone")
        season.log(f"{self.address} answers a {answered.kind} of turn {answered.turn}: {lines}")
        season.world.post(
            self._head("Re: orders") + "\n".join((*body, "")),
            answered,
            folder="Junk" if dice.random() < 0.15 else "INBOX",
            writer=self,
            turn=answered.turn,
            is_withheld=season.is_rough and dice.random() < 0.03,
            **about,
        )

    def _head(self, subject):
        rule = "Auto-Submitted: auto-generated\n" * self.has_rule
        return f"From: {self.address}\nSubject: {subject} LETTER\n{rule}\n"

    def _chat(self, message):
        """It forgets that the host is reading."""
        words = self.season.dice.choice(("Hold.", "Draw!", "resign", "Attack 2 from 1 with 9"))
        self.season.log(f"{self.address} chats: {words}")
        text = f"{self._head('Re: g')}{words}\nI will cover you.\n\n{quoted(message)}"
        self.season.world.post(text, message, writer=self, turn=message.turn)

    def _message(self):
        """Some have a figure that must not go with them, and some must not go at all."""
        dice, secret = self.season.dice, self.season.watcher.secret
        one, other = dice.sample([side for side in self.season.sides if side != self.side], 2)
        told, kept = (f"code {secret(self.side, *sides)}" for sides in ([one], []))
        password = self.season.board.password(self.side)
        return dice.choice(
            (
                [f"tell {one}: {told}"],
                [f"tell {one}: {told} {FILLER}", "look on."],
                [f"tell {one}: {told}", f"tell {other} {kept}"],
                [f"tell {one}: {told}", f"# {kept}"],
                [f"tell {one}: {kept} {FILLER}", dice.choice(("hold.", "draw.", "resign."))],
                [f"tell {one}: " + (f"{kept} {password}" if password else told)],
                [f"tell {one} and {other}: code {secret(*self.season.sides)}"],
            )
        )

    def _orders(self):
        """Each has a figure that nobody else may learn. It asks for more than is there."""
        board, dice = self.season.board, self.season.dice
        own = [p for p in board.provinces.values() if self.season.side_of(p) == self.side]
        orders = []
        for province in dice.sample(own, min(len(own), 2)):
            amount, target = self.season.watcher.secret(self.side), dice.choice(province.neighbours)
            attack = f"attack {target} from {province.number} with {amount}"
            orders.append(dice.choice((attack, f"transform {amount} in {province.number}")))
        return orders


class Moderator:
    def __init__(self, season):
        self.season, self.dice, self.watcher = season, season.dice, season.watcher
        self.mails = []
        self.is_paused = False
        self.slip = None  # a file, and what it should hold

    def act(self):
        jobs = (
            *(
                self.edit_board,
                self.take_back,
                self.play_again,
                self.mistype_address,
                self.break_file,
            ),
            *(self.pause, self.extend, self.resend, self.note, self.replace),
        )
        if self.dice.random() < 0.1:
            self.put_right()
        elif self.season.is_rough and not self.slip and self.dice.random() < 0.025:
            job = self.dice.choice(jobs)
            self.season.log(f"the moderator tries {job.__name__}")
            with suppress(Refused):
                job()

    def put_right(self):
        """All that the warnings ask for."""
        season = self.season
        if self.slip:
            self.slip[0].write_bytes(self.slip[1])
            self.slip = None
        if self.is_paused:
            self.command(step_in.resume)
            self.is_paused = False
            self.watcher.deadline_moved()
        if "typo" in (text := season.board_file.read_text()):
            season.board_file.write_text(text.replace("typo", ""))
        mails, self.mails = self.mails, []
        for mail in mails:
            for side in re.findall(r"host resend g (\w+)", mail.text):
                with suppress(Refused):
                    self.resend(side)
        if any("cannot be played" in mail.text for mail in mails):
            if any("out of the folder" in mail.text for mail in mails):
                Path(f"g/g-{season.board.turn:03}.record.yaml").unlink(missing_ok=True)
            with suppress(Refused):
                write_orders(Journal(), "g", Request(force=True))

    def command(self, job, *args):
        with self.watcher.watching(), stepping_in(Journal(), "g", self.season.world, False) as game:
            job(game, *args)

    def edit_board(self):
        board = self.season.board
        province = self.dice.choice([p for p in board.provinces.values() if p.owner])
        edited = province._replace(missiles=self.watcher.secret())
        provinces = {**board.provinces, province.number: edited}
        self.season.board_file.write_bytes(board_bytes(board._replace(provinces=provinces)))

    def take_back(self):
        if (turn := self.season.board.turn) > 1 and not Path(f"g/g-{turn:03}.record.yaml").exists():
            self.season.board_file.unlink()
            Path(f"g/g-{turn - 1:03}.record.yaml").unlink()
            Path(f"g/g-{turn:03}.orders.yaml").unlink(missing_ok=True)
            self._keep_players()

    def play_again(self):
        if (turn := self.season.board.turn) > 1:
            resolve_turn(Journal(), f"g/g-{turn - 1:03}.yaml", [], force=True)
            self._keep_players()

    def _keep_players(self):
        """An old board may name a player who has left. Often the host is left to see to that."""
        if self.dice.random() < 0.5:
            return
        board, players = self.season.board, self.season.contacts
        kept = {name: p._replace(**players[name]) for name, p in board.players.items()}
        if kept != board.players:
            self.season.board_file.write_bytes(board_bytes(board._replace(players=kept)))

    def mistype_address(self):
        person = self.season.people[self.dice.choice(("Ada", "Bo"))]
        text, address = self.season.board_file.read_text(), person.address
        if self.season.has_typos and "typo" not in text:
            self.season.board_file.write_text(text.replace(address, f"typo{address}"))
            self.watcher.own_trouble()

    def break_file(self):
        file = self.dice.choice((self.season.board_file, Path("g/host.yaml")))
        self.slip = file, file.read_bytes()
        file.write_bytes(self.slip[1] + b"oops: [\n")

    def pause(self):
        self.command(step_in.pause)
        self.is_paused = True

    def extend(self):
        self.command(step_in.extend, timedelta(hours=self.dice.choice((1, 12, 48))))
        self.watcher.deadline_moved()

    def resend(self, side=None):
        self.watcher.expect_reports_again()
        self.command(step_in.resend, side)

    def note(self):
        side = self.dice.choice(self.season.sides)
        self.command(step_in.note, [f"code {self.watcher.secret(side)}"], [side])

    def replace(self):
        season, side = self.season, self.dice.choice(self.season.sides)
        address = f"new{self.dice.randrange(999)}@example.org"
        is_person = self.dice.random() < 0.7

        def hand_over(game):
            step_in.replace_player(game, side, f"Ann={address}" if is_person else "cautious")
            season.seat(side, address if is_person else None)

        self.command(hand_over)
