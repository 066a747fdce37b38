"""docs/pandemic.md says what the game does, and the demo shows it."""

import re
from pathlib import Path

import pytest

from companion.engine.records import read_record, write_record
from companion.games import find_game
from companion.games.pandemic.rules.acts import ACTS
from tests.pandemic.table import GAME, Table, new_table, table

MANUAL = (Path(__file__).parents[2] / "docs" / "pandemic.md").read_text()


def test_every_setting_act_and_key_is_documented():
    keys = GAME.summary(table().session.state)
    names = [*ACTS, *keys, *(setting.id for setting in GAME.settings())]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("replay", [False, True])
def test_the_example_record_plays_and_survives_an_export(tmp_path, replay):
    written, exported = tmp_path / "written.toml", tmp_path / "exported.toml"
    written.write_text(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])
    exported.write_text(write_record(read_record(written, find_game)))
    t = Table(read_record(exported, find_game, replay=replay).log)
    assert (t.outbreaks, t.cubes["paris"]) == (2, {"blue": 2, "black": 1})
    assert (t.turn, t.active, t.infection_removed) == (2, "medic", ["osaka"])


def test_the_demo_meets_an_epidemic_a_chain_and_the_specialist_with_no_query():
    t = new_table(GAME.demo.seed, **GAME.demo.setup)
    for card in GAME.demo.draws:
        t.answer(*["done"] * (t.options == ["done"]), card)
    assert (t.turn, t.epidemics_left, t.outbreaks) == (3, 3, 2)
    assert t.last == ["Chicago: no cube, thanks to the Specialist in Atlanta"]
