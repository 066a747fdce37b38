"""The rules, as procedures."""
