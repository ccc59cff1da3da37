"""Naming the files that look like boards, and were not taken as turns."""

from collections.abc import Iterable

from robotturn.archive.folders import PassedOver
from robotturn.game.words import listing
from robotturn.moderator.journal import Journal


def name_passed_over(journal: Journal, passed_over: Iterable[PassedOver]) -> None:
    """A line for each cause. Where all is well, a long list is cut short."""
    causes: dict[tuple[str, bool], list[str]] = {}
    for each in passed_over:
        causes.setdefault((each.why, each.is_expected), []).append(each.file)
    for (why, is_expected), files in causes.items():
        if is_expected:
            journal.tell(f"passed over {listing(files)}: {why}")
        else:
            journal.warn(f"passed over {listing(files, most=len(files))}: {why}")
