"""One module for each format. They lay out, and never compute, round or phrase."""
