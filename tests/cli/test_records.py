"""play, export, import and simulate."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from companion.engine.records import read_record
from companion.engine.session import Session
from companion.games import all_games, find_game
from companion.store.database import open_database
from companion.store.games import Games
from tests.toy import Toy

ROOT = Path(__file__).parents[2]
RECORD = re.search(r"```toml\n(.*?)```", (ROOT / "docs/records.md").read_text(), re.DOTALL)[1]


def written(text=RECORD, name="game.toml", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def stored(game_id):
    return Games(open_database(), find_game).open(game_id)


def test_the_manuals_record_plays(companion):
    (state,) = companion("play", written(), "--json").results
    assert (state["round"], state["doom"], state["omen"]) == (3, 13, "eclipse")
    assert (state["gates"], state["outcome"]) == (["rome"], None)
    assert state["monsters"] == [
        {"monster": "ghoul", "space": "tokyo"},
        {"monster": "gug", "space": "rome"},
    ]
    assert "Doom 14 to 13: 1 Gate matches" in companion("play", "game.toml").stdout


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (RECORD.replace("\n", "\r\n"), "utf-8-sig"),
        (RECORD, "utf-16"),
        (RECORD, "cp1252"),
        (f"```toml\n{RECORD}```\n".replace("seed =", "seed\u00a0="), "utf-8"),
        (
            RECORD.replace("Rallier le Peuple", "RALLIER LE PEUPLE").replace("rome", "Rome "),
            "utf-8",
        ),
        (RECORD.replace("l'Église", "L’eglise").replace("players = 2", 'players = "2"'), "utf-8"),
    ],
    ids=["notepad", "utf-16", "ansi", "pasted", "capitals", "no-accents"],
)
def test_a_record_as_people_save_it_reads_like_a_clean_one(companion, text, encoding):
    clean = companion("play", written(), "--json").results
    assert companion("play", written(text, encoding=encoding), "--json").results == clean


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("seed = 7", "seed = ", "not valid TOML: Invalid value (at line 3"),
        ("format = 1", "format = 2", "made by a newer release (format 2"),
        ("format = 1", 'format = "2"', "made by a newer release (format 2"),
        ("eldritch-horror", "eldrich-horror", 'Is it "eldritch-horror"?'),
        ("players = 2", "players = 9", 'players: "9" is unknown here'),
        ("players = 2", "player = 2", 'Is it "players"?'),
        ("seed = 7", "sead = 7", "sead: Extra inputs are not permitted"),
        ('answer = "Gug"', 'anser = "Gug"', "input.14: give exactly one of answer, chance and do"),
        ("Rallier le Peuple", "Rallier la Peuple", 'input 6: "Rallier la Peuple" is unknown here'),
        ("Le Soutien de l'Église", "Rally the People", "Rally the People has already been drawn"),
    ],
)
def test_a_broken_record_names_its_cause_and_imports_nothing(companion, old, new, cause):
    assert old in RECORD
    broken = written(RECORD.replace(old, new), "broken.toml")
    result = companion("import", broken, written(), "--json")
    assert result.exit_code == 1
    assert cause in result.results[0]["error"]
    assert result.results[1] == {"file": "game.toml", "id": 1}


def test_without_json_a_bad_file_is_one_line_on_standard_error(companion):
    Path("big.toml").write_text("#" * (10 * 1024 * 1024 + 1))
    result = companion("import", "missing.toml", "big.toml", ".")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        "missing.toml: No such file or directory",
        "big.toml: larger than the limit of 10 MB",
        ".: Is a directory",
    ]


def test_an_export_imports_whole_with_its_undone_inputs(companion):
    companion("import", written())
    first = stored(1)
    Session(first.game, first.log).undo()
    assert companion("export", "out.toml").exit_code == 0
    assert companion("import", "out.toml", "--json").results[0]["id"] == 2

    second = stored(2)
    assert (second.log.position, len(second.log)) == (13, 14)
    assert [second.log.entry(n) for n in range(1, 15)] == [first.log.entry(n) for n in range(1, 15)]
    assert companion("export", "--id", 2).stdout.strip() == Path("out.toml").read_text().strip()
    (state,) = companion("play", "out.toml", "--json").results
    assert state["question"]["prompt"] == "Draw a Monster for Rome"


def test_a_damaged_or_edited_export_is_refused(companion):
    companion("import", written())
    export = companion("export").stdout
    damaged = re.sub(r'(origin = ".{40})....', r"\1AAAA", export)
    edited = export.replace("[history]", '[[input]]\ndo = "advance-doom"\n\n[history]')
    results = companion("import", written(damaged, "a"), written(edited, "b"), "--json").results
    assert "a snapshot is damaged" in results[0]["error"]
    assert "its inputs and its history differ" in results[1]["error"]


def test_export_overwrites_nothing_and_says_when_there_is_no_game(companion):
    assert companion("export").stderr == "There is no saved game yet\n"
    companion("import", written())
    assert companion("export", "game.toml").stderr == "game.toml: File exists\n"
    assert Path("game.toml").read_text() == RECORD
    assert companion("export", "--id", 5).stderr == "There is no saved game number 5\n"


def test_a_record_of_the_first_format_still_opens():
    record = read_record(Path(__file__).with_name("format-1.toml"), find_game)
    session = Session(record.game, record.log)
    assert (session.notice, session.state.doom, session.question.key) == (
        None,
        13,
        "monster:rome#1",
    )


@pytest.mark.parametrize(
    ("depth", "as_released"),
    [
        ("upkeep", (7, 7, ["antarctica", "shanghai", "tokyo", "tunguska"], "mythos#1")),
        ("whole", (1, 10, ["shanghai"], "test#1")),
    ],
)
def test_inputs_written_for_an_earlier_release_still_play(companion, depth, as_released):
    record = Path(__file__).with_name(f"inputs-{depth}-format-1.toml")
    (state,) = companion("play", record, "--json").results
    assert (state["round"], state["doom"], state["gates"], state["question"]["key"]) == as_released


def test_an_earlier_record_still_places_luke_after_a_prelude_that_leaves_him_alone(companion):
    record = Path(__file__).with_name("inputs-prelude-format-1.toml")
    (state,) = companion("play", record, "--json").results
    assert state["investigators"]["luke-robinson"]["space"] in state["gates"]


def test_simulate_is_seeded_and_stores_nothing(companion, home):
    command = ("simulate", "--game", "eldritch-horror", "--games", 6, "--seed", 1, "--json")
    (result,) = companion(*command).results
    assert (result["games"], result["finished"], result["violations"]) == (6, 6, 0)
    assert sum(result["endings"].values()) == 6
    assert companion(*command).results == [result]
    assert not home.exists()


def test_no_command_but_the_app_loads_kivy():
    modules = "companion.cli.main, companion.cli.games, companion.cli.keeping, companion.cli.cards"
    check = f"import sys, {modules}; sys.exit('kivy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize("depth", ["upkeep", "whole"])
@pytest.mark.parametrize("game", ["pandemic", "reign-of-cthulhu"])
def test_simulate_plays_at_either_depth(companion, game, depth):
    command = ("simulate", "--game", game, "--depth", depth, "--games", 2, "--json")
    (summary,) = companion(*command).results
    assert (summary["game"], summary["finished"], summary["violations"]) == (game, 2, 0)


def test_simulate_names_a_game_that_has_one_depth(companion, monkeypatch):
    monkeypatch.setitem(all_games(), "toy", Toy)
    result = companion("simulate", "--game", "toy", "--depth", "whole")
    assert result.exit_code == 1
    assert "Toy is played at the upkeep depth only" in result.stderr


@pytest.mark.parametrize(
    ("fixed", "cause"),
    [("ancient_one=yigg", 'Is it "yig"?'), ("ancient=yig", "ancient_one"), ("yig", "KEY=VALUE")],
)
def test_simulate_refuses_a_setting_that_it_cannot_fix(companion, fixed, cause):
    result = companion("simulate", "--game", "eldritch-horror", "--games", 1, "--set", fixed)
    assert result.exit_code
    assert cause in result.stderr
