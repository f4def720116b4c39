"""A trend alone, with a fixed test, worked out without simulation on a lattice of logits."""
