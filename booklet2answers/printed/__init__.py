"""Printed solutions: reading them from their pictures, and holding them against ours and against the rules."""
