"""Screens that open over the map, between the header and the bar."""
