"""One module for each part of a report: its section, main points and key figures."""
