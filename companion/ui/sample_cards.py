"""Our own picture of any card or token, to lay under a pretend camera."""

from companion.engine.game import Printed
from companion.text import TRANSLATION_MARK, Translator, english
from companion.ui.kit import theme
from companion.vision import mockups, samples, tall_cards
from companion.vision.readings import Picture

LOOK = mockups.Look(theme.BOLD, theme.REGULAR)


def face_of(card: Printed, say: Translator = english) -> Picture:
    name, effect = say(card.name).rstrip(TRANSLATION_MARK), say(card.wording)
    if card.token:
        return samples.draw_token(name, theme.SERIF)
    if card.layout == "column":
        return samples.draw_card(name, effect, card.colour, theme.SERIF)
    if card.layout == "numbered":
        return tall_cards.draw_numbered(card.id, name, tall_cards.Design(theme.BOLD))
    if card.shape == "landscape":
        return mockups.draw_infection(name, card.colour, LOOK)
    if card.colour is None or effect:
        return mockups.draw_worded(name, effect, LOOK)
    if card.shape == "portrait":
        return mockups.draw_city(name, card.colour, LOOK)
    return mockups.draw_place(name, card.colour, LOOK)
