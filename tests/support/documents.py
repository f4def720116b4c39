"""Hand-made Documents that hold every kind of block, and readers for what the writers make."""

import io
import math
from html.parser import HTMLParser

import docx
import numpy as np
import pypdf
from docx.oxml.ns import qn

from prevalens.report import render
from prevalens.report.charts.kinds import Curve, Curves, Forest, Guide, Range, Scale, Spark
from prevalens.report.document import (
    Bullets,
    Card,
    Cell,
    Document,
    Figure,
    Formula,
    Frame,
    Heading,
    Item,
    KeyFigure,
    MainPoints,
    Paragraph,
    Prose,
    Section,
    Shown,
    Slider,
    Table,
)
from prevalens.report.formula import mathml
from prevalens.report.templating import Templates
from prevalens.scenario.settings import Settings

SETTINGS = Settings(organisation="District Health Office", contact="surveillance@example.org")
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">'
    '<circle cx="20" cy="20" r="20" fill="#28a197"/>'
    '<path d="M17 8h6v9h9v6h-9v9h-6v-9H8v-6h9z" fill="#fff"/></svg>'
)
MARKDOWN = """\
Households were drawn **at random** from the *register*; see [the protocol](https://example.org/p).

### Exclusions

3. Results <LOD and > 40 cycles
4. Repeat swabs
   - on the same day

| Site | Swabs |
|---|--:|
| Clinic | 120 |
"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PERCENT = Scale("Prevalence", lambda value: f"{value:.0%}")
X = np.linspace(0.02, 0.35, 120)


def density(alpha, beta):
    scale = math.lgamma(alpha + beta) - math.lgamma(alpha) - math.lgamma(beta)
    return np.exp(scale + (alpha - 1) * np.log(X) + (beta - 1) * np.log1p(-X))


def card(title="Community testing", order=0.16, iso_date="2024-03-09", failed=()):
    return Card(
        title,
        "200 people tested for COVID-19",
        "There is a 95% chance that the true figure is 12% to 21%.",
        "" if order is None else f"{order:.0%}",
        "estimated to be infected",
        order,
        f"Data up to {iso_date}",
        iso_date,
        ["Ambulances: ask for 1 more"],
        failed,
    )


def bulletin(draft=False):
    """A report of typical length."""
    estimate = Curve(X, density(40, 210), "Estimate", shade=(0.117, 0.208), mark=0.16)
    curves = Curves(PERCENT, None, [Curve(X, density(10, 40), "Before", "context"), estimate])
    ranges = [Range(f"Round {n}", 0.2 - n / 40, 0.25 - n / 40, 0.31 - n / 40) for n in range(1, 5)]
    points = [
        Item(
            "The two rounds disagree, so do not quote one combined figure.",
            "Positives fell from 22 of 100 to 8 of 100. The latest round alone gives 12%.",
            warning=True,
        ),
        Item(
            "Ask for 1 more ambulance, making 23.",
            "The chance that 22 is too few is 10.9%, just over the 10% limit; with 23 it is 8.4%.",
        ),
        Item("30 of 200 tests were positive.", "They were taken in two rounds, a week apart."),
        Item(
            "About 16% are infected (1 in 6).",
            "There is a 95% chance that the true figure is 12% to 21%.",
        ),
        Item(
            "The figure is not corrected for test error.",
            "It also assumes that those tested are typical of the community.",
        ),
    ]
    keys = [
        KeyFigure("16%", "estimated to be infected", "95% range: 12% to 21%"),
        KeyFigure("30 of 200", "tests were positive", "In two rounds"),
        KeyFigure("10.9%", "chance of too few ambulances", "The limit is 10%"),
    ]
    weeks = Table(
        "Tests and estimates by week",
        ["Week", "Tested", "Positive", "Estimate", "95% range"],
        [[f"Week {n}", f"{n * 150:,}", f"{n * 24}", "16%", "12% to 21%"] for n in range(1, 13)],
        "lrrrr",
    )
    frames = [
        Frame(f"{n}%", f"The line is at {n}%, with its chance.", [Guide(n / 100, f"{n}%")])
        for n in range(5, 30)
    ]
    assumptions = Bullets(
        [
            Item("Those tested are typical.", "No check can test this."),
            Item("The test is perfect.", "False results would move the estimate."),
            Item("Prevalence was steady.", "The rounds differ by more than chance allows.", True),
            Item("The starting assumption fits the data.", "This check passed."),
        ]
    )
    both = Shown.PAGE | Shown.BRIEFING
    sections = [
        Section("main", "Main points", "Main points", [MainPoints(points, keys)], Shown.EVERYWHERE),
        Section(
            "estimate",
            "The estimate",
            "About 16% are infected, and very likely 12% to 21%",
            [
                weeks,
                Figure("estimate", "The tests narrowed the estimate", "A peak at 16%.", curves),
                Figure(
                    "rounds",
                    "The estimate fell in every round",
                    "Four falling ranges.",
                    Forest(PERCENT, ranges, "95% range"),
                    "Each round updates the one before.",
                ),
            ],
            both,
        ),
        Section(
            "what-if",
            "What if?",
            "What if the threshold were different?",
            [Slider("threshold", "Threshold", "The estimate and a line.", curves, frames, 15)],
        ),
        Section("assumptions", "Assumptions", "Do the assumptions hold?", [assumptions], both),
        Section(
            "method",
            "Method",
            "How the figures were worked out",
            [
                Prose(MARKDOWN),
                Heading("The model"),
                Formula(mathml(r"\theta \mid y \sim \mathrm{Beta}(10 + 30,\; 40 + 170)")),
                Formula(mathml(r"P(K > 22) = \sum_{k=23}^{70} \binom{70}{k} \frac{B(k)}{\sqrt 2}")),
                Paragraph("Prevalence was estimated with a beta-binomial model.", "quote"),
                Table("Rows read", ["Rows", "Count"], [["Used", "2"]], "lr", folded=True),
                Paragraph("Made from 2 rows.", "note"),
            ],
        ),
    ]
    return Document(
        "Community testing",
        "200 people tested for COVID-19 in two rounds",
        "Surveillance team",
        "Data up to 9 March 2024",
        "Source: District Health Office",
        sections,
        card(failed=["The rounds disagree"]),
        draft,
    )


def holding(*blocks, title="Title"):
    """A report of one section, shown in every format."""
    section = Section("main", "Topic", "Heading", blocks, Shown.EVERYWHERE)
    return Document(title, "", "", "", "Source", [section], card(title))


def overview(areas):
    """`areas` maps a name to its estimate, or to None if that is withheld."""
    rows = [
        [
            Cell(name, link=f"districts/{name}.html"),
            f"{990 + 5 * place:,}",
            Cell("Withheld") if rate is None else Cell(f"{rate:.1%}", rate, warning=rate > 0.2),
            Cell("Rising", spark=Spark([0.1, None, 0.15, rate], 0.4)),
        ]
        for place, (name, rate) in enumerate(areas.items())
    ]
    header = ["District", "Tested", "Estimate", "Trend"]
    return holding(Table("Every district", header, rows, "lrrl", sortable=True), title="Districts")


def written(document, kind, settings=SETTINGS, folder=None):
    return render.files(document, "report", [kind], settings, Templates(folder))[f"report.{kind}"]


class Page(HTMLParser):
    """A page's visible text, and its tags with their attributes."""

    def __init__(self, content):
        super().__init__()
        self.text, self.tags, self.unseen = "", [], False
        self.feed(content.decode())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self.unseen = tag in ("script", "style")

    def handle_endtag(self, tag):
        self.unseen = False

    def handle_data(self, data):
        self.text += "" if self.unseen else data

    def all(self, wanted):
        return [attributes for tag, attributes in self.tags if tag == wanted]


def text_of(content, kind):
    """What a reader sees, with single spaces."""
    if kind == "html":
        text = Page(content).text
    elif kind == "pdf":
        text = " ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(content)).pages)
    else:
        paragraphs = docx.Document(io.BytesIO(content)).element.iter(qn("w:p"))
        text = " ".join(paragraph.text for paragraph in paragraphs)
    return " ".join(text.split())
