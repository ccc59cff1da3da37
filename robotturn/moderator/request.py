"""What is asked of `next`, and which of its options cannot go together."""

from collections.abc import Sequence
from typing import NamedTuple

from robotturn.game.faults import Refused

# The other options are spelled as their fields are.
_OPTIONS = {"robots": "--robot", "output": "-o", "what_ifs": "--personality"}


class Request(NamedTuple):
    form: str = "table"
    turn: int | None = None
    why: bool = False
    brief: bool = False
    robots: Sequence[str] = ()
    output: str | None = None
    what_ifs: Sequence[str] = ()
    personalities_path: str | None = None
    to: Sequence[str] = ()
    sender: str | None = None
    orders_only: bool = False
    public: bool = False
    outbox: str | None = None
    force: bool = False

    @property
    def is_mailed(self) -> bool:
        return self.form == "email" or self.outbox is not None

    def ensure_sensible(self, has_several_games: bool) -> None:
        form, output = self.form, self.output
        if self.to and not self.is_mailed:
            raise Refused("--to needs --format email or --outbox")
        if form == "email" and not self.to and (self.public or self.what_ifs):
            what = "a bulletin" if self.public else "a what-if"
            raise Refused(f"--format email needs --to ADDRESS, as {what} is not for the referee")
        if self.personalities_path is not None and not self.what_ifs:
            raise Refused("--personalities needs --personality NAME, to say who plays one")
        if self.orders_only:
            if form not in ("text", "email", "csv") and self.outbox is None:
                raise Refused("--orders-only needs --format text, email or csv")
            self._without("--orders-only leaves out the reasons", "why", "robots")
            self._without(
                "with --orders-only, a what-if would look like the real orders", "what_ifs"
            )
        if self.brief:
            if form not in ("table", "markdown"):
                cure = "for the orders alone, give --orders-only"
                raise Refused(f"--brief shortens the table, and {form} has none; {cure}")
            self._without("--brief leaves out the reasons", "why")
        if self.public:
            hidden = "why", "brief", "robots", "output", "what_ifs", "orders_only", "outbox"
            self._without("--public tells only what anyone can work out", *hidden)
        if self.outbox is not None:
            self._without("--outbox mails the archive's orders", "output", "what_ifs")
        if has_several_games:
            for_one = "turn", "robots", "output", "what_ifs", "force"
            self._without("this is a folder of games", *for_one, cure="; name one game's folder")
            if self.outbox is None and (form == "email" or (form == "text" and self.orders_only)):
                raise Refused("each game needs a mail of its own; name one, or give --outbox DIR")
        endings = ".txt", f".{form}", ".md", ".eml"
        if output and form != "table" and output.lower().endswith(endings):
            cure = f"to save the {form}, put > {output} in place of -o {output}"
            raise Refused(f"-o always writes the orders file, which is YAML; {cure}")

    def _without(self, cause: str, *names: str, cure: str = "") -> None:
        for name in names:
            if getattr(self, name) != self._field_defaults[name]:
                option = _OPTIONS.get(name, f"--{name.replace('_', '-')}")
                raise Refused(f"{cause}, so it cannot go with {option}{cure}")
