"""One file for each kind of clue, or for a few that belong together. Every `ClueKind` in them is found."""
