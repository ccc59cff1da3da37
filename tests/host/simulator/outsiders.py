"""Mail that bears a player's address, and must not count as that player's in this game."""

from types import SimpleNamespace


def forge(season):
    """A player writes in another's name, with all that it could know."""
    dice, board = season.dice, season.board
    forger, victim = dice.sample(list(season.people.values()), 2)
    heading = f"orders for {victim.side}, turn {board.turn}, game g"
    heading = dice.choice((heading, f"{heading}, password {board.password(forger.side)}", ""))
    line = dice.choice(("hold", "draw", "resign", "no resign", "aim 1 at none"))
    shown = [mail for mail in victim.mails if mail.is_from_a_player][-1:]  # to a false friend
    answered = dice.choice((None, *forger.mails[-1:], *shown))
    season.log(f"{forger.side} writes as {victim.side}: {heading}: {line}")
    text = f"From: {victim.address}\nSubject: g LETTER\n\n{heading}\n{line}\nend\n"
    season.world.post(text, answered, is_ours=not (victim.has_left or season.has_typos))


def play_namesake(season):
    """The same people play another game that is called g, from the same mailbox."""
    dice, turn = season.dice, season.board.turn
    person = dice.choice(list(season.people.values()))
    mark = f"<robotturn.{'f' * 16}.{turn}.{dice.getrandbits(96):024x}@example.org>"
    heading = f"orders for {person.side}, turn {turn}, game g"
    heading = dice.choice((heading, f"{heading}, password elsewhere", ""))
    subject = dice.choice((f"Re: g, turn {turn}: report for {person.side}", "my orders"))
    season.log(f"{person.side} plays the other game")
    season.world.post(
        f"From: {person.address}\nSubject: {subject} LETTER\n\n{heading}\nhold\n"
        f"tell all: code {season.watcher.secret()}\nend\n",
        SimpleNamespace(id_as_seen=mark, references=mark),
        is_ours=False,
        is_foreign=True,
    )
