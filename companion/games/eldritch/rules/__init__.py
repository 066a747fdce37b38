"""The rules, one rulebook topic a file."""
