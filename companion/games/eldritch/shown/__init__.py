"""What the game shows and offers, worked out from its state."""
