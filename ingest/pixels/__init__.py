"""Work on pictures that several steps share."""
