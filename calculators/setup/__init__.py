"""The parts of setup that belong to no game: the party, which games fit it, the checklist and its draw."""
