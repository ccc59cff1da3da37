"""What has changed from one board to the next."""

from collections.abc import Iterable
from typing import Any

from robotturn.game.changes import Change
from robotturn.game.words import figure, listing
from robotturn.views.page import Line, item


def change_lines(found: Iterable[Change]) -> list[Line]:
    """A line for each player and province; those that only grew alike share one."""
    by_subject: dict[int | str | None, list[Change]] = {}
    for change in found:
        if (change.subject, change.key) != (None, "turn"):
            by_subject.setdefault(change.subject, []).append(change)
    alike: dict[object, list[list[Change]]] = {}
    for subject, own in by_subject.items():
        _, key, old, new = own[0]
        is_step = len(own) == 1 and key in ("armies", "population", "effectiveness")
        alike.setdefault((key, new - old) if is_step else (subject,), []).append(own)
    lines = []
    for first, *others in alike.values():
        subject, key, old, new = first[0]
        if len(others) > 1:
            subjects = listing((own[0].subject for own in (first, *others)), most=len(others) + 1)
            lines.append(f"{subjects}: {key} {new - old:+}")
        else:
            lines += (
                f"{own[0].subject or 'The game'}: {', '.join(map(_told, own))}"
                for own in (first, *others)
            )
    return list(map(item, lines))


def changes_content(found: Iterable[Change]) -> list[dict[str, Any]]:
    return [
        {
            "province": subject if isinstance(subject, int) else None,
            "player": subject if isinstance(subject, str) else None,
            "key": key,
            **{
                k: v._asdict() if key == "result" and v else v
                for k, v in (("old", old), ("new", new))
            },
        }
        for subject, key, old, new in found
    ]


def _told(change: Change) -> str:
    _, key, old, new = change
    if key is None:
        return "new" if new else "gone"
    return f"{key.replace('_', ' ')} {_shown(key, old)} -> {_shown(key, new)}"


def _shown(key: str, value: Any) -> str:
    if value is None:
        return "neutral" if key == "owner" else "none"
    if type(value) is tuple:
        return f"[{', '.join(map(figure, value))}]"
    return figure(value) if isinstance(value, float) else str(value)
