"""Broken YAML, explained in a moderator's words."""

import json
import re
from typing import Any

import yaml

from robotturn.formats.yaml import ODD_BREAK, TOO_DEEP
from robotturn.game.faults import Fault

_MOST_FAULTS = 20
_MOST_REREAD = 4_000_000  # characters, over all tries: a huge broken file is still refused quickly
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_EMOJI_NAME = re.compile(r"(?m)(?<=: )(:[\w+-]+:)(?= *(?:[,}]|#|$))")
_SURROGATES = re.compile(r"(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}")
_CUT_BY_COMMENT = re.compile(r"([^#{}\"']*\{[^#{}\"']*[\w:,] )#\S[^{}]*\} *")
_INDENTATION = "the indentation does not fit; line this up with the entries it belongs beside"


def repaired(text: str) -> str:
    """Rewrites what has one clear meaning, yet stops the parser."""
    text = re.sub(ODD_BREAK, " ", text)
    text = _EMOJI_NAME.sub(r'"\1"', text)
    text = _SURROGATES.sub(lambda pair: str(json.loads(f'"{pair[0]}"')), text)
    return re.sub(r"(?m)^[ \t]*\t[ \t]*(?=#|$)", "", text)


def faults(text: str, file: str, loader: Any) -> list[Fault]:
    """Each broken line. After one is found it is set aside, so that the next can be."""
    typed = text.split("\n")
    lines = list(typed)
    found = _stray_lines(lines)
    for _ in range(max(1, min(_MOST_FAULTS, _MOST_REREAD // (len(text) + 1)))):
        error = _first_error("\n".join(lines), loader)
        if error is None:
            break
        row, column, message = _explained(error, lines)
        if message == _INDENTATION:
            row = _odd_one_out(lines, row)
            column = _indent(lines[row])
        if message != _INDENTATION or not found:
            found.append((row, column, message))
        if message == _INDENTATION or not _stands_alone(lines, row):
            break
        lines[row] = ""
    return [
        Fault(message, file, row + 1, column + 1, _excerpt(typed[row], column))
        for row, column, message in sorted(set(found)) or [(0, 0, "this is not YAML")]
    ]


def _stray_lines(lines: list[str]) -> list[tuple[int, int, str]]:
    """Finds, and takes out, the faults that show without parsing."""
    found = []
    is_json = "".join(lines[:5]).lstrip().startswith("{")
    for row, line in enumerate(lines):
        if control := _CONTROL.search(line):
            message = f"a control character (U+{ord(control[0]):04X}) is not text; delete it"
            found.append((row, control.start(), message))
            lines[row] = _CONTROL.sub("", line)
        elif line.lstrip().startswith(("```", "~~~")):
            found.append((row, 0, "a code fence was pasted in; delete this line"))
            lines[row] = ""
        elif line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            found.append((row, 0, "a merge conflict is left in the file; settle it"))
            lines[row] = ""
        elif cut := _CUT_BY_COMMENT.fullmatch(line):
            message = (
                "a # starts a comment; put a name that has one in quotes, and give a number none"
            )
            found.append((row, cut.end(1), message))
            lines[row] = line.replace("#", " ")
        elif not is_json and "\t" in line[: _indent(line)]:
            found.append((row, line.index("\t"), "a tab is used as indentation; use spaces"))
            lines[row] = line.expandtabs(2)
        if len(found) >= 100:
            break
    return found


def _first_error(text: str, loader: Any) -> yaml.MarkedYAMLError | None:
    depth = 0
    try:
        for event in yaml.parse(text, Loader=loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > 100:
                break
    except yaml.MarkedYAMLError as error:
        return error
    except yaml.YAMLError:
        pass  # more control characters than were listed
    return None


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, int, str]:
    context, problem = error.context or "", error.problem or ""
    row, column = _place(error.problem_mark, lines)
    start = _place(error.context_mark or error.problem_mark, lines)
    line = lines[row]
    if "nesting" in problem:
        return row, column, TOO_DEEP
    if "escape" in problem or "hex" in problem:
        return row, column, "a backslash inside double quotes; use single quotes instead"
    if "quoted scalar" in context:
        return *start, "this quote is never closed; add the closing quote"
    for earlier in range(row, max(row - 50, -1), -1):
        if (quote := _open_quote(lines[earlier])) is not None:
            return earlier, quote, "this quote is not closed on its line; add the closing quote"
    if brace := re.match(r"\s*\w[^:{#]*:?\{", line[:column]):
        return row, brace.end() - 1, "a colon and a space are missing before this {"
    if "flow" in context:
        return _flow_fault(lines, start, (row, column), "]" if "sequence" in context else "}")
    if "simple key" in context:
        return *start, "a colon and a space are missing, as in 'armies: 5'"
    if "mapping values" in problem:
        return _colon_fault(lines, row, column)
    character = line[column : column + 1]
    if character == "\t":
        return row, column, "a tab is used here; use spaces"
    if character in ("]", "}"):
        return row, column, f"this {character} closes nothing; delete it, or open the bracket"
    if column <= _indent(line) and ("block" in context or "document start" in problem):
        return row, column, _INDENTATION
    return row, column, "this cannot be read; if it is part of a name, put the name in quotes"


def _flow_fault(
    lines: list[str], start: tuple[int, int], found: tuple[int, int], closer: str
) -> tuple[int, int, str]:
    row, column = found
    opener = lines[start[0]][start[1] : start[1] + 1]
    rest = lines[start[0]][start[1] :]
    character = lines[row][column : column + 1]
    unclosed = opener in ("[", "{") and rest.count(opener) > rest.count(closer)
    spans_lines = rest.strip() == opener and character not in ("", "]", "}")
    if unclosed and not spans_lines:
        return *start, f"this {opener} is never closed; add the {closer}"
    if not "".join([lines[row][column:], *lines[row + 1 :]]).strip():
        return row, column, "the file ends here, and a bracket is never closed; is it cut short?"
    if character == ":":
        message = "a comma is missing before this key, or a name with a colon needs quotes"
        return row, column, message
    return row, column, "a comma or a bracket is missing or extra here, or a name needs quotes"


def _colon_fault(lines: list[str], row: int, column: int) -> tuple[int, int, str]:
    if ": " in lines[row][:column]:
        return row, column, "a second colon; put a name that has a colon in quotes"
    above = next((r for r in range(row - 1, -1, -1) if _has_content(lines[r])), None)
    if above is not None and not re.search(r":(\s|$)", lines[above]):
        message = "a colon and a space are missing, as in 'turn: 5'; a remark needs a # before it"
        return above, _indent(lines[above]), message
    return row, _indent(lines[row]), _INDENTATION


def _odd_one_out(lines: list[str], row: int) -> int:
    """The parser may stop a line late: at one that agrees with its other neighbours."""
    above = (r for r in range(row - 1, -1, -1) if _has_content(lines[r]))
    last, before = next(above, None), next(above, None)
    if last is None or before is None or lines[last].rstrip().endswith(":"):
        return row
    own = _indent(lines[row])
    if not lines[before].rstrip().endswith(":"):
        return last if _indent(lines[before]) == own else row
    below = next(filter(_has_content, lines[row + 1 :]), "")
    return last if _indent(lines[before]) < own == _indent(below) else row


def _open_quote(line: str) -> int | None:
    """The column of a quote that starts a value and does not end on this line."""
    for match in re.finditer(r"""(?:^|[:,\[{-])\s*("(?:[^"\\]|\\.)*("?)|'[^']*('?))|#.*""", line):
        if match[1] and not (match[2] or match[3]):
            return match.start(1)
    return None


def _place(mark: Any, lines: list[str]) -> tuple[int, int]:
    if mark.line >= len(lines):
        return len(lines) - 1, len(lines[-1])
    return mark.line, mark.column


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _stands_alone(lines: list[str], row: int) -> bool:
    below = next(filter(_has_content, lines[row + 1 :]), "")
    return _has_content(lines[row]) and _indent(below) <= _indent(lines[row])


def _excerpt(line: str, column: int) -> str:
    start = max(0, column - 80)
    return line[start : start + 160].rstrip()
