from dataclasses import field, replace

from companion.frozen import frozen


@frozen
class Card:
    name: str
    copies: int = 1
    note: str = field(default="", compare=False, repr=False)


@frozen(kw_only=True)
class Relic(Card):
    pass


@frozen(eq=False)
class Token:
    name: str


def test_values_are_equal_by_their_class_and_the_fields_that_count():
    assert {Card("Tome"), Card("Tome", note="torn")} == {Card("Tome")}
    assert Card("Tome") != Card("Tome", 2)
    assert Card("Tome") != Relic("Tome")
    assert Card("Tome") != ("Tome", 1)
    assert Token("Clue") != Token("Clue")


def test_it_is_a_dataclass():
    assert repr(replace(Card("Tome", note="torn"), copies=2)) == "Card(name='Tome', copies=2)"
