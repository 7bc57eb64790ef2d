"""The horse race: each total of a roll is a horse."""
