"""Lines of a mail that tell the moderator nothing."""

import re

_DEVICES = (
    r"i(?:phone|pad)|android|galaxy|samsung|pixel|huawei|blackberry|(?:smart)?phone|mobile|tablet"
    r"|outlook|mail|proton|gmail|yahoo|aol|thunderbird|windows"
)
_ADVERT = re.compile(
    r"(?i)(?:sent (?:from|with|via|using)|get|von meinem|gesendet (?:von|mit)|envoyé (?:de|depuis)"
    r"|enviado (?:desde|do)|inviato da|verstuurd vanaf|verzonden (?:vanaf|met))"
    rf"(?: [\w'-]+){{0,2}} (?:{_DEVICES})"
    rf"(?: (?:{_DEVICES}|for|on|ios|app|device|secure|email|gesendet|\w?\d+))*\.?(?: ?<\S+>)?"
    r"|[-_=]{8,}"  # the rule above a quote
)
_GREETING = re.compile(
    r"(?i)(?:hi|hello|hey|thanks|thank you|many thanks|cheers|best|(?:best |kind )?regards)?"
)


def is_advert(line: str) -> bool:
    return bool(_ADVERT.fullmatch(line))


def is_greeting(line: str, name: str | None) -> bool:
    """A bare greeting or farewell, or the writer's name."""
    unnamed = re.sub(rf"(?i)\b{re.escape(name or '')}\b", "", line)
    return bool(_GREETING.fullmatch(unnamed.strip(" ,.!-")))
