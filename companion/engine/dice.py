"""Dice with named faces."""

from collections.abc import Mapping
from dataclasses import field

from companion.engine.questions import Choose, Option
from companion.frozen import frozen
from companion.text import Name, Text


@frozen
class Die:
    id: str
    sides: tuple[str, ...]  # a face that two sides bear is there twice
    names: Mapping[str, Name] = field(default_factory=dict)  # of the faces that are not their id

    @property
    def faces(self) -> tuple[Option, ...]:
        return tuple(Option(face, self.name_of(face)) for face in dict.fromkeys(self.sides))

    def name_of(self, face: str) -> Text:
        return self.names.get(face, face)

    def face_called(self, name: str) -> str:
        """Raises IllegalInput if it has no such face."""
        return Choose(key=self.id, prompt=self.id, options=self.faces).option(name).id


_BLANK = {"blank": Name("Blank", "Vierge")}

D6 = Die("d6", tuple("123456"))
SANITY_DIE = Die(
    "sanity",
    ("blank", "blank", "delusional", "delusional", "psychotic", "paranoid"),
    {
        **_BLANK,
        "delusional": Name("Delusional", "Délirant"),
        "psychotic": Name("Psychotic", "Psychotique"),
        "paranoid": Name("Paranoid", "Paranoïaque"),
    },
)
OMEN_DIE = Die(
    "omen",
    ("blank", "blank", "comet", "eclipse", "constellation", "constellation"),
    {
        **_BLANK,
        "comet": Name("Comet", "Comète"),
        "eclipse": Name("Eclipse", "Éclipse"),
        "constellation": Name("Constellation", "Constellation"),
    },
)
KNOWN_DICE = {die.id: die for die in (D6, SANITY_DIE, OMEN_DIE)}
