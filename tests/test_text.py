import re
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import companion
from companion.text import (
    Message,
    Name,
    Translator,
    _,
    _catalogue,
    all_of,
    concerning,
    english,
    fold,
    goes_by,
    labelled,
    ngettext,
)

SOURCE = Path(companion.__file__).parent
french = Translator("fr")


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def slots(words):
    return set(re.findall(r"\{(\w+)\}", words))


def test_every_message_is_in_french_with_the_same_values():
    with (SOURCE / "locale" / "fr.po").open("rb") as file:
        catalogue = read_po(file)
    messages = {message for _file, _line, message, *_rest in extract_from_dir(SOURCE)}
    assert len(messages) > 500
    wrong = []
    for message in messages:
        known = catalogue.get(message)
        translations = forms(known.string) if known and not known.fuzzy else [""]
        if not all(translations) or list(map(slots, translations)) != list(
            map(slots, forms(message))
        ):
            wrong.append(message)
    assert wrong == []


def test_zero_is_plural_in_english_and_singular_in_french():
    none = ngettext("{n} die", "{n} dice", 0)
    assert (english(none), french(none)) == ("0 dice", "0 dé")


def test_lists_read_naturally():
    assert french(all_of("abc")) == "a, b et c"
    assert english(all_of("a")) == "a"


@pytest.mark.parametrize(
    ("start", "end", "said"),
    [
        ("Le Caire", "Les Pyramides", "passe du Caire aux Pyramides"),
        ("Les Pyramides", "Le Caire", "passe des Pyramides au Caire"),
        ("Istanbul", "Arkham", "passe d'Istanbul à Arkham"),
        ("Église", "L'Amazonie", "passe d'Église à l'Amazonie"),
        ("Léningrad", "Lescar", "passe de Léningrad à Lescar"),
    ],
)
def test_french_merges_a_preposition_with_the_name_after_it(start, end, said):
    move = _("move from {start} to {end}", start=Name("A", start), end=Name("B", end))
    assert (french(move), english(move)) == (said, "move from A to B")


def test_a_name_that_a_player_typed_is_never_merged():
    assert french(_("move from {start} to {end}", start="Ada", end="Le Gall")) == (
        "passe de Ada à Le Gall"
    )


def test_our_translation_is_marked_until_the_printed_name_is_learnt():
    name = Name("The Storm", "La Tempête", translated=True)
    assert french(name) == "La Tempête*"
    assert Translator("fr", {"The Storm": "L'Orage"})(name) == "L'Orage"
    assert Translator("en", {"The Storm": "L'Orage"})(name) == "The Storm"


def test_values_and_stored_templates_stay_text():
    assert english(_("Read: {card}", card="{card} %s [b]")) == "Read: {card} %s [b]"
    assert english(Message("{card.__class__} {", {"card": "x"})) == "{card.__class__} {"


@pytest.mark.parametrize(
    "typed", ["LE CŒUR DE L'AFRIQUE", "le coeur de l’afrique", "the-heart-of-africa"]
)
def test_names_match_whatever_their_case_or_accents(typed):
    assert goes_by(typed, Name("The Heart of Africa", "Le Cœur de l'Afrique"))
    assert not goes_by(typed, Name("The Amazon", "L'Amazonie"))
    assert fold("  Événement ! ") == "evenement"


def test_a_compiled_catalogue_that_has_been_spoilt_is_compiled_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    load = _catalogue.__wrapped__
    assert load("fr").gettext("Undo") == "Annuler"
    (kept,) = tmp_path.glob("tabletop-companion/*")
    kept.write_bytes(kept.read_bytes()[:-100])
    assert load("fr").gettext("Undo") == "Annuler"


def test_a_numbered_space_takes_its_article_in_french():
    move = Message(
        "de {start} vers {end}", {"start": Name("8", "Case 8"), "end": Name("9", "Case 9")}
    )
    assert Translator("fr")(move) == "de la case 8 vers la case 9"


def test_nested_labels_have_one_colon():
    assert english(concerning("Rex", labelled("Influence", 1))) == "Rex · Influence: 1"
    assert english(concerning("Rex", "my words: kept")) == "Rex: my words: kept"
