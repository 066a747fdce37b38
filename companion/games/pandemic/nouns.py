"""The words for diseases and their cubes."""

from companion.errors import IllegalInput
from companion.files import unknown
from companion.games.pandemic.components import DISEASES, Disease
from companion.games.pandemic.state import Cure
from companion.text import Name, Text, _, goes_by, ngettext

COLOURS: dict[Disease, Name] = {
    "blue": Name("Blue", "Bleu"),
    "yellow": Name("Yellow", "Jaune"),
    "black": Name("Black", "Noir"),
    "red": Name("Red", "Rouge"),
}
THE_DISEASE: dict[Disease, Text] = {
    "blue": _("the blue disease"),
    "yellow": _("the yellow disease"),
    "black": _("the black disease"),
    "red": _("the red disease"),
}
CURES: dict[Cure, Text] = {
    "none": _("not cured"),
    "cured": _("cured"),
    "eradicated": _("eradicated"),
}


def cubes(disease: Disease, n: int) -> Text:
    match disease:
        case "blue":
            return ngettext("{n} blue cube", "{n} blue cubes", n)
        case "yellow":
            return ngettext("{n} yellow cube", "{n} yellow cubes", n)
        case "black":
            return ngettext("{n} black cube", "{n} black cubes", n)
        case "red":
            return ngettext("{n} red cube", "{n} red cubes", n)


def icon(disease: Disease) -> str:
    return f"disease-{disease}"


def disease_called(name: str) -> Disease:
    for disease in DISEASES:
        if name == disease or goes_by(name, COLOURS[disease]):
            return disease
    raise IllegalInput(unknown(name, list(DISEASES)))
