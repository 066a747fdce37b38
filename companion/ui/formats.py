"""Dates and numbers as each language writes them. Babel is loaded only when one is shown."""

from datetime import date, datetime

from companion.text import Translator


def day(when: date, say: Translator) -> str:
    from babel.dates import format_date

    return format_date(when, "medium", locale=say.language)


def moment(when: datetime, say: Translator, length: str = "medium") -> str:
    from babel.dates import format_datetime

    return format_datetime(when, length, locale=say.language)


def decimal(number: float, places: int, say: Translator) -> str:
    from babel.numbers import format_decimal

    return format_decimal(round(number, places), "0.###", say.language)
