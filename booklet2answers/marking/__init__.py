"""A contestant's answers: reading the list as people type it, and marking it."""
