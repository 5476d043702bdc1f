"""The confidence that detectors share."""

SURE = 0.9995
"""For what is clearly printed: high enough that no repair touches the finding."""
