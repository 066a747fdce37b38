"""The content adds up to the base game's box, and a mistake in it is named."""

import copy
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from companion.errors import UnreadableFile
from companion.games import find_game
from companion.games.eldritch.loading import FOLDER, read_content
from companion.text import english
from tests.eldritch.table import GAME, GATES

CONTENT = GAME.components.within(["base"])
REFERENCE = (Path(__file__).parents[2] / "docs" / "content.md").read_text()


def test_the_mythos_cards_by_colour_and_difficulty():
    cards = [card for card in CONTENT.mythos if not card.blank]
    assert Counter((card.colour, card.difficulty) for card in cards) == {
        ("green", "easy"): 5, ("green", "normal"): 8, ("green", "hard"): 5,
        ("yellow", "easy"): 5, ("yellow", "normal"): 11, ("yellow", "hard"): 5,
        ("blue", "easy"): 4, ("blue", "normal"): 4, ("blue", "hard"): 4,
    }  # fmt: skip
    assert all((card.colour == "blue") == (card.trait == "rumor") for card in cards)


def test_each_card_has_what_its_kind_needs():
    for card in CONTENT.mythos:
        if not card.blank:
            assert bool(card.eldritch_tokens) == bool(card.when_no_tokens), card.id
            assert bool(card.solve or card.defeat or card.needs) == (card.trait == "rumor"), card.id
            assert card.trait != "event" or (card.effect and not card.reckoning), card.id


@pytest.mark.rule("EH-3", "EH-16")
def test_the_board():
    assert Counter(space.type for space in CONTENT.space) == {
        "city": 18,
        "wilderness": 10,
        "sea": 8,
    }
    assert Counter(way.type for way in CONTENT.path) == {"ship": 33, "train": 15, "uncharted": 10}
    assert len({frozenset(way.between) for way in CONTENT.path}) == len(CONTENT.path)
    assert len(CONTENT.map.distances("arkham")) == 36
    assert CONTENT.gates == GATES
    assert CONTENT.omen == ("comet", "constellation", "eclipse", "constellation")


def test_every_card_can_be_put_into_words():
    for printed in GAME.printed():
        assert "{" not in english(printed.wording or printed.name)


def row(content, kind, id_):
    return next(row for row in content[kind] if row["id"] == id_)


def cut_off_space_21(content):
    content["path"] = [way for way in content["path"] if "space-21" not in way["between"]]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda c: c["mythos"][2].update(colour="pink"), r"mythos\.3\.colour: .*'green'"),
        (lambda c: c["mythos"][0].pop("icons"), r"mythos\.1\.icons: Field required"),
        (lambda c: c["mythos"][0].update(efect=[]), r"mythos\.1\.efect: Extra inputs"),
        (
            lambda c: c["mythos"][0].update(effect=[{"do": "dance"}]),
            r"mythos\.1\.effect\.1: .*'dance'",
        ),
        (lambda c: c["mythos"].append(c["mythos"][0]), '"a-proposition" is defined twice'),
        (
            lambda c: c["mythos"].remove(row(c, "mythos", "blue")),
            'mythos: the blank card "blue" is missing',
        ),
        (
            lambda c: row(c, "mythos", "stars-aligned").update(rumor_space="space-77"),
            'stars-aligned: rumor_space "space-77" is unknown',
        ),
        (
            lambda c: row(c, "monster", "mummy").update(spawned=[{"do": "move-this", "to": "sea"}]),
            'mummy: to "sea" is unknown',
        ),
        (
            lambda c: row(c, "mystery", "watching-the-stars").update(defeat="cthyla"),
            'watching-the-stars: defeat "cthyla" is unknown',
        ),
        (
            lambda c: row(c, "mystery", "seed-of-the-daemon-sultan").update(earned="close-gate"),
            'seed-of-the-daemon-sultan: a "trial" is taken only in or after an encounter',
        ),
        (
            lambda c: row(c, "mystery", "the-true-name").pop("from_board"),
            'the-true-name: its encounter needs a "space"',
        ),
        (
            lambda c: row(c, "mythos", "stars-aligned").update(loans={"agrement": 4}),
            'stars-aligned: loans "agrement" is unknown',
        ),
        (
            lambda c: row(c, "ancient_one", "cthulhu")["stages"][2].pop("blue"),
            'cthulhu: a stage gives no number for "blue"',
        ),
        (lambda c: c.update(mystery=c["mystery"][4:]), "azathoth: it has too few Mysteries"),
        (
            lambda c: row(c, "mystery", "rlyeh-risen").update(space="cairo"),
            'rlyeh-risen: "cairo" is on a board or in a box that may not be in play',
        ),
        (
            lambda c: row(c, "ancient_one", "cthulhu").update(board="egypt"),
            'cthulhu: "egypt" is on',
        ),
        (cut_off_space_21, "space-21: no path leads there"),
        (lambda c: c.pop("omen"), "omen: Field required"),
    ],
)
def test_a_mistake_is_named_with_its_place(spoil, message):
    content = copy.deepcopy(GAME.content)
    spoil(content)
    with pytest.raises(UnreadableFile, match=message):
        find_game("eldritch-horror", content).checked()


def test_the_shipped_content_has_no_mistake():
    assert GAME.checked() is GAME


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "content")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# mine\n[[mythos]\n", r"mine\.toml: not valid TOML: .*line 2"),
        ('omen = ["comet"]', r'mine\.toml: "omen" is defined twice'),
    ],
)
def test_a_broken_file_is_named(folder, text, message):
    (folder / "mine.toml").write_text(text)
    with pytest.raises(UnreadableFile, match=message):
        read_content(folder)


def test_the_references_examples_add_to_the_others_from_a_file_of_their_own(folder):
    (folder / "mine.toml").write_text(
        "".join(re.findall(r"```toml\n(.*?)```", REFERENCE, re.DOTALL))
    )
    content = type(GAME)(read_content(folder)).checked().components
    assert content.cards.keys() - GAME.components.cards.keys() == {"an-example"}
    assert content.mysteries.keys() - GAME.components.mysteries.keys() == {"another-example"}
