"""The state as `companion play --json` gives it. Keys may be added, but never changed."""

from typing import Any

from companion.games.cthulhu.table import Table


def summary(table: Table) -> dict[str, Any]:
    state, deck, whole = table.state, table.state.player_deck, table.whole_game
    return {
        "depth": state.setup.depth,
        "players": state.setup.players,
        "difficulty": state.setup.difficulty,
        "turn": state.turn.number,
        "phase": state.phase,
        "active": None if state.phase == "setup" else table.active.role,
        "actions_left": state.turn.actions if whole else None,
        "investigators": [
            {
                "investigator": one.role,
                "sanity": one.sanity,
                "location": None if one.may_be_at else one.place,
                "hand": sorted(one.hand) if whole else None,
            }
            for one in state.investigators
        ],
        "cultists": dict(sorted(state.cultists.places.items())),
        "cultists_left": state.cultists.supply,
        "shoggoths": dict(sorted(state.shoggoths.places.items())),
        "shoggoths_left": state.shoggoths.supply,
        "sealed": sorted(state.sealed),
        "elder_sign": state.elder_sign,
        "old_ones": list(state.old_ones),
        "old_ones_cancelled": list(state.cancelled),
        "summoning_rate": table.summoning_rate,
        "summoning_discards": list(state.summoning_deck.discards),
        "player_cards_left": table.player_cards_left,
        "player_discards": list(deck.discards) if whole else None,
        "evil_stirs_left": deck.evil_stirs_left,
        "relics_left": deck.relic_deck,
        "relics_played": list(state.played),
        "relics_in_force": [table.content.relic_that(effect).id for effect in state.lasting],
    }
