"""One file for each genre; each is found by its module-level `GENRE`."""
