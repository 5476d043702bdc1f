"""From a scan or photo to an upright, level, evenly lit page."""
