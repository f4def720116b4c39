"""One reader for inline rows, text files and workbooks."""
