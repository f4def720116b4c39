"""Each figure as files that travel alone, with its title and source."""

from prevalens.report.charts.render import standalone
from prevalens.report.writers.job import WritingJob


def files(job: WritingJob) -> dict[str, bytes]:
    written = {}
    for figure in job.document.figures():
        about = figure.chart, figure.title, figure.alt, [figure.note, job.document.source]
        for kind in ("svg", "png"):
            written[f"/figure-{figure.name}.{kind}"] = standalone(*about, kind)
    return written
