"""Text that is put into a language only when it is shown, so that history can change language."""

from __future__ import annotations

import gettext
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import field
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, TypeAlias

from companion.cache import cached
from companion.frozen import frozen

Language: TypeAlias = Literal["en", "fr"]
LANGUAGES: dict[Language, str] = {"en": "English", "fr": "Français"}
TRANSLATION_MARK = "*"

# With the French word that may merge with its value, or call for an article.
_SLOT = re.compile(r"(\b(?:de|à|sur|pour|vers) )?\{(\w+)\}")
_LONGEST_NAME = 200  # anything longer is a mistake in a file, and is not kept in a cache
_MERGED = {"de le": "du", "de les": "des", "à le": "au", "à les": "aux"}


@frozen
class Message:
    """A gettext message and its values. With `plural`, the value `n` picks the form."""

    say: str
    values: dict[str, Text | int] = field(default_factory=dict)
    plural: str | None = None


@frozen
class Name:
    """Words that content gives in each language. `translated`: the printed French is unknown."""

    en: str
    fr: str
    translated: bool = False


@frozen
class Joined:
    parts: tuple[Text, ...]
    by: Text = " "
    last_by: Text | None = None


@frozen
class Capitalised:
    capitalised: Text


# A plain string is shown as it is, in every language.
Text: TypeAlias = Message | Name | Joined | Capitalised | str


def _(say: str, /, **values: Text | int) -> Message:
    return Message(say, values)


def ngettext(say: str, plural: str, n: int, /, **values: Text | int) -> Message:
    return Message(say, {"n": n, **values}, plural)


def all_of(parts: Iterable[Text]) -> Text:
    return Joined(tuple(parts), ", ", _(" and "))


def one_of(parts: Iterable[Text]) -> Text:
    return Joined(tuple(parts), ", ", _(" or "))


def labelled(subject: Text, text: Text | int) -> Text:
    return _("{subject}: {text}", subject=subject, text=text)


def concerning(subject: Text, text: Text | int) -> Text:
    """As `labelled`, with one colon even if the text has its own: "Rex · Influence: +1"."""
    match text:
        case Message("{subject}: {text}", {"subject": part, "text": rest}):
            return labelled(dotted(subject, str(part) if isinstance(part, int) else part), rest)
    return labelled(subject, text)


def dotted(*parts: Text) -> Text:
    return Joined(parts, " · ")


@frozen
class Translator:
    language: Language = "en"
    # French names learnt from the owner's cards, by English name.
    printed: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, text: Text) -> str:
        match text:
            case str():
                return text
            case Message():
                return self._message(text)
            case Name():
                return self._name(text)
            case Joined():
                return self._joined(text)
            case Capitalised():
                words = self(text.capitalised)
                return words[:1].upper() + words[1:]

    def _message(self, message: Message) -> str:
        catalogue = _catalogue(self.language)
        values = {k: v if isinstance(v, int) else self(v) for k, v in message.values.items()}
        if message.plural is None:
            template = catalogue.gettext(message.say)
        else:
            n = values.get("n")  # a letter standing for a number takes the plural
            template = catalogue.ngettext(
                message.say, message.plural, n if isinstance(n, int) else 2
            )

        def fill(slot: re.Match[str]) -> str:
            before, words = slot[1] or "", str(values.get(slot[2], f"{{{slot[2]}}}"))
            is_ours = not isinstance(message.values.get(slot[2]), str)  # not a player's own words
            return _contracted(before, words) if before and is_ours else before + words

        # Not str.format: an imported record supplies templates, and must not reach attributes.
        return _SLOT.sub(fill, template)

    def _name(self, name: Name) -> str:
        if self.language == "en":
            return name.en
        if not name.translated:
            return name.fr
        mark = "" if name.fr == name.en else TRANSLATION_MARK
        return self.printed.get(name.en, name.fr + mark)

    def _joined(self, joined: Joined) -> str:
        parts = [self(part) for part in joined.parts]
        if len(parts) < 2:
            return "".join(parts)
        last_by = joined.by if joined.last_by is None else joined.last_by
        return self(joined.by).join(parts[:-1]) + self(last_by) + parts[-1]


english = Translator("en")


def _contracted(before: str, words: str) -> str:
    """French says "du Caire", "aux Pyramides" and "d'Istanbul", which no template can know."""
    article, _space, rest = words.partition(" ")
    if rest and (merged := _MERGED.get(before + article.lower())):
        return f"{merged} {rest}"
    if article == "Case" and rest.isdecimal():
        return f"{before}la case {rest}"
    if words.startswith("L'"):
        return f"{before}l{words[1:]}"
    if before == "de " and fold(words[:1]).startswith(tuple("aeiou")):
        return f"d'{words}"
    return before + words


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    source = (files("companion") / "locale" / f"{language}.po").read_bytes()
    compiled = cached(source, lambda: _compiled(source))
    return gettext.GNUTranslations(io.BytesIO(compiled))


def _compiled(source: bytes) -> bytes:
    from babel.messages import mofile, pofile  # slow to import, and seldom needed

    compiled, messages = io.BytesIO(), pofile.read_po(io.BytesIO(source))
    for reworded in messages.obsolete.values():  # saved games still tell these
        messages[reworded.id] = reworded
    mofile.write_mo(compiled, messages)
    return compiled.getvalue()


def fold(words: str) -> str:
    """Drop case, accents and punctuation, so that "Cœur  de l'Afrique" is "coeur de l afrique"."""
    return _folded(words) if len(words) <= _LONGEST_NAME else _folded.__wrapped__(words)


@lru_cache(4096)
def _folded(words: str) -> str:
    letters = unicodedata.normalize("NFKD", words.casefold().replace("œ", "oe").replace("æ", "ae"))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", plain))


def goes_by(words: str, *names: Text) -> bool:
    """Whether `words` is one of the names, in any language, case or accents."""
    wanted = fold(words)
    return any(fold(Translator(tongue)(name)) == wanted for name in names for tongue in LANGUAGES)
