"""Makes the glyph network's weights from fonts. Not part of the installed package."""
