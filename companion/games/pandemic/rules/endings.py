"""The win, and the three ways to lose."""

from companion.engine.state import GameOver
from companion.games.pandemic import nouns
from companion.games.pandemic.components import Disease
from companion.text import _


def all_cured() -> GameOver:
    return GameOver(won=True, reason="cures", text=_("All four diseases are cured"))


def too_many_outbreaks() -> GameOver:
    text = _("The outbreak marker is on its last space")
    return GameOver(won=False, reason="outbreaks", text=text)


def out_of_cubes(disease: Disease) -> GameOver:
    text = _("No cube is left for {disease}", disease=nouns.THE_DISEASE[disease])
    return GameOver(won=False, reason="cubes", text=text)


def out_of_cards() -> GameOver:
    text = _("Fewer than 2 Player cards are left to draw")
    return GameOver(won=False, reason="player-deck", text=text)
