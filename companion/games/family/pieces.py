"""Like pieces on a map: cubes of one colour, cultists, research stations."""

from companion.engine.state import Plain


class Pieces(Plain):
    """The supply is counted apart from the map, so that a tally can see one appear or vanish."""

    supply: int  # below zero only after a fix
    places: dict[str, int] = {}  # only those that hold some

    def at(self, place: str) -> int:
        return self.places.get(place, 0)

    @property
    def on_map(self) -> int:
        return sum(self.places.values())

    @property
    def total(self) -> int:
        return self.on_map + self.supply

    def add(self, place: str, count: int = 1) -> int:
        """Returns how many the supply could give."""
        added = max(0, min(count, self.supply))
        self.supply -= added
        self._lay(place, self.at(place) + added)
        return added

    def remove(self, place: str, count: int = 1) -> int:
        """Returns how many were there to be removed."""
        removed = min(count, self.at(place))
        self._lay(place, self.at(place) - removed)
        self.supply += removed
        return removed

    def move(self, origin: str, goal: str, count: int = 1) -> int:
        moved = self.remove(origin, count)
        self.set(goal, self.at(goal) + moved)
        return moved

    def set(self, place: str, count: int) -> None:
        """Whatever the supply holds: the table is right."""
        self.supply -= count - self.at(place)
        self._lay(place, count)

    def _lay(self, place: str, count: int) -> None:
        if count:
            self.places[place] = count
        else:
            self.places.pop(place, None)
