"""What stands in a grid's cells: marks, text, arrows, sums and key dots."""
