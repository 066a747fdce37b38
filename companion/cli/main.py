"""The `companion` command. Each command imports only what it needs, to start quickly."""

import gc
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from companion.arrays import import_without_numpy
from companion.cli.output import complain
from companion.errors import CompanionError

if TYPE_CHECKING:
    from companion.engine.game import Depth

MOST_DICE = 12  # as the reader's, whose module would load NumPy for every command

# Not checked by click, which would stop at the first bad file and answer in its own way.
FILE = click.Path(path_type=Path, readable=False)

as_json = click.option("--json", "as_json", is_flag=True, help="One line of JSON a result.")
pictures = click.argument(
    "pictures", metavar="PICTURE...", nargs=-1, required=True, type=click.Path(readable=False)
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly, as for `| head`
        except (CompanionError, OSError) as error:
            complain(str(error))
            ctx.exit(1)


@click.group(cls=_Commands, invoke_without_command=True)
@click.option("--camera", metavar="SOURCE", help='A device, "pi", a video or a folder of pictures.')
@click.version_option(package_name="tabletop-companion")
@click.pass_context
def main(context: click.Context, camera: str | None) -> None:
    """A companion for the board game on your table. With no command, resumes the last game."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more would spin on the screen's cores
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # it would search every package
    if context.invoked_subcommand is None:
        gc.disable()  # until the first screen is up: loading makes much, and no garbage
        context.call_on_close(gc.enable)
        import_without_numpy("sqlite_utils")
        from companion.cli.app import run_app

        run_app(camera)


@main.command()
@click.option("--game", metavar="G", help="Default: eldritch-horror.")
def demo(game: str | None) -> None:
    """Play a guided round with no hardware. Nothing is saved."""
    from companion.cli.app import run_demo

    run_demo(game)


@main.command("scan-card")
@pictures
@click.option("--game", metavar="G", help="The game whose cards these are.")
@click.option("--deck", metavar="D", help="One of its decks or, with no game, one of your own.")
@as_json
def scan_card(pictures: tuple[str, ...], game: str | None, deck: str | None, as_json: bool) -> None:
    """Find and name every card in each picture, in reading order."""
    from companion.cli.cards import scan

    scan(pictures, game, deck, as_json=as_json)


@main.command("teach-card")
@pictures
@click.option("--game", metavar="G", help="The game whose card this is.")
@click.option("--deck", metavar="D", required=True, help="One of its decks, or one of your own.")
@click.option("--card", metavar="NAME", required=True, help="The card that each picture shows.")
@as_json
def teach_card(
    pictures: tuple[str, ...], game: str | None, deck: str, card: str, as_json: bool
) -> None:
    """Remember a card by its picture."""
    from companion.cli.cards import teach

    teach(pictures, game, deck, card, as_json=as_json)


@main.command("forget-card")
@click.option("--game", metavar="G", help="The game whose card this is.")
@click.option("--deck", metavar="D", required=True, help="One of its decks, or one of your own.")
@click.option("--card", metavar="NAME", required=True)
def forget_card(game: str | None, deck: str, card: str) -> None:
    """Forget the pictures and the title that a card was taught."""
    from companion.cli.cards import forget

    forget(game, deck, card)


@main.command("read-dice")
@pictures
@click.option("--die", metavar="NAME", default="d6", help="The kind of die. Default: pipped dice.")
@click.option(
    "--count", metavar="N", type=click.IntRange(1, MOST_DICE), help="How many dice were rolled."
)
@as_json
def read_dice(pictures: tuple[str, ...], die: str, count: int | None, as_json: bool) -> None:
    """Read the roll in each picture."""
    from companion.cli.dice import read

    read(pictures, die, count, as_json=as_json)


@main.command("teach-die")
@pictures
@click.option("--die", metavar="NAME", required=True, help="A known die, or a new one's name.")
@click.option("--face", metavar="FACE", required=True, help="The face that each picture shows.")
@as_json
def teach_die(pictures: tuple[str, ...], die: str, face: str, as_json: bool) -> None:
    """Learn a face from pictures of one die."""
    from companion.cli.dice import teach

    teach(pictures, die, face, as_json=as_json)


@main.command("forget-die")
@click.option("--die", metavar="NAME", required=True)
@click.option("--face", metavar="FACE", help="Only this face.")
def forget_die(die: str, face: str | None) -> None:
    """Forget what a die was taught. A die of your own is deleted."""
    from companion.cli.dice import forget

    forget(die, face)


@main.command()
@click.argument("record", type=click.Path(readable=False))
@as_json
def play(record: str, as_json: bool) -> None:
    """Run a game record, and print its steps and the final state."""
    from companion.cli import games

    games.play(record, as_json=as_json)


@main.command()
@click.option("--game", metavar="G", required=True)
@click.option("--games", "count", metavar="N", type=click.IntRange(min=1), default=100)
@click.option("--seed", metavar="S", type=int, default=0)
@click.option("--depth", type=click.Choice(["upkeep", "whole"]), default="upkeep")
@click.option(
    "--set", "fixed", metavar="KEY=VALUE", multiple=True, help="A setting, the same in every game."
)
@as_json
def simulate(
    game: str, count: int, seed: int, depth: "Depth", fixed: tuple[str, ...], as_json: bool
) -> None:
    """Play random games to their end, checking that no piece appears or vanishes."""
    from companion.cli import games

    games.simulate(game, count, seed, depth, fixed, as_json=as_json)


@main.command()
@click.argument("record", type=FILE, required=False)
@click.option(
    "--id",
    "game_id",
    metavar="N",
    type=click.IntRange(1, 2**62),
    help="A saved game's number. Default: the last one played.",
)
@click.option("--campaign", metavar="NAME", help="A whole campaign instead, by name or number.")
@as_json
def export(record: Path | None, game_id: int | None, campaign: str | None, as_json: bool) -> None:
    """Write a saved game as a record, to RECORD or to standard output."""
    from companion.cli import keeping

    if campaign is None:
        keeping.export(record, game_id, as_json=as_json)
    elif record is None or game_id is not None:
        raise click.UsageError("--campaign needs a file to write, and no --id.")
    else:
        keeping.export_campaign(record, campaign, as_json=as_json)


@main.command("export-csv")
@click.argument("file", type=FILE, required=False)
@click.option(
    "--id",
    "game_id",
    metavar="N",
    type=click.IntRange(1, 2**62),
    help="A saved game's number, for a row a round. Default: a row for each game.",
)
@as_json
def export_csv(file: Path | None, game_id: int | None, as_json: bool) -> None:
    """Write the results of the saved games as CSV, to FILE or to standard output."""
    from companion.cli import tables

    tables.export(file, game_id, as_json=as_json)


@main.command("import")
@click.argument(
    "records", metavar="RECORD...", nargs=-1, required=True, type=click.Path(readable=False)
)
@as_json
def import_(records: tuple[str, ...], as_json: bool) -> None:
    """Add records to the saved games, and exported campaigns to the campaigns."""
    from companion.cli import keeping

    keeping.import_files(records, as_json=as_json)


@main.command()
@click.argument("file", type=FILE, required=False)
@as_json
def backup(file: Path | None, as_json: bool) -> None:
    """Write every game, campaign, lesson, setting and content pack to one new file."""
    from companion.cli import keeping

    keeping.backup(file, as_json=as_json)


@main.command()
@click.argument("file", type=click.Path(readable=False))
@as_json
def restore(file: str, as_json: bool) -> None:
    """Put a backup in place of what is in the data folder, which is itself backed up first."""
    from companion.cli import keeping

    keeping.restore(file, as_json=as_json)


@main.command("check-pack")
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False)
)
@as_json
def check_pack(files: tuple[str, ...], as_json: bool) -> None:
    """Name each mistake in a content pack, with its line, its key and what to do."""
    from companion.cli import packs

    packs.check(files, as_json=as_json)


@main.command()
@as_json
@click.pass_context
def doctor(context: click.Context, as_json: bool) -> None:
    """Check the display, touch, camera, SPI, serial and disk, and say how to mend each."""
    from companion.cli import doctor

    doctor.examine(context.find_root().params["camera"], as_json=as_json)
