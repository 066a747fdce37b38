"""One campaign, as a list of steps: its beginning, its games, and the edits between them.

A step keeps what was carried over at that point. What a game leaves is read from the game itself
until a later step closes it, so the two cannot disagree, whenever the plug is pulled.
"""

from collections.abc import Mapping
from datetime import date
from typing import Any

from pydantic import BaseModel, TypeAdapter
from sqlite_utils import Database

from companion.engine.campaigns import CampaignPage, edited
from companion.engine.inputs import Act
from companion.engine.lines import Line
from companion.engine.log import last_snapshot
from companion.engine.records import Record, campaign_of, carried_from, new_record
from companion.engine.setup import Written
from companion.engine.snapshots import pack, state_from, unpack
from companion.engine.state import GameState, Plain
from companion.errors import IllegalInput, as_rule_fault
from companion.frozen import frozen
from companion.store.campaign_files import Shelf
from companion.store.database import transaction
from companion.store.facts import Facts
from companion.store.games import Games
from companion.text import Text, _, dotted

_LABEL: TypeAdapter[Text] = TypeAdapter(Text, config={"defer_build": True})


class SavedCampaign(BaseModel, defer_build=True):
    id: int
    game: str
    name: str
    started: date


@frozen
class Step:
    number: int  # from 1, which is the beginning
    label: Text
    carried: bytes  # after an edit, or before a game
    saved_game: int | None


class StoredCampaign:
    def __init__(self, db: Database, games: Games, saved: SavedCampaign) -> None:
        self._db, self._games, self._shelf = db, games, Shelf(db)
        self.id, self.name = saved.id, saved.name
        self.rules = campaign_of(games.find_game(saved.game, None))
        self._shown: Plain | None = None

    def steps(self) -> list[Step]:
        rows = self._db.execute(
            "select number, label, carried, saved_game from steps"
            " where campaign = ? order by number",
            [self.id],
        )
        return [Step(number, _LABEL.validate_json(label), *rest) for number, label, *rest in rows]

    @property
    def game_under_way(self) -> int | None:
        game_id = self.steps()[-1].saved_game
        return game_id if game_id and not state_of(self._games.open(game_id)).outcome else None

    @property
    def carried(self) -> Any:
        """As the last step leaves it. A game under way has changed nothing yet."""
        last = self.steps()[-1]
        carried = carried_from(self.rules.game, unpack(last.carried))
        if last.saved_game:
            record = self._games.open(last.saved_game)
            if (state := state_of(record)).outcome:
                return campaign_of(record.game).after(carried, state)
        return carried

    def page(self) -> CampaignPage:
        with as_rule_fault():
            return self.rules.page(self._show(self.carried))

    def _show(self, carried: Plain) -> Plain:
        """One object, changed in place, since a menu that stays open goes on reading it."""
        self._shown = self._shown or carried
        vars(self._shown).update(vars(carried))
        return self._shown

    def edit(self, act: Act) -> list[Line]:
        self._refuse_in_mid_game()
        carried = self.carried
        lines = edited(self.rules, carried, act)
        if self.steps()[-1].saved_game:  # after that, the steps themselves keep what was there
            self._shelf.put(self.id, _("Before an edit"))
        with transaction(self._db):
            add_step(self._db, self.id, lines[0].text, carried)
        self._show(carried)
        return lines

    def start_game(self, chosen: Mapping[str, Written], seed: int) -> int:
        """The new saved game's number."""
        self._refuse_in_mid_game()
        game, carried = self.rules.game, self.carried
        if (page := self.rules.page(carried)).next_game is None:
            raise IllegalInput(_("The campaign is over"))
        record = new_record(game, chosen, seed, Facts(self._db, game.id).known(), carried)
        label = dotted(page.title, page.subtitle)
        self._shelf.put(self.id, _("Before the game: {game}", game=label))
        with transaction(self._db):
            game_id = self._games.add(record)
            add_step(self._db, self.id, label, carried, game_id)
        return game_id

    def take_back(self) -> None:
        """The last step. If that is a game, only the backup keeps it."""
        *earlier, last = self.steps()
        if not earlier:
            raise IllegalInput(_("There is nothing to undo"))
        self._shelf.put(self.id, _("Before taking back: {step}", step=last.label))
        with transaction(self._db):
            self._db.execute(
                "delete from steps where campaign = ? and number = ?", [self.id, last.number]
            )
            if last.saved_game:
                self._games.delete(last.saved_game)

    def rename(self, name: str) -> None:
        with transaction(self._db):
            self._db.execute("update campaigns set name = ? where id = ?", [name, self.id])
        self.name = name

    def guard(self, game_id: int, undoing: bool) -> None:
        """Called before one of its games changes."""
        steps = self.steps()
        if not steps or steps[-1].saved_game != game_id:
            raise IllegalInput(
                _("The campaign has gone on since this game. Take back its later steps first")
            )
        if undoing and not self.game_under_way:
            self._shelf.put(self.id, _("Before a game's ending was undone"))

    def _refuse_in_mid_game(self) -> None:
        if self.game_under_way:
            raise IllegalInput(_("A game of this campaign is under way"))


def state_of(record: Record) -> GameState:
    """At its last rest, which an ending always is."""
    state: GameState = state_from(record.game, last_snapshot(record.log, record.log.position)[0])
    return state


def add_step(
    db: Database, campaign: int, label: Text, carried: Plain, saved_game: int | None = None
) -> None:
    db.execute(
        "insert into steps (campaign, number, label, carried, saved_game)"
        " select :id, count(*) + 1, :label, :carried, :game from steps where campaign = :id",
        {
            "id": campaign,
            "label": _LABEL.dump_json(label, exclude_defaults=True).decode(),
            "carried": pack(carried.model_dump(mode="json")),
            "game": saved_game,
        },
    )
