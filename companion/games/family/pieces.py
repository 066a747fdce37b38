"""Like pieces on a map: cubes of one colour, cultists, research stations."""

from companion.engine.state import Plain


class Pieces(Plain):
    """What is not on the map is in the supply, so none can appear or vanish."""

    total: int
    places: dict[str, int] = {}  # only those that hold some

    def at(self, place: str) -> int:
        return self.places.get(place, 0)

    @property
    def on_map(self) -> int:
        return sum(self.places.values())

    @property
    def supply(self) -> int:
        """Below zero only after a fix."""
        return self.total - self.on_map

    def add(self, place: str, count: int = 1) -> int:
        """Returns how many the supply could give."""
        added = max(0, min(count, self.supply))
        self.set(place, self.at(place) + added)
        return added

    def remove(self, place: str, count: int = 1) -> int:
        """Returns how many were there to be removed."""
        removed = min(count, self.at(place))
        self.set(place, self.at(place) - removed)
        return removed

    def clear(self, place: str) -> int:
        return self.remove(place, self.at(place))

    def move(self, origin: str, goal: str, count: int = 1) -> int:
        moved = self.remove(origin, count)
        self.set(goal, self.at(goal) + moved)
        return moved

    def set(self, place: str, count: int) -> None:
        """Whatever the supply holds: the table is right."""
        if count:
            self.places[place] = count
        else:
            self.places.pop(place, None)
