"""Pictures in, rolls out. It knows no game."""
