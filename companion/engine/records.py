"""A game as TOML: written by a person, or exported with its whole history."""

import base64
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_validator

from companion.engine.game import AnyGame
from companion.engine.inputs import Act, Answer, Argument, Correction, Input
from companion.engine.lines import Line
from companion.engine.log import Entry, Log, MemoryLog
from companion.engine.session import Session, complete_setup, new_log
from companion.engine.snapshots import pack, refuse_newer, state_from, unpack
from companion.errors import CompanionError, UnreadableFile
from companion.files import mistakes, read_toml
from companion.text import Text, _, english

FORMAT = 1

# Gives a game by its id, bound to this content or else to the shipped one.
FindGame = Callable[[str, dict[str, Any] | None], AnyGame]

TOLD: TypeAdapter[tuple[Text, tuple[Line, ...]]] = TypeAdapter(tuple[Text, tuple[Line, ...]])


@dataclass(frozen=True)
class Record:
    game: AnyGame
    setup: dict[str, str]
    seed: int
    log: Log


class WrittenInput(BaseModel):
    """One `[[input]]`. Keys other than these are the arguments of `do`."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)
    __pydantic_extra__: dict[str, Argument] = Field(init=False)

    answer: str | bool | None = None
    chance: bool = False
    question: str | None = None
    correct: str | None = None
    do: str | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if [self.answer is not None, self.chance, self.do is not None].count(True) != 1:
            raise ValueError("give exactly one of answer, chance and do")
        if self.correct is not None and self.answer is None:
            raise ValueError("correct needs an answer")
        if self.do is None and self.__pydantic_extra__:
            raise ValueError(f"unknown key {next(iter(self.__pydantic_extra__))}")
        return self

    def read(self) -> Input:
        if self.do is not None:
            return Act(self.do, dict(self.__pydantic_extra__))
        answer = self.answer
        if isinstance(answer, bool):
            answer = "yes" if answer else "no"
        if self.correct is not None and answer is not None:
            return Correction(self.correct, answer)
        return Answer(answer, self.question)


def written(given: Input) -> dict[str, Any]:
    match given:
        case Act():
            return {"do": given.name, **given.arguments}
        case Correction():
            return {"correct": given.key, "answer": given.option}
        case Answer(option=None):
            return {"question": given.key, "chance": True}
        case Answer():
            return {"question": given.key, "answer": given.option}


class _History(BaseModel):
    """What an export adds, so that importing it recomputes nothing."""

    model_config = ConfigDict(extra="forbid", val_json_bytes="base64")

    position: Annotated[int, Field(ge=0)]
    content: bytes
    origin: bytes
    told: bytes
    snapshots: dict[int, bytes]


class _Written(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int = FORMAT
    game: str
    seed: Annotated[int, Field(ge=-(2**63), lt=2**63)] = 0
    setup: dict[str, str | int | bool] = {}
    input: list[WrittenInput] = []
    history: _History | None = None


def read_record(path: Path, find_game: FindGame, *, replay: bool = False) -> Record:
    """With `replay`, even an export is played again from its inputs, up to its undo position."""
    data = read_toml(path)
    if isinstance(version := data.get("format"), int):
        refuse_newer(version, FORMAT)
    try:
        file = _Written.model_validate(data)
        history, inputs = file.history, [given.read() for given in file.input]
        game = find_game(file.game, unpack(history.content) if history else None)
        setup = complete_setup(game, file.setup)
        if history and not replay:
            return Record(game, setup, file.seed, _restored(game, inputs, history))
    except ValidationError as error:
        raise UnreadableFile(mistakes(error)) from error
    session = Session(game, new_log(game, setup, file.seed))
    for number, given in enumerate(inputs[: history.position if history else None], 1):
        try:
            session.submit(given, session.token)
        except CompanionError as error:
            text = _("input {number}: {cause}", number=number, cause=error.text)
            raise UnreadableFile(text) from error
    return Record(game, setup, file.seed, session.log)


def _restored(game: AnyGame, inputs: list[Input], history: _History) -> MemoryLog:
    told = unpack(history.told)
    if not isinstance(told, list) or not history.position <= len(told) == len(inputs):
        raise UnreadableFile(_("its inputs and its history differ; remove [history] to replay it"))
    for snapshot in (history.origin, *history.snapshots.values()):
        try:
            game.view(state_from(game, snapshot))
        except LookupError as error:
            raise UnreadableFile(_("a snapshot is damaged: {cause}", cause=repr(error))) from error
    entries = [
        Entry(given, *TOLD.validate_python(its), history.snapshots.get(number))
        for number, (given, its) in enumerate(zip(inputs, told, strict=True), 1)
    ]
    return MemoryLog(history.origin, entries, history.position)


def write_record(record: Record) -> str:
    return "\n".join(_tables(record))


def _tables(record: Record) -> Iterator[str]:
    log = record.log
    entries = [log.entry(number) for number in range(1, len(log) + 1)]
    yield tomli_w.dumps(
        {"format": FORMAT, "game": record.game.id, "seed": record.seed, "setup": record.setup}
    )
    for entry in entries:
        remark = " ".join(english(entry.label).split())
        yield f"[[input]]  # {remark}\n{tomli_w.dumps(written(entry.input))}"
    told = [json.loads(TOLD.dump_json((entry.label, entry.lines))) for entry in entries]
    snapshots = {str(n): _ascii(e.snapshot) for n, e in enumerate(entries, 1) if e.snapshot}
    history = {
        "position": log.position,
        "content": _ascii(pack(record.game.content)),
        "origin": _ascii(log.origin),
        "told": _ascii(pack(told)),
        "snapshots": snapshots,
    }
    yield tomli_w.dumps({"history": history})


def _ascii(packed: bytes) -> str:
    return base64.urlsafe_b64encode(packed).decode()
