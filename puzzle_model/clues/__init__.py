"""Kinds of clue. Each is one object in `kinds/`, from which files, checks, pictures, messages and editors all work."""
