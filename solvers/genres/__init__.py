"""A folder for each family and a file for each genre, which is found by its module-level `GENRE`."""
