"""Several imperfect tests on the same individuals, with no gold standard (docs/herds.md)."""
