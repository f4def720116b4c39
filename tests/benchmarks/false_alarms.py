"""Count how often the table guards refuse a simulated table that has nothing wrong with it.

PYTHONPATH=tests/support python tests/benchmarks/false_alarms.py [TABLES]
"""

import sys
import tempfile
from pathlib import Path

from honest_tables import tables

from prevalens.problems import InputError
from prevalens.scenario.load import load

MOST_SHARE = 0.002


def main(number):
    refused = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for content in tables(number, seed=2):
            path.write_text(content)
            try:
                load({"rounds": path, "over_time": "separate"})
            except InputError as error:
                refused += 1
                print(f"{len(content.splitlines()) - 1} rows: {error.problems[0].message}")
    print(f"{refused} of {number:,} honest tables were refused")
    return 0 if refused <= MOST_SHARE * number else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 5000))
