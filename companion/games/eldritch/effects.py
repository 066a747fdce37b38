"""The vocabulary in which cards, Monsters and sheets say what they do.

`Deed`s befall an investigator, and are shown as instructions. `Effect`s are applied to the board.
"""

from __future__ import annotations

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

from companion.text import Name

Quantity: TypeAlias = Literal[
    "investigators",
    "half-investigators",
    "twice-investigators",
    "investigators-less-tokens",
    "doom",
    "gates",
    "half-gates",
    "matching-gates",
    "gates-on-sheet",
    "monsters",
    "monsters-here",
    "monsters-with-reckoning",
    "cards-with-reckoning",
    "rumors",
    "solved-mysteries",
    "tokens",  # on the card or sheet that has the effect
    "toughness",  # of the Monster just discarded
    "answer",  # to the number just asked
    "successes",  # of the investigator's test, which only the players know
]
Amount: TypeAlias = NonNegativeInt | Quantity
Thing: TypeAlias = Literal[
    "clue", "asset", "ally", "item", "weapon", "spell", "artifact", "monster-here",
    "condition", "madness", "injury", "deal", "blessed", "cursed", "debt", "dark-pact", "detained",
]  # fmt: skip
Skill: TypeAlias = Literal["lore", "influence", "observation", "strength", "will"]
Who: TypeAlias = Literal["lead", "each", "one", "chosen", "nearest", "group"]
Where: TypeAlias = Literal["city", "sea", "gate", "here", "here-or-adjacent", "by-expedition"]
Faces: TypeAlias = tuple[Annotated[int, Field(ge=1, le=6)], Annotated[int, Field(ge=1, le=6)]]

# Besides a space's id, a Monster can be spawned at one of these.
RELATIVE_PLACES = ("here", "random", "expedition", "cultists")


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Words(Data):
    """What the vocabulary cannot say. It is shown, never applied."""

    do: Literal["words"]
    en: str
    fr: str


# Deeds


class Suffer(Data):
    do: Literal["lose", "recover"]
    health: Amount = 0
    sanity: Amount = 0
    per: Thing | None = None


class Trade(Data):
    do: Literal["gain", "discard"]
    what: Thing
    count: Amount = 1
    per: Thing | None = None
    random: bool = False


class Shed(Data):
    do: Literal["may-discard", "discard-all"]
    what: Thing


class Spend(Data):
    do: Literal["spend"]
    clues: Amount


class BecomeDelayed(Data):
    do: Literal["become-delayed"]


class GoTo(Data):
    do: Literal["go-to"]
    space: str


class Ambush(Data):
    do: Literal["ambush"]
    monster: str | None = None


class Fight(Data):
    do: Literal["fight"]
    what: Literal["this", "monsters-here"]


class SkillTest(Data):
    do: Literal["test"]
    skill: Skill
    passed: Deeds = ()
    failed: Deeds = ()


class RollOn(Data):
    do: Literal["roll-on"]
    faces: Faces  # the lowest and the highest
    then: Deeds
    other_faces: Faces | None = None
    other: Deeds = ()


class Bargain(Data):
    """Paying the price earns `then` ("may") or avoids it ("unless")."""

    do: Literal["may", "unless"]
    price: Deeds
    then: Deeds


class MayPick(Data):
    do: Literal["may-pick"]
    one_of: Deeds


Deed: TypeAlias = (
    Words | Suffer | Trade | Shed | Spend | BecomeDelayed | GoTo | Ambush | Fight | SkillTest
    | RollOn | Bargain | MayPick
)  # fmt: skip
Deeds: TypeAlias = tuple[Annotated[Deed, Field(discriminator="do")], ...]


# Effects that the players apply


class Tell(Data):
    do: Literal["tell"]
    who: Who
    where: Where | None = None
    holding: Thing | None = None
    then: Deeds


class Heal(Data):
    do: Literal["heal"]
    what: Literal["this", "every-monster"]


class BoxAssets(Data):
    do: Literal["box-assets"]
    worth: Amount


# Effects that lead to others


class If(Data):
    do: Literal["if"]
    count: Quantity
    at_least: PositiveInt = 1
    then: Effects = ()
    otherwise: Effects = ()


class Deal(Data):
    """The players decide whether to pay a price."""

    do: Literal["offer"]
    who: Who
    price: Deeds
    then: Effects = ()
    otherwise: Effects = ()


class RollDie(Data):
    do: Literal["roll"]
    at_most: Amount
    then: Effects


class Ask(Data):
    do: Literal["ask"]
    question: Name
    then: Effects


class AskNumber(Data):
    do: Literal["ask-number"]
    question: Name
    most: Amount
    then: Effects


class Wait(Data):
    do: Literal["wait"]
    until: Name


class Reckon(Data):
    do: Literal["reckon"]
    of: Literal["monsters", "mythos"]
    times: PositiveInt = 1


# Effects on the board


class Simple(Data):
    do: Literal[
        "advance-omen",
        "turn-omen-back",
        "choose-omen",
        "spawn-gate",
        "gate-to-sheet",
        "discard-clues",
        "eat-nearest-clue",
        "discard-this",
        "solve-this",
        "solve-rumor",
        "play-rumor-from-box",
        "unsolve-mystery",
    ]


class AdvanceDoom(Data):
    do: Literal["advance-doom"]
    by: Amount


class ChangeTokens(Data):
    do: Literal["add-tokens", "remove-tokens"]
    count: Amount


class DiscardGate(Data):
    do: Literal["discard-gate"]
    doom_unless_matching: NonNegativeInt = 0


class DiscardMatchingGates(Data):
    do: Literal["discard-matching-gates"]
    doom_each: NonNegativeInt = 0


class NoteGatesToSheet(Data):
    do: Literal["note-gates-to-sheet"]
    then: Effects = ()  # after each


class SpawnMonster(Data):
    do: Literal["spawn-monster"]
    at: str
    count: PositiveInt = 1
    named: tuple[str, ...] = ()  # one of these, rather than one from the cup
    then: Effects = ()  # only if one came


class DiscardMonster(Data):
    do: Literal["discard-monster"]
    then: Effects = ()


class NoteDiscardedMonsters(Data):
    do: Literal["note-discarded-monsters"]
    most: Amount


class MoveThis(Data):
    do: Literal["move-this"]
    to: str


class Follow(Data):
    """This Monster's move depends on the pawns, so the players say where it ends."""

    do: Literal["follow"]
    within: PositiveInt | None = None


class StepToward(Data):
    do: Literal["step-toward"]
    monster: str


class Gather(Data):
    do: Literal["gather"]
    monsters: tuple[str, ...]
    to: str


class MoveClues(Data):
    do: Literal["move-clues"]
    to: Literal["sea", "wilderness"]


class PlaceEldritch(Data):
    do: Literal["place-eldritch"]
    spaces: tuple[str, ...] = ()
    random: Amount = 0


class LoseGame(Data):
    do: Literal["lose-game"]
    reason: Literal["awakening", "ancient-one", "rumor"]


Instruction: TypeAlias = Words | Tell | Heal | BoxAssets
Branch: TypeAlias = If | Deal | RollDie | Ask | AskNumber | Wait | Reckon
Change: TypeAlias = (
    Simple | AdvanceDoom | ChangeTokens | DiscardGate | DiscardMatchingGates | SpawnMonster
    | DiscardMonster | NoteDiscardedMonsters | MoveThis | Follow | StepToward | Gather | MoveClues
    | NoteGatesToSheet | PlaceEldritch | LoseGame
)  # fmt: skip
Effect: TypeAlias = Instruction | Branch | Change
Effects: TypeAlias = tuple[Annotated[Effect, Field(discriminator="do")], ...]
