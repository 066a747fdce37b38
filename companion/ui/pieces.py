"""How each form of piece looks."""

from companion.engine.view import Piece
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.drawings import PLATES
from companion.ui.kit.placed import Placed
from companion.ui.kit.shapes import Pen, draw_icon
from companion.ui.kit.words import Words

FULL = 3  # a heap this high is rimmed, to be seen from a chair


class Drawn(Placed):
    def __init__(self, box: Box, piece: Piece, pen: Pen = draw_icon) -> None:
        super().__init__(box)
        self._pen = pen
        self.piece, ink = piece, theme.COLOURS[piece.colour]
        if piece.form == "pawn":
            with self.canvas:
                self._pen(box.inset(-2.5), piece.icon, theme.NIGHT)
                self._pen(box, piece.icon, ink)
        elif piece.count is None:
            self._marker(box, ink)
        else:
            self._counter(box, ink, piece.count)

    def _marker(self, box: Box, ink: theme.Ink) -> None:
        hollow = self.piece.hollow
        with self.canvas:
            self._pen(box.inset(-1.5), "disc", theme.NIGHT)
            self._pen(box, "disc", ink)
            if hollow:
                self._pen(box.inset(2), "disc", theme.NIGHT)
            self._pen(box.middle(box.width * 0.7), self.piece.icon, ink if hollow else theme.NIGHT)

    def _counter(self, box: Box, ink: theme.Ink, count: int) -> None:
        piece = self.piece
        shape = piece.icon if piece.icon in PLATES else "tile"
        with self.canvas:
            if piece.form == "heap" and count >= FULL:
                self._pen(box.inset(-3), shape, theme.WHITE)
                self._pen(box.inset(-1), shape, theme.NIGHT)
            else:
                self._pen(box.inset(-1.5), shape, theme.NIGHT)
            self._pen(box, shape, ink)
            if piece.hollow:
                self._pen(box.inset(1.5), shape, theme.NIGHT)
        size, on_it = 14 if box.width < 30 else 20, ink if piece.hollow else theme.NIGHT
        self.add_widget(Words(box.inset(-3), str(count), size, theme.BOLD, on_it, "centre"))
