"""What each Relic does. At upkeep only, one that acts on pawns or hands is an instruction."""

from collections.abc import Callable
from functools import partial

from companion.engine.lines import detail, instruction
from companion.engine.procedures import Procedure, choose
from companion.engine.questions import Option
from companion.games.cthulhu.components import Relic, RelicEffect
from companion.games.cthulhu.rules.cultists import remove_cultists
from companion.games.cthulhu.rules.movement import enter
from companion.games.cthulhu.rules.player_cards import foresee
from companion.games.cthulhu.rules.sanity import regain_sanity
from companion.games.cthulhu.rules.shoggoths import SHOGGOTH, remove_shoggoth
from companion.games.cthulhu.rules.whereabouts import lose_sight
from companion.games.cthulhu.state import Investigator
from companion.games.cthulhu.table import Table, icon_of
from companion.games.cthulhu.wording import cultists, old_one_effect, relic_effect
from companion.text import Text, _, all_of, labelled

LASTING: tuple[RelicEffect, ...] = ("skip-summoning", "cheaper-seal", "no-sanity-rolls")
ON_PAWNS_OR_HANDS: tuple[RelicEffect, ...] = (
    "more-actions",
    "recover-clue",
    "go-anywhere",
    "swap-clues",
)


def why_useless(table: Table, player: Investigator, relic: Relic) -> Text | None:
    state = table.state
    match relic.effect:
        case "banish" if not (state.cultists.on_map or state.shoggoths.on_map):
            return _("The board has no cultist and no Shoggoth")
        case "more-actions" if state.phase != "actions":
            return _("The actions of this turn are over")
        case "reorder-player-cards" if state.player_deck.left < 2:
            return _("The Player deck has nothing to reorder")
        case "ward-town" if not state.sealed:
            return _("No gate is sealed yet")
        case "cancel-old-one" if not table.permanent:
            return _("No permanent Old One is awake")
        case "restore-sanity" if not _shaken(table):
            return _("Nobody has lost any sanity")
        case "recover-clue" if table.whole_game and not table.clues(state.player_deck.discards):
            return _("No Clue has been discarded")
        case "swap-clues" if table.whole_game and not _swaps(table, player):
            return _("There are no two different Clues to swap")
    return None


def apply(table: Table, player: Investigator, relic: Relic) -> Procedure[None]:
    if table.whole_game or relic.effect not in ON_PAWNS_OR_HANDS:
        yield from EFFECTS[relic.effect](table, player, relic)
        return
    yield instruction(relic_effect(relic))
    if relic.effect == "go-anywhere":
        lose_sight(table, table.active)


def _banish(table: Table, _player: Investigator, relic: Relic) -> Procedure[None]:
    state = table.state

    def targets(removed: int) -> list[Option]:
        crowds = [
            Option(location, table.place(location), cultists(n), location, icon="cultist")
            for location, n in state.cultists.places.items()
        ]
        if removed:
            return [*crowds, Option("done", _("No more"))]
        return crowds + [
            Option(
                f"shoggoth:{location}", table.place(location), SHOGGOTH, location, icon="shoggoth"
            )
            for location in state.shoggoths.places
        ]

    for removed in range(relic.amount):
        more = _("Remove another cultist? Up to {n} more", n=relic.amount - removed)
        prompt = more if removed else relic_effect(relic)
        target = yield from choose("banish", prompt, partial(targets, removed))
        if target is None or target == "done":
            return
        if target.startswith("shoggoth:"):
            yield from remove_shoggoth(table, target.removeprefix("shoggoth:"))
            return
        yield from remove_cultists(table, target)


def _more_actions(table: Table, _player: Investigator, relic: Relic) -> Procedure[None]:
    table.turn.actions += relic.amount
    yield detail(labelled(table.who(table.active), relic_effect(relic)))


def _lasts(table: Table, player: Investigator, relic: Relic) -> Procedure[None]:
    put_in_force(table, player, relic)
    if relic.effect == "no-sanity-rolls":
        yield detail(_("No sanity rolls until turn {n} ends", n=table.state.spared_until))
    else:
        yield detail(relic_effect(relic))


def put_in_force(table: Table, player: Investigator, relic: Relic) -> None:
    table.state.lasting.append(relic.effect)
    if relic.effect == "no-sanity-rolls":
        order = table.in_turn_order
        table.state.spared_until = table.turn.number + (order.index(player) or len(order))


def _reorder_player_cards(table: Table, _player: Investigator, relic: Relic) -> Procedure[None]:
    deck = table.state.player_deck
    if not table.whole_game or table.source("player_cards") != "companion":
        deck.mix_top(relic.amount + (table.state.phase == "draw"))  # one may be uncounted yet
        yield instruction(relic_effect(relic))
        return
    while len(deck.foreseen) < relic.amount and deck.size:
        yield from foresee(table, relic_effect(relic))

    def unplaced(placed: int) -> list[Option]:
        return [table.card_option(card) for card in dict.fromkeys(deck.foreseen[placed:])]

    yield detail(labelled(_("Seen"), all_of(map(table.card_name, deck.foreseen))))
    for placed in range(len(deck.foreseen)):
        prompt = _("Which is card {n} from the top?", n=placed + 1)
        if card := (yield from choose("reorder", prompt, partial(unplaced, placed))):
            deck.foreseen.insert(placed, deck.foreseen.pop(deck.foreseen.index(card, placed)))
    yield detail(labelled(_("From the top"), all_of(map(table.card_name, deck.foreseen))))


def _ward_town(table: Table, _player: Investigator, _relic: Relic) -> Procedure[None]:
    def sealed() -> list[Option]:
        towns = map(table.content.towns.__getitem__, table.state.sealed)
        return [Option(t.id, t.name, None, t.gate, t.colour, icon_of(t)) for t in towns]

    if choice := (yield from choose("elder-sign", _("Which town's seal is flipped?"), sealed)):
        table.state.elder_sign, town = choice, table.content.towns[choice]
        text = _("flip the seal. No cultist or Shoggoth appears there any more")
        yield detail(labelled(town.name, text), town.gate)


def _recover_clue(table: Table, _player: Investigator, _relic: Relic) -> Procedure[None]:
    active, discards = table.active, table.state.player_deck.discards
    clue = yield from choose(
        "hourglass",
        labelled(table.who(active), _("take which Clue?")),
        lambda: map(table.card_option, table.clues(discards)),
    )
    if clue:
        discards.remove(clue)
        active.hand.append(clue)
        text = _("take {card} from the discard pile", card=table.card_name(clue))
        yield detail(labelled(table.who(active), text))


def _cancel_old_one(table: Table, _player: Investigator, _relic: Relic) -> Procedure[None]:
    state = table.state

    def reigning() -> list[Option]:
        players = state.setup.players
        return [Option(one.id, one.name, old_one_effect(one, players)) for one in table.permanent]

    if choice := (yield from choose("seal-of-leng", _("Which Old One is cancelled?"), reigning)):
        in_game = table.cultists_in_game
        state.cancelled.append(choice)
        yield detail(_("{name} has no effect any more", name=table.content.old_ones[choice].name))
        if returned := table.cultists_in_game - in_game:
            state.cultists.supply += returned
            yield detail(_("Return {pieces} to the supply", pieces=cultists(returned)))


def _go_anywhere(table: Table, _player: Investigator, _relic: Relic) -> Procedure[None]:
    active, who = table.active, table.who(table.active)
    goal = yield from choose(
        "silver-key",
        labelled(who, _("move where?")),
        lambda: table.location_options(to for to in table.content.locations if to != active.place),
    )
    if goal:
        text = labelled(who, _("move to the {place}", place=table.place(goal)))
        yield detail(text, goal, arrows=[(active.place, goal)])
        yield from enter(table, active, goal)


def _shaken(table: Table) -> list[Investigator]:
    return [one for one in table.in_turn_order if one.sanity < table.content.sanity]


def _restore_sanity(table: Table, _player: Investigator, _relic: Relic) -> Procedure[None]:
    def options() -> list[Option]:
        each = [Option(one.role, table.who(one), _("all of it")) for one in _shaken(table)]
        return [Option("everyone", _("Everyone"), _("1 each")), *each] if each[1:] else each

    choice = yield from choose("song-of-kadath", _("Who regains sanity?"), options)
    if choice == "everyone":
        for one in _shaken(table):
            yield from regain_sanity(table, one, 1)
    elif choice:
        yield from regain_sanity(table, table.investigator(choice), table.content.sanity)


def _swaps(table: Table, player: Investigator) -> list[tuple[str, Investigator, str]]:
    return [
        (given, other, taken)
        for given in table.clues(player.hand)
        for other in table.in_turn_order
        if other is not player
        for taken in table.clues(other.hand)
        if taken != given
    ]


def _swap_clues(table: Table, player: Investigator, _relic: Relic) -> Procedure[None]:
    who = table.who(player)
    mine = yield from choose(
        "mirror-give",
        labelled(who, _("give which Clue?")),
        lambda: map(table.card_option, table.clues(swap[0] for swap in _swaps(table, player))),
    )

    def theirs() -> list[Option]:
        return [
            table.held_option(o, clue) for given, o, clue in _swaps(table, player) if given == mine
        ]

    choice = yield from choose("mirror-take", labelled(who, _("take which Clue?")), theirs)
    if mine and choice:
        other, clue = table.held(choice)
        for giver, card, taker in ((player, mine, other), (other, clue, player)):
            giver.give(card, taker.hand)
            text = _("give {card} to {who}", card=table.card_name(card), who=table.who(taker))
            yield detail(labelled(table.who(giver), text))


EFFECTS: dict[RelicEffect, Callable[[Table, Investigator, Relic], Procedure[None]]] = {
    "banish": _banish,
    "more-actions": _more_actions,
    "reorder-player-cards": _reorder_player_cards,
    "ward-town": _ward_town,
    "recover-clue": _recover_clue,
    "cancel-old-one": _cancel_old_one,
    "go-anywhere": _go_anywhere,
    "restore-sanity": _restore_sanity,
    "swap-clues": _swap_clues,
    **dict.fromkeys(LASTING, _lasts),
}
