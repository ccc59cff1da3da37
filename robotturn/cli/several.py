"""`next` on a folder of games. One that is refused stops no other."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from robotturn.archive.current_board import copies_among
from robotturn.archive.names import is_hosted
from robotturn.cli.output import PrintedJournal, show, write
from robotturn.game.faults import GameOver
from robotturn.moderator.mail_orders import to_outbox, withdraw_mails
from robotturn.moderator.request import Request
from robotturn.moderator.write_orders import Made, write_orders
from robotturn.render.page import GAP, Line, Page


def next_for_each(journal: PrintedJournal, folders: Sequence[str], asked: Request) -> int:
    """Gives the highest exit code."""
    journals = {folder: journal.for_game(folder) for folder in folders}
    done: dict[str, Made] = {}
    codes = [0]

    @contextmanager
    def on_its_own(folder: str) -> Iterator[PrintedJournal]:
        try:
            yield journals[folder]
        except GameOver as ending:
            journal.tell(f"passed over {folder}: {ending}")
        except Exception as error:
            codes.append(journals[folder].failed(error))
            done.pop(folder, None)

    for folder in folders:
        if is_hosted(folder):
            journal.tell(f"passed over {folder}: host runs it")
            continue
        with on_its_own(folder) as own:
            done[folder] = write_orders(own, folder, asked)
    if asked.outbox is not None:
        mails = {folder: (opened, mail) for folder, (opened, _, mail) in done.items() if mail}
        for folder, copies in copies_among(folders).items():
            with on_its_own(folder) as own:
                if folder in mails:
                    to_outbox(own, *mails[folder], asked, copies)
                else:
                    withdraw_mails(own, folder, asked)
    _show(asked.form, done)
    return max(codes)


def _show(form: str, done: dict[str, Made]) -> None:
    told = {folder: each for folder, (_, each, _) in done.items()}

    def page() -> Page:
        mark = "# " * (form == "text")  # there, all but the orders is a comment
        pages = ([GAP, Line(mark + name, "dim"), *each.page()] for name, each in told.items())
        return [part for each in pages for part in each][1:]

    if form == "csv" and done:
        from robotturn.pages.sheet import as_csv

        sheets = {folder: each.sheet() for folder, each in told.items()}
        rows = (
            {**row, "game": row["game"] or f} for f, (rows, _) in sheets.items() for row in rows
        )
        write(as_csv(rows, next(iter(sheets.values()))[1]))
    elif form == "json" or (done and form != "email"):
        show(form, page, lambda: {"games": {f: each.content() for f, each in told.items()}})
