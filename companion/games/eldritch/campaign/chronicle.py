"""What a campaign carries from game to game, and what follows from it."""

from companion.engine.state import Plain, Randomness, pick
from companion.frozen import frozen
from companion.games.eldritch.boxes import Box
from companion.games.eldritch.components import Content
from companion.games.eldritch.investigators.components import Card
from companion.games.eldritch.investigators.state import Returning
from companion.games.eldritch.threats import Prelude

GAMES = 6
LAST_PRELUDE = "unto-the-breach"
LASTING_CONDITIONS = ("dark-pact", "promise-of-power")


class Carried(Plain):
    randomness: Randomness
    boxes: list[Box]
    beaten: list[str] = []
    ahead: list[str] = []  # the Ancient One of the coming game, and of the one after it
    lost: bool = False
    team: list[Returning] = []
    out: list[str] = []  # defeated or devoured
    unchecked: bool = False  # the last game was at upkeep only, which follows no investigator
    devastated: list[str] = []


@frozen
class Chronicle:
    carried: Carried
    all_content: Content

    @property
    def content(self) -> Content:
        return self.all_content.within(self.carried.boxes)

    @property
    def is_over(self) -> bool:
        return self.carried.lost or len(self.carried.beaten) >= GAMES

    @property
    def unbeaten(self) -> list[str]:
        return [one for one in self.content.ancient_ones if one not in self.carried.beaten]

    @property
    def lasting_conditions(self) -> dict[str, Card]:
        cards = self.content.holdings
        return {id_: cards[id_] for id_ in LASTING_CONDITIONS if id_ in cards}

    def draw_ahead(self) -> None:
        """Those already drawn stand, unless they are beaten or gone with a content pack."""
        carried, wanted = self.carried, min(2, GAMES - len(self.carried.beaten))
        carried.ahead = [one for one in carried.ahead if one in self.unbeaten][:wanted]
        while len(carried.ahead) < wanted:
            left = {one: 1.0 for one in self.unbeaten if one not in carried.ahead}
            carried.ahead.append(pick(left, carried.randomness.next("ancient-ones")))

    @property
    def preludes(self) -> list[Prelude]:
        """Of the coming game. An Ancient One from a content pack may have none."""
        ids = [self.content.ancient_ones[one].prelude for one in self.carried.ahead]
        if len(self.carried.beaten) == GAMES - 1:
            ids.append(LAST_PRELUDE)
        known = self.content.preludes
        return [known[id_] for id_ in dict.fromkeys(ids) if id_ in known]
