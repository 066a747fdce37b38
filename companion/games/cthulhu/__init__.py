"""Pandemic: Reign of Cthulhu."""
