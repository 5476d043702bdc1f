"""Reads a logic-puzzle booklet, solves every puzzle and gives the answer keys."""
