"""A game as TOML: written by a person, or exported with its whole history."""

import base64
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

import tomli_w
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    Json,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from companion.engine.campaigns import AnyCampaign
from companion.engine.game import AnyGame
from companion.engine.inputs import Act, Answer, Argument, Correction, Input
from companion.engine.lines import Line
from companion.engine.log import Entry, Log, MemoryLog
from companion.engine.session import Session, log_from
from companion.engine.setup import Written, completed
from companion.engine.snapshots import (
    as_damage,
    bundled,
    pack,
    refuse_newer_file,
    state_from,
    unbundled,
    unpack,
)
from companion.engine.state import Plain
from companion.errors import CompanionError, IllegalInput, UnreadableFile, as_rule_fault
from companion.files import mistakes, read_toml
from companion.frozen import frozen
from companion.text import Text, _, english, labelled

FORMAT = 1
MOST_APART = 2 * 2**20  # bytes of snapshots; more could take an export past what can be read
MOST_INPUTS = 30_000

# Gives a game by its id, bound to this content or else to the shipped one.
FindGame = Callable[[str, dict[str, Any] | None], AnyGame]

TOLD: TypeAdapter[tuple[Text, tuple[Line, ...]]] = TypeAdapter(tuple[Text, tuple[Line, ...]])


@frozen
class Record:
    game: AnyGame
    setup: dict[str, str]
    seed: int
    log: Log
    carried: Plain | None = None  # what it began with, as a game of a campaign


def new_record(
    game: AnyGame,
    chosen: Mapping[str, Written],
    seed: int,
    known: Mapping[str, str] | None = None,
    carried: Plain | None = None,
) -> Record:
    """A game about to begin, with the facts that are `known`, alone or in a campaign."""
    with as_rule_fault():
        if carried is None:
            setup = completed(game.settings(), chosen)
            state = game.new_state(setup, seed)
        else:
            campaign = campaign_of(game)
            setup = completed(campaign.game_settings(carried), chosen)
            state = campaign.new_state(carried.model_copy(deep=True), setup, seed)
    return Record(game, setup, seed, log_from(state, known), carried)


def campaign_of(game: AnyGame) -> AnyCampaign:
    if (campaign := game.campaign()) is None:
        raise IllegalInput(_("{game} has no campaign", game=game.name))
    return campaign


def carried_from(game: AnyGame, data: Any) -> Plain:
    try:
        carried: Plain = campaign_of(game).carried_type.model_validate(data)
    except ValidationError as error:
        raise UnreadableFile(labelled("carried", mistakes(error))) from error
    return carried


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
        case Answer():
            asked = {"question": given.key} if given.key else {}
            answer = {"chance": True} if given.option is None else {"answer": given.option}
            return {**asked, **answer}


def told_by(entry: Entry) -> str:
    """As JSON, which `TOLD` reads."""
    return TOLD.dump_json((entry.label, entry.lines), exclude_defaults=True).decode()


class _History(BaseModel):
    """What an export adds, so that importing it recomputes nothing."""

    model_config = ConfigDict(extra="forbid", val_json_bytes="base64", defer_build=True)

    position: Annotated[int, Field(ge=0)]
    content: bytes
    origin: bytes
    told: bytes
    snapshots: dict[int, bytes]
    bundle: bytes | None = None  # the snapshots of a long game, compressed together


class _Written(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    format: int = FORMAT
    game: str
    seed: Annotated[int, Field(ge=-(2**63), lt=2**63)] = 0
    setup: dict[str, str | int | bool | list[str]] = {}
    facts: dict[str, str | int] = {}
    carried: dict[str, Any] | Json[dict[str, Any]] | None = None  # TOML has no null; JSON has
    input: list[WrittenInput] = []
    history: _History | None = None


def read_record(path: Path, find_game: FindGame, *, replay: bool = False) -> Record:
    """With `replay`, even an export is played again from its inputs, up to its undo position."""
    data = read_toml(path)
    refuse_newer_file(data, FORMAT)
    if isinstance(listed := data.get("input"), list) and len(listed) > MOST_INPUTS:
        raise UnreadableFile(_("it has more than {limit} inputs", limit=MOST_INPUTS))
    try:
        file = _Written.model_validate(data)
        if not file.history:
            return _under_some_edition(file, find_game)
        with as_damage():
            game = find_game(file.game, unpack(file.history.content)).checked()
        return _record_of(file, game, replay=replay)
    except ValidationError as error:
        raise UnreadableFile(mistakes(error)) from error


def _under_some_edition(file: _Written, find_game: FindGame) -> Record:
    """Fuller content asks other questions, so an older record may fit only what it was made for."""
    game = find_game(file.game, None)
    try:
        return _record_of(file, game, replay=True)
    except UnreadableFile:
        for edition in sorted(game.editions.iterdir() if game.editions else (), reverse=True):
            with suppress(CompanionError):
                earlier = find_game(game.id, unpack(edition.read_bytes()))
                return _record_of(file, earlier, replay=True)
        raise


def _record_of(file: _Written, game: AnyGame, *, replay: bool) -> Record:
    history, inputs = file.history, [given.read() for given in file.input]
    carried = None if file.carried is None else carried_from(game, file.carried)
    known = {key: str(value) for key, value in file.facts.items()}
    record = new_record(game, file.setup, file.seed, known, carried)
    if history and not replay:
        return replace(record, log=_restored(game, inputs, history))
    session = Session(game, record.log)
    for number, given in enumerate(inputs[: history.position if history else None], 1):
        try:
            session.submit(given, session.token)
        except CompanionError as error:
            text = _("input {number}: {cause}", number=number, cause=error.text)
            raise UnreadableFile(text) from error
    return record


def _restored(game: AnyGame, inputs: list[Input], history: _History) -> MemoryLog:
    told = unpack(history.told)
    if not isinstance(told, list) or not history.position <= len(told) == len(inputs):
        raise UnreadableFile(_("its inputs and its history differ; remove [history] to replay it"))
    bundle = unbundled(history.bundle, len(inputs)) if history.bundle else {}
    snapshots = history.snapshots | bundle
    with as_damage():
        for snapshot in (history.origin, *snapshots.values()):
            game.view(state_from(game, snapshot))
    entries = [
        Entry(given, *TOLD.validate_python(its), snapshots.get(number))
        for number, (given, its) in enumerate(zip(inputs, told, strict=True), 1)
    ]
    return MemoryLog(history.origin, entries, history.position)


def write_record(record: Record) -> str:
    return "\n".join(_tables(record))


def _tables(record: Record) -> Iterator[str]:
    log = record.log
    entries = [log.entry(number) for number in range(1, len(log) + 1)]
    head = {"format": FORMAT, "game": record.game.id, "seed": record.seed, "setup": record.setup}
    if record.carried is not None:
        head["carried"] = record.carried.model_dump_json(exclude_defaults=True)
    if known := unpack(log.origin).get("facts"):
        head["facts"] = known
    yield tomli_w.dumps(head)
    for entry in entries:
        remark = " ".join(english(entry.label).split())
        yield f"[[input]]  # {remark}\n{tomli_w.dumps(written(entry.input))}"
    told = [json.loads(told_by(entry)) for entry in entries]
    snapshots = {n: entry.snapshot for n, entry in enumerate(entries, 1) if entry.snapshot}
    history: dict[str, Any] = {
        "position": log.position,
        "content": _ascii(pack(record.game.content)),
        "origin": _ascii(log.origin),
        "told": _ascii(pack(told)),
    }
    if sum(map(len, snapshots.values())) > MOST_APART:
        history["bundle"], snapshots = _ascii(bundled(snapshots)), {}
    history["snapshots"] = {str(number): _ascii(packed) for number, packed in snapshots.items()}
    yield tomli_w.dumps({"history": history})


def _ascii(packed: bytes) -> str:
    return base64.urlsafe_b64encode(packed).decode()
