"""What a kind of die is, the built-in kinds, and the names that they go by."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import field

from companion.engine import dice
from companion.errors import IllegalInput
from companion.frozen import frozen
from companion.text import Name, _, fold
from companion.vision.dice.readings import PIPS

BLANK = "blank"
_BLANK_NAME = Name("Blank", "Vierge")


@frozen
class DieKind:
    id: str  # of the owner's die, its name as typed
    name: Name
    sides: tuple[str, ...]  # a face that two sides bear is there twice
    face_names: Mapping[str, Name] = field(default_factory=dict, compare=False)
    pipped: bool = False
    symbol: str | None = None  # the face of a pipped die that bears a symbol instead
    drawn: bool = False  # we have drawings of its faces
    built_in: bool = True

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.sides))

    @property
    def symbol_faces(self) -> tuple[str, ...]:
        """Those that show no pips."""
        pips = {*PIPS} - {self.symbol} if self.pipped else set()
        return tuple(face for face in self.faces if face not in pips)

    @property
    def blank(self) -> str | None:
        return next((face for face in self.faces if _is_called(face, _BLANK_NAME)), None)

    def face_name(self, face: str) -> Name:
        return self.face_names.get(face) or own_face_name(face)

    def face_called(self, name: str) -> str | None:
        return next((face for face in self.faces if _is_called(name, self.face_name(face))), None)

    def find_face(self, name: str) -> str:
        if (face := self.face_called(name)) is None:
            raise IllegalInput(
                _(
                    '"{name}" is not a face of this die. Choose from: {choices}',
                    name=name,
                    choices=", ".join(self.faces),
                )
            )
        return face

    def goes_by(self, name: str) -> bool:
        aliases = ("pips",) if self is D6 else ()
        return _bare(name) in map(_bare, (self.id, self.name.en, self.name.fr, *aliases))


def own_kind(name: str, sides: tuple[str, ...] = (), pipped: bool = False) -> DieKind:
    return DieKind(name, Name(name, name), sides, pipped=pipped, built_in=False)


def own_face_name(face: str) -> Name:
    return _BLANK_NAME if face == BLANK else Name(face, face)


def _is_called(typed: str, name: Name) -> bool:
    return _plain(typed) in (_plain(name.en), _plain(name.fr))


def _plain(name: str) -> str:
    """Without case or accents. Unlike `fold`, it keeps "+1" and "-1" apart."""
    letters = unicodedata.normalize("NFKD", " ".join(name.casefold().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _bare(name: str) -> str:
    """Both "The Omen die" and "omen" are "omen", and "Dé de Présage" is "presage"."""
    return re.sub(r"^(the |le )?(des? (de |du |d )?)?| (die|dice)$", "", fold(name)) or _plain(name)


def _with_symbol(face: str) -> DieKind:
    name = Name(f"Dice with a symbol for {face}", f"Dés avec un symbole pour le {face}")
    return DieKind(f"d6-symbol-{face}", name, PIPS, pipped=True, symbol=face)


def _drawn(die: dice.Die, name: Name) -> DieKind:
    return DieKind(die.id, name, die.sides, die.names, drawn=True)


D6 = DieKind("d6", Name("Pipped dice", "Dés à points"), PIPS, pipped=True)
SANITY = _drawn(dice.SANITY_DIE, Name("Sanity die", "Dé de santé mentale"))
OMEN = _drawn(dice.OMEN_DIE, Name("Omen die", "Dé de Présage"))
BUILT_IN = (D6, SANITY, OMEN, *map(_with_symbol, "156"))
