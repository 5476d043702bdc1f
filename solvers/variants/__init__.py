"""One file for each variant, holding its VARIANT."""
