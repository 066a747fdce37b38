"""Games, taught cards and settings, in SQLite."""
