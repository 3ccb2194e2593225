"""The time of day, and stored times. Call `utc.now()` by that name, so that a test can set it."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def aware(moment: datetime) -> datetime:
    """SQLite hands back the UTC time that it was given, without the zone."""
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)


def iso(moment: datetime) -> str:
    return aware(moment).isoformat(timespec="seconds")
