"""One prevalence, with an imperfect test or pools, by deterministic integration."""
