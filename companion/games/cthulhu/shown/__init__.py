"""What the game shows and offers."""
