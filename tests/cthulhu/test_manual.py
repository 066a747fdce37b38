"""The manual's record plays, and the manual names everything that records can rely on."""

import re
from pathlib import Path

from companion.engine.records import read_record, write_record
from companion.games import find_game
from companion.games.cthulhu.rules.acts import ACTS
from companion.games.cthulhu.rules.endings import ENDINGS
from tests.cthulhu.table import GAME, Table, new_table, upkeep

MANUAL = (Path(__file__).parents[2] / "docs" / "reign-of-cthulhu.md").read_text()


def test_the_record_plays_and_survives_an_export(tmp_path):
    path = tmp_path / "game.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])
    path.write_text(write_record(read_record(path, find_game)))
    for replay in (False, True):
        t = Table(read_record(path, find_game, replay=replay).log)
        assert (t.old_ones, t.sanity("detective"), t.active) == (["yig", "azathoth"], 3, "hunter")
        assert (t.cultists_left, t.shoggoths) == (12, {"factory": 1, "wharf": 1})


def test_every_setting_act_key_and_ending_is_documented():
    settings = [setting.id for setting in GAME.settings()]
    names = {*settings, *ACTS, *GAME.summary(upkeep().session.state), *ENDINGS}
    assert {name for name in names if f"`{name}`" not in MANUAL} == set()


def test_the_demos_cards_can_be_laid_in_order():
    t, draws = new_table(GAME.demo.seed, **GAME.demo.setup), list(GAME.demo.draws)
    while draws:
        laid = {option.id for option in getattr(t.question, "instead", ())} | t.options
        t.answer(draws.pop(0) if draws[0] in laid else min(t.options & {"done", "no", "blank"}))
    assert (t.old_ones, t.turn, t.ending) == (["yig", "dagon"], 3, None)
