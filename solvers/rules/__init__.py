"""Rules that several genres share, by what they speak of."""
