"""The formats that a report can be written in. This imports nothing, so `--help` stays instant."""

FORMATS = {"html": "html", "pdf": "pdf", "docx": "word", "figures": "figures"}
"""Each one's module in `report.writers`, whose `files(job)` gives its files by their ending."""
