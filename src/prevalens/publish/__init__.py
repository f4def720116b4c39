"""Planning, caching, workers, safe writing and the preview server."""
