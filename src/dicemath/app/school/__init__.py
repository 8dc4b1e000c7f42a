"""What whoever runs dicemath looks after: staff, the overview, backups and a new year."""
