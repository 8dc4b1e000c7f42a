"""Tables, migrations, the event log and change notices."""
