"""Charts of every kind, ordinary and extreme."""

from dataclasses import replace
from datetime import date, timedelta

import numpy as np
from scipy import stats

from prevalens.report.charts.kinds import (
    Band,
    Bars,
    Curve,
    Curves,
    Dots,
    Fan,
    Forest,
    Guide,
    History,
    People,
    Point,
    Range,
    Regions,
    Scale,
    Spark,
)

AWKWARD = '<script>$5 & 10%$ "q" مرحبا 你好'
LONG = "The northern highlands and islands community health partnership area number "
ROLES = ["main", "second", "third", "fourth", "context"]

RATE = Scale("Share of people infected", lambda value: f"{100 * value:.6g}%")
CHANCE = replace(RATE, title="Chance")
COUNT = Scale("Positive results", lambda value: f"{value:,.0f}", whole=True)
WORTH = replace(COUNT, title="Held as firmly as this many tests", log=True)


def density(a, b, span, label="", role="main", shaded=False):
    x, beta = np.linspace(*span, 161), stats.beta(a, b)
    extras = (beta.interval(0.95), beta.mean()) if shaded else ()
    return Curve(x, beta.pdf(x), label, role, *extras)


def update(a, b, positive, tested, span, guides=()):
    negative = tested - positive
    curves = [
        density(a, b, span, "Starting assumption", "context"),
        density(1 + positive, 1 + negative, span, "Tests alone", "second"),
        density(a + positive, b + negative, span, "Combined estimate", shaded=True),
    ]
    return Curves(RATE, None, curves, guides)


def prediction(tests, step=1):
    binomial = stats.binom(tests, 0.16)
    counts = np.arange(binomial.ppf(0.0005), binomial.ppf(0.9995) + 1, step)
    chances = binomial.pmf(counts) * step
    return Bars(COUNT, CHANCE, counts, chances, binomial.interval(0.95), "95% of the time")


def groups(count, name="District "):
    middles = np.linspace(0.3, 0.05, count)
    ranges = [
        Range(f"{name}{i + 1}", 0.7 * m, m, 1.4 * m, m * (1 + 0.2 * np.sin(i + 1)))
        for i, m in enumerate(middles)
    ]
    return Forest(RATE, ranges, "Estimate and 95% range", "Share testing positive")


def rounds(count, joined, gaps=(), guides=()):
    times = np.arange(float(count))
    middle = 0.06 + 0.04 * np.sin(7 * times / count)
    raw = middle * np.random.default_rng(1).uniform(0.7, 1.3, count)
    middle[list(gaps)] = np.nan
    bands = [Band(0.7 * middle, 1.4 * middle, "95% range")]
    bands += [Band(0.9 * middle, 1.12 * middle, "50% range")] * joined
    days = Scale("", lambda t: f"{date(2024, 1, 1) + timedelta(t):%d %b %Y}", ticks=list(times))
    fan = [Band(np.array([0.06, 0.05]), np.array([0.1, 0.13]), "95% range")]
    ahead = Fan(count - np.array([1.0, 0]), np.full(2, 0.08), fan, "Forecast") if joined else None
    return History(days, RATE, times, middle, "Estimate", bands, joined, raw, "Raw", ahead, guides)


def quantile_dots(a, b, threshold, count=50):
    values = stats.beta(a, b).ppf((np.arange(count) + 0.5) / count)
    below = int((values <= threshold).sum())
    labels = f"{below} in {count} below", f"{count - below} in {count} above"
    return Dots(RATE, values, Guide(threshold, f"Threshold {threshold:.0%}"), *labels)


def tipping(*centres):
    worth = np.geomspace(1, 1000, 40)
    borders = [centre + (centre - 0.17) * 200 / worth for centre in centres]
    labels = ["Enough", "Too close to call", "Not enough"][: len(centres) + 1]
    scale = replace(RATE, limits=(0, 0.6))
    tones = ["calm", "doubt", "alert"][: len(labels)]
    return Regions(scale, WORTH, worth, borders, labels, tones, [Point(0.2, 50, "Your assumption")])


def risk():
    capacity = np.arange(5.0, 31)
    curve = Curve(capacity, stats.binom(70, 0.22).sf(capacity), "Chance of running short")
    guides = [Guide(0.1, "Accepted risk 10%", "y"), Guide(18, "18 available")]
    return Curves(COUNT, CHANCE, [curve], guides, [Point(20, curve.y[15], "20 needed")])


def moving_curves():
    span = (0.05, 0.35)
    chart = Curves(RATE, None, [density(40, 210, span, "Now", "context")])
    return chart, [
        [density(40 + k, 260 - k, span, f"With {k} more", shaded=True)] for k in range(30)
    ]


def moving_guides():
    chart = Curves(RATE, None, [density(40, 210, (0.05, 0.3), shaded=True)])
    return chart, [[Guide(k / 100, f"Threshold {k}%")] for k in range(3, 33)]


def moving_points():
    chart = risk()
    return chart, [
        [Point(x, y, f"{x:g} available")] for x, y in zip(chart.curves[0].x, chart.curves[0].y)
    ]


TWELVE = [0.01 * k for k in range(4, 16)]
FIVE = [density(40 + i / 9, 210, (0.05, 0.3), f"Prior {i}", r) for i, r in enumerate(ROLES)]
STEPS = [
    density(8 * k, 30 * k + k**3, (0, 0.5), f"After round {k}", ROLES[4 - k]) for k in (1, 2, 3, 4)
]
SHOUTING = Scale(AWKWARD + LONG, RATE.label)

GALLERY = {
    "update": update(10, 40, 30, 200, (0.03, 0.38), [Guide(0.05, "5%"), Guide(0.2, "20%")]),
    "steps": Curves(RATE, None, STEPS),
    "risk": risk(),
    "bars": prediction(50),
    "forest": groups(5),
    "trend": rounds(26, True, guides=[Guide(0.05, "Threshold 5%", "y")]),
    "separate": rounds(6, False),
    "dots": quantile_dots(40, 210, 0.18),
    "people": People(
        [
            ("142 infected and found", 142, "main"),
            ("1 missed", 1, "second"),
            ("857 not infected", 857, "context"),
        ]
    ),
    "regions": tipping(0.15, 0.21),
    "spark": Spark([0.1, 0.3, None, 0.2, None, 0.25, 0.4], 0.4),
    "spike at 0": update(0.5, 0.5, 0, 60, (0, 0.1)),
    "spike at 1": update(0.5, 0.5, 60, 60, (0.9, 1)),
    "both spikes": Curves(RATE, None, [density(0.1, 0.1, (0, 1), "Prior", shaded=True)]),
    "rare": update(1, 1, 3, 100_000, (0, 0.00014)),
    "five alike": Curves(RATE, None, FIVE),
    "12 guides": update(10, 40, 30, 200, (0, 0.4), [Guide(v, f"{v:.0%}") for v in TWELVE]),
    "12 long guides": update(
        10, 40, 30, 200, (0, 0.4), [Guide(v, f"Threshold {v:.0%}") for v in TWELVE]
    ),
    "12 levels": rounds(
        20, True, [3, 5, 11], [Guide(v / 2, f"Rule {v / 2:.1%}", "y") for v in TWELVE]
    ),
    "huge counts": prediction(6e10, 10_000),
    "one count": Bars(COUNT, CHANCE, np.array([0.0]), np.array([1.0]), (0, 0), "Always none"),
    "long names": replace(groups(4, LONG), guides=[Guide(0.2, "Overall")]),
    "one round": rounds(1, False),
    "one joined": rounds(1, True),
    "365 joined": rounds(365, True, range(100, 130)),
    "365 separate": rounds(365, False),
    "far threshold": quantile_dots(3, 100_000, 0.05),
    "20 dots": quantile_dots(1, 60, 0.05, 20),
    "empty region": tipping(-1, 0.19),
    "thin region": tipping(0.169, 0.171),
    "awkward": Curves(SHOUTING, SHOUTING, [density(4, 9, (0, 1), AWKWARD)], [Guide(1, AWKWARD)]),
    "60 ranges": groups(60),
}
