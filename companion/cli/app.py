"""The app and the demo: the only commands that load Kivy."""

import tempfile
from contextlib import closing
from pathlib import Path

from companion.cache import this_program
from companion.devices.camera import StagedCamera, open_camera
from companion.engine.game import AnyGame
from companion.engine.inputs import Answer
from companion.engine.questions import Chance
from companion.games import all_games, find_game
from companion.store.custody import Custodian, sole_use
from companion.store.database import open_database
from companion.ui.evening import Evening
from companion.ui.scanner import Scanner
from companion.ui.window import open_window


def run_app(source: str | None) -> None:
    this_program()  # as it is loaded, whatever is edited while it runs
    with sole_use() as db, Custodian(db):  # first, so a second copy touches no device
        camera = open_camera(source)
        open_window()
        with closing(Evening(db, Scanner(camera, held=True))) as evening:
            from companion.ui.app import CompanionApp

            CompanionApp(evening).run()


def run_demo(name: str | None) -> None:
    game = find_game(name or next(iter(all_games())))
    open_window()
    camera = StagedCamera()
    with tempfile.TemporaryDirectory() as folder:
        evening, draws = demo_evening(Path(folder), camera, game)
        with closing(evening):
            from companion.ui.app import CompanionApp
            from companion.ui.demo import DemoGuide

            CompanionApp(evening, DemoGuide(camera, draws)).run()


def demo_evening(
    folder: Path, camera: StagedCamera, game: AnyGame
) -> tuple[Evening, tuple[str, ...]]:
    """A game already set up, at the start of its first upkeep, and the draws still to come."""
    demo, draws = game.demo, game.demo.draws
    evening = Evening(open_database(folder), Scanner(camera), lambda: demo.seed)
    evening.set("strip_on_screen", True)
    evening.start(game, demo.setup)
    session = evening.session
    assert session
    while (question := session.question) and not (session.resting and session.log.position):
        if draws and any(option.id == draws[0] for option in question.options):
            answer, draws = Answer(draws[0]), draws[1:]
        else:
            answer = Answer(None if isinstance(question, Chance) else question.options[0].id)
        session.submit(answer, session.token)
    return evening, draws
