"""Whose turn it is, and what is left of it."""

from companion.engine.state import Plain
from companion.errors import IllegalInput
from companion.text import _, ngettext

ACTIONS_A_TURN = 4


class Turn(Plain):
    number: int = 1
    seat: int = 0  # of the active player, counted clockwise from 0
    actions: int = ACTIONS_A_TURN  # left
    used: list[str] = []  # the abilities that work once a turn, and have

    def afford(self, cost: int = 1) -> None:
        """Refuses what takes more actions than are left."""
        if cost <= self.actions:
            return
        if not self.actions:
            raise IllegalInput(_("No action is left this turn"))
        raise IllegalInput(
            ngettext(
                "That takes {cost} actions, and only {n} is left",
                "That takes {cost} actions, and only {n} are left",
                self.actions,
                cost=cost,
            )
        )

    def spend(self, cost: int = 1) -> None:
        self.afford(cost)
        self.actions -= cost

    def next_seat(self, seats: int) -> int:
        return (self.seat + 1) % seats

    def pass_left(self, seats: int, actions: int = ACTIONS_A_TURN) -> None:
        self.number += 1
        self.seat, self.actions, self.used = self.next_seat(seats), actions, []

    def order(self, seats: int) -> list[int]:
        """Every seat, clockwise from the active player's."""
        return [(self.seat + step) % seats for step in range(seats)]
