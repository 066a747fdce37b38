"""Pandemic, in its edition of 2013."""
