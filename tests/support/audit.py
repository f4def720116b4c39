"""What a reader can work out from published counts, as an integer programme.

The unknowns are the positives in each cell of the full cross-classification. The reader is granted
more than any report gives: how many were tested in every cell.
"""

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp


class Audit:
    def __init__(self, cells):
        """Each cell is a dict of labels, with `tested` and `positive`."""
        self.cells, self.statements = cells, {}

    def publish(self, tested, low, high, **labels):
        """A count of the cells with these labels. A label may be a set of values."""
        wanted = {key: one if isinstance(one, set) else {one} for key, one in labels.items()}
        inside = tuple(int(all(c[key] in wanted[key] for key in wanted)) for c in self.cells)
        assert np.dot(inside, [c["tested"] for c in self.cells]) == tested, labels
        assert low <= np.dot(inside, [c["positive"] for c in self.cells]) <= high, labels
        self.statements[inside, low, high] = labels

    def fixed(self):
        """The withheld counts that can take only one value."""
        rows, lows, highs = map(np.array, zip(*self.statements))
        truth = rows @ [c["positive"] for c in self.cells]
        limits = Bounds(0, [c["tested"] for c in self.cells])
        known = LinearConstraint(rows, lows, highs)
        moved, found = lows == highs, []
        for at, labels in enumerate(self.statements.values()):
            for sign in (1, -1):
                if not moved[at]:
                    best = milp(sign * rows[at], integrality=1, bounds=limits, constraints=known)
                    moved |= rows @ best.x.round() != truth
            if not moved[at]:
                found.append(labels)
        return found
