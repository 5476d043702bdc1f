"""A file for each further kind of clue, with its `DETECTOR`."""
