"""What the games of the Pandemic family share. It is not a game itself."""
