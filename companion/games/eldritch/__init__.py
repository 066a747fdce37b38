"""Eldritch Horror."""
