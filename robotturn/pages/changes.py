"""What has changed from one board to the next."""

from collections.abc import Iterable
from typing import Any

from robotturn.game.changes import Change, change_sentences
from robotturn.render.page import Line, item


def change_lines(found: Iterable[Change]) -> list[Line]:
    return list(map(item, change_sentences(found)))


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
