"""Pictures in, readings out. Knows no game."""
