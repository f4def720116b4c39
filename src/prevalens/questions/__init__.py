"""One module for each question. They know a Posterior, never an engine."""
