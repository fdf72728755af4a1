"""The campaign's clock. A moment is the seconds since the dawn of day 1."""

from rules.phrases import Phrase, Refusal

MINUTE, HOUR, DAY = 60, 3600, 86_400
UNITS = {"minutes": MINUTE, "hours": HOUR, "days": DAY}
DAWN = 6 * HOUR
SHORT_STEP = 10 * MINUTE
MOST_DAYS_AT_ONCE = 366
LAST_DAY = 1_000_000
MOST_REMINDERS = 20


def moment(day: int, since_dawn: int = 0) -> int:
    return (day - 1) * DAY + since_dawn


def moment_at(day: int, hour: int, minute: int) -> int:
    """A day begins at dawn, so its 02:00 comes after its 23:00."""
    return moment(day, (hour * HOUR + minute * MINUTE - DAWN) % DAY)


def next_at(now: int, hour: int, minute: int) -> int:
    """When the clock next shows this time."""
    return now + ((moment_at(1, hour, minute) - now) % DAY or DAY)


def day_of(at: int) -> int:
    return at // DAY + 1


def face(at: int) -> str:
    hours, seconds = divmod((at + DAWN) % DAY, HOUR)
    return f"{hours:02}:{seconds // MINUTE:02}"


def label(at: int) -> Phrase:
    return Phrase("clock.moment", day=day_of(at), time=face(at))


def until_dawn(now: int, dawns: int = 1) -> int:
    return dawns * DAY - now % DAY


def later(now: int, seconds: int) -> int:
    if seconds <= 0:
        raise Refusal("clock.backwards")
    if seconds > MOST_DAYS_AT_ONCE * DAY:
        raise Refusal("clock.too_long", most=MOST_DAYS_AT_ONCE)
    if day_of(now + seconds) > LAST_DAY:
        raise Refusal("clock.last_day", most=LAST_DAY)
    return now + seconds


def days_ended(now: int, then: int) -> range:
    """The numbers of the days that end between the two moments."""
    return range(day_of(now), day_of(then))


def span(seconds: int) -> Phrase:
    """In its largest unit and the next, rounded up to a minute: "5 hours 20 minutes"."""
    hours, minutes = divmod(-(-seconds // MINUTE), 60)
    days, hours = divmod(hours, 24)
    units = {"day": days, "hour": hours} if days else {"hour": hours, "minute": minutes}
    parts = [Phrase(f"measure.{unit}", count=count) for unit, count in units.items() if count]
    if len(parts) == 2:
        return Phrase("clock.span", first=parts[0], second=parts[1])
    return parts[0] if parts else Phrase("measure.minute", count=0)


def span_in_hours(seconds: int) -> Phrase:
    """Whole hours, however many. Less than two are told exactly."""
    return span(seconds) if seconds < 2 * HOUR else Phrase("measure.hour", count=seconds // HOUR)
