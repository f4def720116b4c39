"""One reader for inline rows, text files, workbooks and data frames.

Reading is a chain of steps on frozen values, which `rounds.read_rounds` lists in order:

    file -> Table (cells as written) -> Records (cells understood) -> Data (added up)
"""
