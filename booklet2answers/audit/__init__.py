"""For an editor before print: what is wrong with a round, and a compact booklet of its solutions."""
