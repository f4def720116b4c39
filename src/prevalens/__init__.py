"""Bayesian prevalence reports from YAML scenario files."""
