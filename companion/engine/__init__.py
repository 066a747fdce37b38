"""What every game shares: sessions, questions, decks, dice, maps and views."""
