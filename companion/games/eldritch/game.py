"""Eldritch Horror as the engine sees it."""

import random
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Self

from companion.engine.actions import Actions
from companion.engine.game import Demo, Game, Printed, Setting
from companion.engine.inputs import Act, Input
from companion.engine.procedures import Procedure
from companion.engine.questions import Question
from companion.engine.standing import Standing
from companion.engine.view import View
from companion.games.eldritch.campaign.rules import SixGames
from companion.games.eldritch.goals import goal_words
from companion.games.eldritch.investigators import steering, whole
from companion.games.eldritch.investigators.shown.summary import summary as sheets_summary
from companion.games.eldritch.investigators.shown.view import with_investigators
from companion.games.eldritch.loading import check_content, content_of, read_content
from companion.games.eldritch.rules import (
    board_reports,
    card_reports,
    fixes,
    mythos,
    reports,
    settings,
    setup,
    tally,
)
from companion.games.eldritch.rules.resolve import resolve
from companion.games.eldritch.shown.story import standing
from companion.games.eldritch.shown.summary import summary
from companion.games.eldritch.shown.view import view
from companion.games.eldritch.state import EldritchState
from companion.games.eldritch.table import Table
from companion.games.eldritch.wording import Wording
from companion.text import Name, Text

ACTIONS = Actions(reports.action, card_reports.action, fixes.action, board_reports.action)


class EldritchHorror(Game[EldritchState]):
    id = "eldritch-horror"
    name = Name("Eldritch Horror", "Les Contrées de l'Horreur")
    demo = Demo({"players": "2"}, 3, ("blood-flows", "star-spawn", "desperate-times", "cultist"))
    rulebook = Path(__file__).with_name("rulebook.toml")
    editions = Path(__file__).with_name("editions")
    ending_rule = "EH-100"
    misreadings: ClassVar = {
        "correct-mythos": ("mythos", "wrong"),
        "replace-monster": ("monsters", "monster"),
    }
    state_type = EldritchState

    def __init__(self, content: dict[str, Any]) -> None:
        super().__init__(content)
        self.components = content_of(content)

    def checked(self) -> Self:
        check_content(self.components)
        return self

    @classmethod
    def shipped_content(cls) -> dict[str, Any]:
        return read_content()

    def settings(self) -> tuple[Setting, ...]:
        return settings.settings(self.components)

    def new_state(self, chosen: Mapping[str, str], seed: int) -> EldritchState:
        return settings.new_state(self.components, chosen, seed)

    def upkeep(self, state: EldritchState) -> Procedure[None]:
        procedure = setup.set_up if state.phase == "setup" else mythos.mythos_phase
        return whole.upkeep(self._table(state), procedure)

    def act(self, state: EldritchState, act: Act) -> Procedure[None]:
        return whole.start(self._table(state), act, ACTIONS)

    def view(self, state: EldritchState) -> View:
        table = self._table(state)
        return with_investigators(table, view(table)) if state.party else view(table)

    def standing(self, state: EldritchState) -> Standing:
        return standing(self._table(state))

    def summary(self, state: EldritchState) -> dict[str, Any]:
        table = self._table(state)
        return summary(table) | (sheets_summary(table) if state.party else {})

    def inconsistencies(self, state: EldritchState) -> list[Text]:
        return list(tally.inconsistencies(self._table(state)))

    def steer(self, state: EldritchState, question: Question, dice: random.Random) -> Input | None:
        return steering.steer(self._table(state), question, dice) if state.party else None

    def printed(self) -> list[Printed]:
        content, words = self.components, Wording(self.components)
        cards = [card for card in content.mythos if not card.blank]
        return [
            *(Printed("mythos", c.id, c.name, partial(words.card, c), c.colour) for c in cards),
            *(Printed("mythos", c.id, c.name, colour=c.colour) for c in content.expansion_mythos),
            *(Printed("monsters", kind.id, kind.name, token=True) for kind in content.monster),
            *(
                Printed("mysteries", card.id, card.name, partial(goal_words, words, card))
                for card in content.mystery
            ),
            *(Printed("preludes", card.id, card.name, card.rule) for card in content.prelude),
            *(Printed("disasters", card.id, card.name) for card in content.disaster),
            *whole.printed(content),
        ]

    def campaign(self) -> SixGames:
        return SixGames(self, self.components)

    def _table(self, state: EldritchState) -> Table:
        return Table(state, self.components, resolve)


GAME = EldritchHorror
