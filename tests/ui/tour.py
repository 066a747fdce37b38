"""A walk through every screen. To look at them: python -m tests.ui.tour FOLDER"""

import itertools
import tempfile
from contextlib import closing
from pathlib import Path

import click

from tests.ui.finger import Finger, resize

# isort: split
from companion.cli.app import demo_evening
from companion.devices.camera import StagedCamera
from companion.engine.inputs import act
from companion.games import all_games, find_game
from companion.text import LANGUAGES
from companion.ui.demo import DemoGuide
from companion.ui.faces import Die
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.buttons import PushButton
from companion.ui.kit.theme import SERIF
from companion.ui.kit.words import Words
from companion.vision.samples import draw_card, on_table
from tests.ui import tour_dice, tour_family

SIZES = ((800, 480), (1280, 720))
WIDTHS = {str(size[0]): size for size in SIZES}
FRENCH_CARD = (
    "Hémorragie",
    "Événement\nL'Investigateur Principal défausse un Monstre de son choix et perd autant de "
    "Vies que sa résistance.",
    "green",
)


def tour(home, language, game):
    """Gives a name and the finger at each screen. The first game's tour has those of no game."""
    if game == "eldritch-horror":
        yield from _eldritch_horror(home, language)
        yield from tour_dice.tour(home / "dice", language)
    else:
        yield from tour_family.tour(home, language, game)
    camera = StagedCamera()
    evening, draws = demo_evening(home / "demo", camera, find_game(game))
    evening.set("language", language)
    with Finger(home, evening=evening, guide=DemoGuide(camera, draws)) as finger:
        finger.wait_until(lambda: evening.scanner.frame is not None)
        yield "demo", finger


def _eldritch_horror(home, language):
    with Finger(home, seed=5) as finger:
        if language == "fr":
            finger.tap("Menu", "Français")
        for stage in (_setup, _mythos, _reports, _dice, _fixes, _menu, _ending):
            for name in stage(finger):
                yield name, finger


def arrange(finger, *acts):
    for given in acts:
        finger.shell.sends(given)()
        assert not finger.shell.notice.text


def _setup(finger):
    finger.tap("Shub-Niggurath", "Staged")
    yield "new-game"
    finger.tap("Options")
    yield "new-game-options"
    finger.tap("Start")
    yield "checklist"
    finger.tap("The table is ready")
    yield "recipe"
    finger.tap("The deck is ready")
    yield "setup-draw"
    finger.tap("Pick it")
    yield "pick-monster"
    finger.tap("Star Spawn", "Pick it")
    yield "pick-mystery"
    finger.tap("Rituals in the Wild")
    yield "first-round"


def _mythos(finger):
    finger.tap("Pick it", "Yellow")
    yield "pick-mythos"
    finger.tap("Blue", "Effects")
    yield "pick-mythos-effects"
    finger.tap("Effects", "Not listed…")
    yield "pick-unexpected"
    finger.tap("Back", "Blue", "Growing Madness")
    yield "rumor"
    for monster in ("elder-thing", "colour-out-of-space"):
        arrange(finger, act("put-monster", monster=monster, space="antarctica"))
    finger.show(on_table([draw_card(*FRENCH_CARD, SERIF)], 1))
    finger.wait_until(lambda: finger.buttons("Ignore it"))
    yield "guesses"
    finger.tap("See them all", "Not listed…", "Green", "Blood Flows")
    while finger.buttons("Draw for me"):
        finger.tap("Draw for me")
    yield "blood-flows"
    finger.tap("Choose")
    yield "choose"
    finger.touch(*finger.buttons()[0].center)
    arrange(
        finger,
        act("put-monster", monster="hound-of-tindalos", space="rome"),
        act("put-monster", monster="zombie-horde", space="london"),
        act("put-gate", gate="istanbul"),
        act("put-gate", gate="rome"),
    )
    finger.tap("Pick it", "Silver Twilight Aid")
    while not finger.session.question.key.startswith("move:hound"):
        finger.touch(*finger.buttons()[-1].center)
    yield "where-it-ends"
    finger.tap("Choose")
    yield "spaces"
    finger.tap("Tokyo")
    yield "roll"
    finger.tap("1", "Draw for me")
    yield "how-many"
    finger.tap("1")
    yield "reckoning"


def _reports(finger):
    for topic in ("Gates", "Monsters", "Clues", "Mystery", "Rumors", "Doom", "Fallen"):
        finger.tap(topic)
        yield f"report-{topic.lower()}"
        finger.tap("Close")
    finger.tap("Rumors", "Details")
    yield "card-in-play"
    finger.tap("Back", "Close")
    finger.tap_place("rome")
    yield "place"
    finger.tap("Close", "Doom", "Doom advances by 1", "Undo")
    yield "redo"


def _dice(finger):
    def at_rest():
        return not any(die.tumble for die in finger.widgets(Die)) and all(
            widget.opacity == 1 for widget in finger.shell.children
        )

    finger.tap("Dice", "Roll for me")
    yield "tray-empty"
    finger.tap("5")
    finger.wait_until(at_rest)
    yield "tray"
    finger.tap("More", "40", "Blessed")
    finger.wait_until(at_rest)
    yield "tray-full"
    finger.tap("Type it in", "2", "6")
    yield "tray-typing"
    finger.tap("That is the roll", "Close")


def _fixes(finger):
    arrange(finger, act("put-monster", monster="hound-of-tindalos", space="sydney"))
    finger.tap("Fix table")
    yield "fix"
    for number in range(10):
        finger.touch(*finger.buttons()[number].center)
        yield f"fix-{number}"
        finger.tap("Back")
    finger.tap("Check table")
    for number in range(8):
        yield f"check-{number}"
        finger.tap("That's right")


def _menu(finger):
    finger.tap("Menu")
    yield "menu"
    for screen in ("History", "Saved games", "Lights", "Camera", "Taught cards", "New game"):
        finger.tap(screen)
        yield screen.lower().replace(" ", "-") + "-from-menu"
        finger.tap("Back")
    finger.tap("Close")


def _ending(finger):
    arrange(finger, act("set-doom", to=0))
    yield "consequence"
    finger.tap("Yes")
    yield "awakening"
    arrange(finger, act("set-counter", counter="eliminated", to=3))
    finger.tap("Fallen", "Investigator defeated")
    yield "defeat"
    finger.tap("Fix table")
    yield "fix-after-the-end"


def faults(screen, finger, size):
    buttons = finger.buttons()
    for button in buttons:
        if min(button.size) < 48 * scale() - 1:
            yield f"{screen}: {button.label} is {button.size}"
        if button.x < 0 or button.y < 0 or button.right > size[0] or button.top > size[1]:
            yield f"{screen}: {button.label} is off the screen"
    for one, other in itertools.combinations(buttons, 2):
        if Box(*one.pos, *one.size).inset(1).overlaps(Box(*other.pos, *other.size)):
            yield f"{screen}: {one.label} overlaps {other.label}"
    # Undo and redo quote a line of any length, so theirs alone may end in an ellipsis.
    quotes = {button.detail for button in finger.buttons("Undo") + finger.buttons("Redo")}
    for words in finger.widgets(Words):
        quoted = words.quotes or (words.text in quotes and isinstance(words.parent, PushButton))
        if words.clipped and not quoted:
            yield f"{screen}: {words.text!r} is cut short"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--game", "games", multiple=True, default=[*all_games()], type=click.Choice(all_games())
)
@click.option("--width", "widths", multiple=True, default=[*WIDTHS], type=click.Choice(WIDTHS))
@click.option(
    "--language", "tongues", multiple=True, default=[*LANGUAGES], type=click.Choice(LANGUAGES)
)
def main(folder, games, widths, tongues):
    folder.mkdir(parents=True, exist_ok=True)
    for game, width, language in itertools.product(games, widths, tongues):
        resize(size := WIDTHS[width])
        with (
            tempfile.TemporaryDirectory() as home,
            closing(tour(Path(home), language, game)) as walk,
        ):
            for number, (name, finger) in enumerate(walk):
                screen = f"{game}-{width}-{language}-{number:02}-{name}"
                finger.photograph().save(folder / f"{screen}.png")
                for fault in faults(screen, finger, size):
                    click.echo(fault)


if __name__ == "__main__":
    main()
