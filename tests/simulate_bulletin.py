"""Write the invented map, the simulated results and the earlier edition of the bulletin example.

python tests/simulate_bulletin.py
"""

import csv
import datetime
import json
import shutil
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.special import expit, logit

from prevalens.publish.build import Options
from prevalens.publish.project import Project
from prevalens.publish.release import release

DATA = Path(__file__).parents[1] / "scenarios" / "data"

# An island in an empty stretch of ocean. Places are in hundreds of kilometres east and north.
PLACES = {
    "a": (1.0, 6.3), "b": (2.5, 6.9), "c": (4.3, 6.2), "d": (4.1, 4.9), "e": (5.5, 3.9),
    "f": (5.3, 2.2), "g": (4.9, 0.6), "h": (2.9, 0.3), "i": (0.4, 0.1), "j": (0.7, 1.9),
    "k": (0.0, 3.3), "l": (0.8, 4.8), "m": (2.4, 4.7), "n": (2.5, 3.4), "o": (2.6, 1.9),
    "p": (3.2, 3.5), "q": (4.5, 3.4), "r": (4.4, 2.5), "s": (3.1, 2.6),
    "t": (5.2, 6.6), "u": (5.8, 6.3), "v": (5.3, 5.7),
}  # fmt: skip
REGIONS = {
    "North": [["abcdml"], ["tuv"]],
    "West": [["lmnojk"]],
    "East": [["mdefon", "pqrs"]],
    "City": [["pqrs"]],
    "Vale": [["johi"]],
    "South": [["ofgh"]],
}
SWABS = {"North": 150, "West": 190, "East": 230, "City": 380, "Vale": 130, "South": 210}
WEEKS_BEHIND = {"North": 4, "West": 2, "East": 0, "City": -1, "Vale": 3, "South": 0.5}
AGES = {"0-14": 0.3, "15-64": 0.42, "65+": 0.28}
FIRST, WEEKS = datetime.date(2022, 9, 5), 120
LATE = {"East": 0.4, "City": 0.25}  # the share of a week's results that miss its own bulletin
# The floor; each wave's week, height and width; and each age's log-odds against the rest.
VIRUSES = {
    "Influenza": (0.008, [(17, 0.24, 6), (73, 0.19, 7), (123, 0.27, 6)], (0.2, 0.05, -0.3)),
    "RSV": (0.005, [(12, 0.11, 6), (63, 0.13, 6), (113, 0.13, 6)], (0.7, -0.7, -0.2)),
    "COVID-19": (
        0.035, [(5, 0.11, 7), (28, 0.08, 7), (56, 0.12, 8), (98, 0.10, 7)], (-0.5, 0, 0.35)
    ),
}  # fmt: skip


def border(start, end):
    """A ragged line between two places, the same from either side."""
    if start > end:
        return border(end, start)[::-1]
    random = np.random.default_rng([ord(start), ord(end)])
    line = np.array([complex(*PLACES[start]), complex(*PLACES[end])])
    for _ in range(5):
        middles = line[:-1] + np.diff(line) * (0.5 + 1j * random.normal(0, 0.11, len(line) - 1))
        line = np.insert(line, range(1, len(line)), middles)
    return [[round(-32 + z.real * 1.27, 3), round(42 + z.imag * 0.9, 3)] for z in line]


def island():
    def ring(places):
        points = [point for pair in pairwise(places + places[0]) for point in border(*pair)[:-1]]
        return [*points, points[0]]

    features = [
        {
            "type": "Feature",
            "properties": {"region": name},
            "geometry": {
                "type": "MultiPolygon",
                "coordinates": [list(map(ring, polygon)) for polygon in polygons],
            },
        }
        for name, polygons in REGIONS.items()
    ]
    return {"type": "FeatureCollection", "name": "An invented island", "features": features}


def positivity(virus, week, region, age):
    floor, waves, by_age = VIRUSES[virus]
    when = week - WEEKS_BEHIND[region]
    rate = floor + sum(top * np.exp(-(((when - at) / width) ** 2)) for at, top, width in waves)
    return expit(logit(rate) + by_age[list(AGES).index(age)])


def results(random):
    """Every swab is tested for all three viruses, and more are taken in winter."""
    yield ["week", "region", "age", "swabs", *VIRUSES]
    for week in range(WEEKS):
        effort = 1.5 + 0.6 * np.cos(2 * np.pi * (week - 18) / 52.18)
        for region, swabs in SWABS.items():
            for age, share in AGES.items():
                tested = random.poisson(swabs * share * effort)
                found = [random.binomial(tested, positivity(v, week, region, age)) for v in VIRUSES]
                yield [FIRST + datetime.timedelta(weeks=week), region, age, tested, *found]


def a_week_earlier(rows, random):
    """The table before its last week, and before the late results of the week before that."""
    header, *body = rows
    last = body[-1][0] - datetime.timedelta(weeks=1)
    yield header
    for week, region, age, tested, *found in body:
        if week == last and region in LATE:
            known = round(tested * (1 - LATE[region]))
            tested, found = known, [random.hypergeometric(k, tested - k, known) for k in found]
        if week <= last:
            yield [week, region, age, tested, *found]


def save(rows, folder):
    with (folder / "respiratory.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def release_edition(rows):
    editions = DATA.parent / "editions" / "respiratory"
    with TemporaryDirectory() as folder:
        project = Project(Path(folder))
        shutil.copytree(DATA, project.scenarios / "data")
        shutil.copy(DATA.parent / "respiratory.yaml", project.scenarios)
        shutil.copy(DATA.parents[1] / "prevalens.yaml", project.folder)
        save(rows, project.scenarios / "data")
        release(project, project.site, Options(), rows[-1][0] + datetime.timedelta(days=10))
        shutil.rmtree(editions, ignore_errors=True)
        shutil.copytree(project.editions / "respiratory", editions)


if __name__ == "__main__":
    (DATA / "regions.geojson").write_text(json.dumps(island(), separators=(",", ":")) + "\n")
    rows = list(results(np.random.default_rng(0)))
    save(rows, DATA)
    release_edition(list(a_week_earlier(rows, np.random.default_rng(1))))
