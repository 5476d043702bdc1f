"""Named rules for CP-SAT, from which the genres build their models."""
