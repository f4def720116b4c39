"""The parts that add up to logit prevalence, one module for each kind."""
