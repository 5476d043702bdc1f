"""Makes the cell network's weights from randomised drawings of grids."""
