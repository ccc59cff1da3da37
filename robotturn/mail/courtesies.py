"""Lines of a mail that tell the moderator nothing."""

import re

from robotturn.mail.postbag import Reading

_DEVICES = (
    r"i(?:phone|pad)|android|galaxy|samsung|pixel|huawei|blackberry|(?:smart)?phone|mobile|tablet"
    r"|outlook|mail|proton|gmail|yahoo|aol|thunderbird|windows"
)
_ADVERT = re.compile(
    r"(?i)(?:sent (?:from|with|via|using)|get|von meinem|gesendet (?:von|mit)|envoyé (?:de|depuis)"
    r"|enviado (?:desde|do)|inviato da|verstuurd vanaf|verzonden (?:vanaf|met))"
    rf"(?: [\w'-]+){{0,2}} (?:{_DEVICES})"
    rf"(?: (?:{_DEVICES}|for|on|ios|app|device|secure|email|gesendet|\w?\d+))*\.?(?: ?<\S+>)?"
)
_GREETING = re.compile(
    r"(?i)(?:hi|hello|hey|thanks|thank you|many thanks|cheers|best|(?:best |kind )?regards)?"
)


def is_worth_passing_on(reading: Reading) -> bool:
    """Not a phone's advertisement, or a side's bare greeting or name."""
    lines = [line.text for line in reading.remarks if not _ADVERT.fullmatch(line.text)]
    if not (reading.counted or reading.is_reply):
        return bool(lines)
    name = re.compile(rf"(?i)\b{re.escape(reading.side or '')}\b")
    return not all(_GREETING.fullmatch(name.sub("", line).strip(" ,.!-")) for line in lines)
