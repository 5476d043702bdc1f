"""CP-SAT models and plain checkers for every genre. Knows no pixel."""
