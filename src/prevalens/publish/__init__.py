"""From a project folder to a site on disk: plan, cache, workers, safe writing, preview."""
