"""scan-card, teach-card and forget-card."""

from pathlib import Path

import cv2

import companion as package
from companion.vision.samples import draw_card, draw_token, on_table

FONT = Path(package.__file__).parent / "ui/fonts/EBGaramond12-Regular.otf"
GAME = ("--game", "eldritch-horror")


def photo(name, *faces, table=1):
    cv2.imwrite(name, on_table(faces, table))
    return name


def card(title, colour="green"):
    return draw_card(title, "Event\nThe night is long, and nobody sleeps through it.", colour, FONT)


def named(result):
    return [[(c["status"], c["card"]) for c in line["cards"]] for line in result.results]


def test_cards_of_every_box_and_tokens_are_named(companion):
    pictures = (
        photo("a.jpg", card("Blood Flows")),
        photo("b.png", card("Cold Snap")),
        photo("c.webp", draw_token("Goule", FONT)),
        photo("d.jpg"),
    )
    result = companion("scan-card", *pictures, *GAME, "--json")
    assert named(result) == [
        [("sure", "Blood Flows")],
        [("sure", "Cold Snap")],
        [("sure", "Ghoul")],
        [],
    ]
    assert [line["file"] for line in result.results] == list(pictures)
    assert all(line["ms"] > 0 for line in result.results)


def test_a_card_of_another_deck_is_unsure(companion):
    result = companion(
        "scan-card", photo("a.jpg", card("Blood Flows")), *GAME, "--deck", "Mystery", "--json"
    )
    assert named(result) == [[("unsure", None)]]
    assert "Blood Flows" not in result.results[0]["cards"][0]["candidates"]


def test_an_unreadable_picture_does_not_stop_the_others(companion):
    Path("notes.jpg").write_text("not a picture")
    good = photo("a.jpg", card("Blood Flows"))
    result = companion("scan-card", "notes.jpg", good, *GAME, "--json")
    assert result.exit_code == 1
    assert result.results[0] == {
        "file": "notes.jpg",
        "error": "it is not a JPEG, PNG or WebP picture",
    }
    assert result.results[1]["cards"][0]["card"] == "Blood Flows"
    plain = companion("scan-card", "gone.jpg", good, *GAME)
    assert (plain.stdout, plain.stderr) == (
        "a.jpg: Blood Flows\n",
        "gone.jpg: there is no such file\n",
    )


def test_a_french_card_is_taught_then_known_then_forgotten(companion):
    french = card("Hémorragie")
    scan = ("scan-card", photo("later.jpg", french, table=2), *GAME, "--json")
    which = (*GAME, "--deck", "mythos", "--card", "blood flows")
    assert named(companion(*scan)) == [[("unsure", None)]]
    assert companion("teach-card", photo("first.jpg", french), *which).exit_code == 0
    assert named(companion(*scan)) == [[("sure", "Blood Flows")]]
    companion("forget-card", *which)
    assert named(companion(*scan)) == [[("unsure", None)]]


def test_a_deck_of_ones_own_keeps_its_names_as_typed(companion):
    name = "[b]Été/hiver {1}"
    companion("teach-card", photo("a.jpg", card("Hémorragie")), "--deck", "Mine", "--card", name)
    pictures = photo("b.jpg", card("Hémorragie"), table=2), photo("c.jpg", card("Autre Chose"))
    result = companion("scan-card", *pictures, "--deck", "mine", "--json")
    assert named(result) == [[("sure", name)], [("unsure", None)]]


def test_wrong_names_are_refused_with_a_suggestion(companion):
    picture = photo("a.jpg", card("Blood Flows"))
    teach = companion("teach-card", picture, *GAME, "--deck", "mythos", "--card", "Blod Flows")
    assert (teach.exit_code, teach.stderr) == (
        1,
        '"Blod Flows" is unknown here. Is it "Blood Flows"?\n',
    )
    assert (
        "monsters, mysteries, mythos"
        in companion("scan-card", picture, *GAME, "--deck", "x").stderr
    )
    assert companion("scan-card", picture, *GAME, "--deck", "").exit_code == 1
    assert (
        "could not be saved"
        in companion("teach-card", picture, "--deck", "\udcff", "--card", "x").stderr
    )
    assert "Use teach-card" in companion("scan-card", picture, "--deck", "mine").stderr
