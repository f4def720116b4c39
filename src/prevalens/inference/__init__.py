"""Distributions, priors and the engines that fit them. No files and no report wording."""
