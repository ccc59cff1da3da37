"""When orders are due. Days are counted by the wall clock, so 18:00 stays 18:00 all year."""

from datetime import datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple

DAY = timedelta(days=1)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = "January February March April May June July August September October November December"


class Schedule(NamedTuple):
    """On these weekdays; or, with none, once a period."""

    period: timedelta
    weekdays: tuple[int, ...] = ()
    at: time | None = None

    def after(self, sent: datetime, last: datetime | None, zone: tzinfo) -> datetime:
        """The first that is at least half a period after the reports were sent."""
        earliest = sent + self.period / 2
        start = sent if self.weekdays or not last or last > earliest + self.period else last
        start = start.astimezone(zone).replace(second=0, microsecond=0)
        if self.at:
            start = start.replace(hour=self.at.hour, minute=self.at.minute)
        step = DAY if self.weekdays else self.period
        count = max((earliest - start) // step - 1, 0)
        while True:
            due = later(start, step * count, zone)
            if due >= earliest and (
                not self.weekdays or due.astimezone(zone).weekday() in self.weekdays
            ):
                return due
            count += 1


def later(moment: datetime, span: timedelta, zone: tzinfo) -> datetime:
    """In UTC."""
    return (moment.astimezone(timezone.utc if span % DAY else zone) + span).astimezone(timezone.utc)


def spelled(moment: datetime, zone: tzinfo) -> str:
    """Not by strftime, whose words follow the machine's language."""
    local = moment.astimezone(zone)
    day = f"{WEEKDAYS[local.weekday()].title()} {local.day} {_MONTHS.split()[local.month - 1]}"
    place = f" ({zone})" if str(zone) != local.tzname() else ""
    return f"{day} {local.year}, {local:%H:%M} {local.tzname()}{place}"
