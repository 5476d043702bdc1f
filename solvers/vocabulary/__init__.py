"""Encodings for CP-SAT, in which the rules state themselves."""
