"""From an input to its results: pages are surveyed, sections found, grids read and puzzles answered."""
