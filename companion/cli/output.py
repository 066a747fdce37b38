"""Results go to standard output, and complaints to standard error."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from companion.errors import CompanionError
from companion.frozen import frozen


@frozen
class Result:
    data: dict[str, Any]
    words: str

    def show(self, *, as_json: bool) -> None:
        click.echo(json.dumps(self.data) if as_json else self.words)


def complain(message: str) -> None:
    click.echo(" ".join(message.splitlines()), err=True)


def for_each_file(files: Iterable[str], work: Callable[[Path], Result], *, as_json: bool) -> None:
    """A file that fails is reported, the others are still done, and the exit status is 1."""
    failed = False
    for file in files:
        try:
            result = work(Path(file))
        except CompanionError as error:
            failed = True
            if as_json:
                click.echo(json.dumps({"file": file, "error": str(error)}))
            else:
                complain(f"{file}: {error}")
        else:
            Result({"file": file, **result.data}, result.words).show(as_json=as_json)
    if failed:
        raise click.exceptions.Exit(1)
