"""The app and the demo: the only commands that load Kivy."""

import tempfile
from contextlib import closing
from pathlib import Path

from companion.devices.camera import StagedCamera, open_camera
from companion.engine.game import AnyGame, Demo
from companion.engine.inputs import Answer
from companion.engine.questions import Chance
from companion.games import all_games, find_game
from companion.store.database import open_database
from companion.ui.evening import Evening
from companion.ui.scanner import Scanner
from companion.ui.window import prepare_window


def run_app(source: str | None) -> None:
    camera = open_camera(source)
    prepare_window()
    with closing(Evening(open_database(), Scanner(camera))) as evening:
        from companion.ui.app import CompanionApp

        CompanionApp(evening).run()


def run_demo() -> None:
    prepare_window()
    camera = StagedCamera()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(demo_evening(Path(folder), camera)) as evening,
    ):
        from companion.ui.app import CompanionApp
        from companion.ui.demo import DemoGuide

        CompanionApp(evening, DemoGuide(camera, _demo()[1].draws)).run()


def _demo() -> tuple[AnyGame, Demo]:
    return next((find_game(game.id), game.demo) for game in all_games().values() if game.demo)


def demo_evening(folder: Path, camera: StagedCamera) -> Evening:
    """A game already set up, at the start of its first upkeep."""
    game, demo = _demo()
    evening = Evening(open_database(folder), Scanner(camera), lambda: demo.seed)
    evening.set("strip_on_screen", True)
    evening.start(game, demo.setup)
    session = evening.session
    assert session
    while (question := session.question) and not (session.resting and session.log.position):
        session.submit(
            Answer(None if isinstance(question, Chance) else question.options[0].id), session.token
        )
    return evening
