"""read-dice, teach-die and forget-die."""

import subprocess
import sys

import cv2
import pytest

from companion.cli import main
from companion.vision.dice.readings import MOST_DICE
from tests.dice.stickers import rolled
from tests.dice_pictures import Die, tray


def photo(name, picture):
    cv2.imwrite(name, picture)
    return name


def said(result):
    return [(line["status"], line["faces"]) for line in result.results]


def teach(companion, die, face, sticker, *flags):
    pictures = [photo(f"{sticker}-{seed}.png", rolled(sticker, seed=seed)) for seed in (1, 2)]
    return companion("teach-die", *pictures, "--die", die, "--face", face, *flags)


def test_faces_are_sorted_and_dice_go_from_left_to_right(companion):
    roll = photo("a.jpg", tray([Die(5, 300, 400, 20), Die(2, 800, 200, 50, dark=True)]))
    (line,) = companion("read-dice", roll, "--json").results
    assert (line["status"], line["faces"], line["reasons"]) == ("sure", ["2", "5"], [])
    assert [(die["face"], die["doubt"]) for die in line["dice"]] == [("5", None), ("2", None)]
    assert line["dice"][0]["centre"] == pytest.approx([300, 400], abs=8)
    assert line["ms"] > 0
    assert companion("read-dice", roll).stdout == "a.jpg: 2, 5\n"
    assert companion("read-dice", roll, "--count", 3).stdout == "a.jpg: unsure (count): 2, 5?\n"


def test_an_empty_tray_is_no_roll_and_never_a_blank(companion):
    read = ("read-dice", photo("empty.png", tray()), "--die", "Omen die")
    assert said(companion(*read, "--json")) == [("sure", [])]
    assert companion(*read).stdout == "empty.png: no dice\n"
    assert companion(*read, "--count", 1, "--json").results[0]["reasons"] == ["count"]


@pytest.mark.parametrize(
    ("die", "faces"),
    [
        ("dé de santé mentale", ["blank", "delusional", "paranoid", "psychotic"]),
        ("omen", ["blank", "comet", "constellation", "eclipse"]),
    ],
)
def test_our_printed_faces_need_no_teaching(companion, die, faces):
    roll = photo("a.png", rolled(*faces))
    assert said(companion("read-dice", roll, "--die", die, "--json")) == [("sure", faces)]


def test_a_die_is_taught_then_read_then_forgotten(companion):
    first = teach(companion, "Fate", "+", "eclipse", "--json").results[0]
    assert first == {"file": "eclipse-1.png", "die": "Fate", "face": "+"}
    assert teach(companion, "fate die", "-", "comet").stderr == ""
    read = ("read-dice", photo("roll.png", rolled("comet", "eclipse", seed=7)), "--die", "FATE")
    assert said(companion(*read, "--json")) == [("sure", ["+", "-"])]
    forgotten = companion("forget-die", "--die", "fate", "--face", "-")
    assert forgotten.stdout == "Fate: 2 picture(s) forgotten\n"
    assert companion(*read, "--json").results[0]["status"] == "unsure"
    companion("forget-die", "--die", "fate", "--face", "+")
    assert "No face of Fate has been taught" in companion(*read).stderr
    companion("forget-die", "--die", "fate")
    assert 'No die is called "FATE". Choose from: d6, sanity, omen' in companion(*read).stderr


def test_a_picture_of_another_face_is_warned_of(companion):
    result = teach(companion, "omen", "éclipse", "comet", "--json")
    assert (result.exit_code, result.results[0]["face"]) == (0, "eclipse")
    assert "looks like comet" in result.results[0]["warning"]
    assert result.stderr.startswith("comet-1.png: warning: it looks like comet")


def test_only_a_picture_of_one_whole_die_teaches(companion):
    pictures = (
        photo("none.png", tray()),
        photo("two.png", rolled("comet", "comet")),
        photo("cut.png", tray([Die(3, 12, 300)])),
        "gone.png",
    )
    result = companion("teach-die", *pictures, "--die", "fate", "--face", "x", "--json")
    assert result.exit_code == 1
    assert len({line["error"] for line in result.results}) == len(pictures)
    assert "No die is called" in companion("forget-die", "--die", "fate").stderr


def test_wrong_names_and_counts_are_refused_with_the_cause(companion):
    assert "Choose from: blank, comet" in teach(companion, "omen", "moon", "comet").stderr
    assert "need a name" in teach(companion, "fate", " ", "comet").stderr
    assert main.MOST_DICE == MOST_DICE
    for count in (0, MOST_DICE + 1):
        assert "1<=x<=12" in companion("read-dice", "comet-1.png", "--count", count).stderr


def test_an_unreadable_picture_does_not_stop_the_others(companion):
    result = companion("read-dice", "gone.jpg", photo("a.png", rolled(4)), "--json")
    assert result.exit_code == 1
    assert result.results[0] == {"file": "gone.jpg", "error": "there is no such file"}
    assert result.results[1]["faces"] == ["4"]


def test_the_commands_do_not_load_kivy():
    code = "import sys, companion.cli.main, companion.cli.dice; sys.exit('kivy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
