"""The files that people give us, as pages."""

from ingest.source.opening import Source, open_source, page_images

__all__ = ["Source", "open_source", "page_images"]
