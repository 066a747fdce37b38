"""What the players see: the view, its menus and the summary."""
