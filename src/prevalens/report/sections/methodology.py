"""The method: the model with this scenario's numbers, a paragraph for a paper, and a glossary."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain

from prevalens.findings import Findings
from prevalens.inference.description import BetaShapes, ObservationDescription, TermDescription
from prevalens.questions.decisions import DECISIONS
from prevalens.questions.estimate import BetaPart
from prevalens.questions.groups import Grouping
from prevalens.questions.headline import Headline
from prevalens.questions.methodology import Computation
from prevalens.questions.predictions import PREDICTIONS
from prevalens.questions.survey import Survey
from prevalens.report.document import Block, Bullets, Heading, Paragraph, Section, Table
from prevalens.report.numbers import exact, figures, fixed
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank
from prevalens.scenario.data import Account
from prevalens.shipped import VERSION

_STEP_OF = {"adjust_for": "effects"}
"""Kinds of term whose explanation has another key."""

_MOST_PARTS = 4
_LATENT_CLASSES = (
    r"\Pr(y) = \theta A + (1 - \theta) B",
    r"A = \prod_k \mathrm{Se}_k^{y_k} (1 - \mathrm{Se}_k)^{1 - y_k}",
    r"B = \prod_k (1 - \mathrm{Sp}_k)^{y_k} \mathrm{Sp}_k^{1 - y_k}",
)


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    blocks: list[Block] = []
    names = say.listing([name for name, _ in findings.model.observation.tests])
    for key, *formulas in _steps(findings):
        blocks += [Paragraph(say(f"method.step.{key}", names=names)), *map(say.formula, formulas)]
    terms = ["measure", "prior", "posterior", "interval", "shortest"]
    if findings.model.is_corrected:
        terms.append("accuracy")
    if findings.model.columns:
        terms.append("pooling")
    blocks += [
        Heading(say("method.paper.heading")),
        Paragraph(_for_a_paper(findings, say), "quote"),
        Heading(say("glossary.heading")),
        Bullets(
            [say.item(f"glossary.{term}", random=findings.scenario.is_random) for term in terms]
        ),
        *accounting(findings.scenario.data.account, say),
        Paragraph(say("method.made", version=VERSION, fingerprint=findings.fingerprint), "note"),
    ]
    section = Section("method", say("method.topic"), say("method.heading"), blocks, folded=True)
    yield Part(Rank.EXTRA, section)


def accounting(account: Account, say: Phrasebook) -> list[Block]:
    """What became of every row that was read."""
    if not account.read:
        return []
    if account.read == account.used:
        return [Paragraph(say("rows.all_used", read=account.read), "note")]
    rows = [[say(f"rows.{fate}"), say.number(n)] for fate, n in vars(account).items() if n]
    return [Table(say("rows.table"), say.columns("rows", "number"), rows, "lr")]


def _steps(findings: Findings) -> Iterator[tuple[str, ...]]:
    """A wording key, then the formulas that follow it."""
    model, scenario, headline = findings.model, findings.scenario, findings[Headline]
    test, counts = model.observation, headline.counts
    prior = _beta_formula(headline.prior.components)
    yield "prior_first" if model.is_trend else "prior", rf"\theta \sim {prior}"
    chance = r"\theta"
    if model.is_pooled:
        yield "pools", r"q = 1 - (1 - \theta)^{m}"
        chance = "q"
    if model.is_corrected and not test.tests:
        positive = rf"p = \mathrm{{Se}}\,{chance} + (1 - \mathrm{{Sp}})(1 - {chance})"
        yield "test", positive, *_accuracy_formulas(test)
        chance = "p"
    if test.tests:
        yield "several_tests", *_LATENT_CLASSES
        each = (_accuracy_formulas(one, f"_{k}") for k, (_, one) in enumerate(test.tests, 1))
        yield "each_of_several", *chain(*each)
    elif model.is_survey:
        yield from _survey_steps(findings, chance)
    elif model.terms or model.is_pooled:
        yield "rows", rf"\text{{positive}} \sim \mathrm{{Binomial}}(\text{{tested}}, {chance})"
    elif counts.is_range:
        yield "summed", r"\sum_k \binom{n}{k} " + rf"{chance}^k (1 - {chance})^{{n-k}}"
    elif counts.tested:
        seen = rf"{counts.positive} \sim \mathrm{{Binomial}}({counts.tested},\ {chance})"
        yield "counts", seen
    own = [term for term in model.terms if not (model.is_survey and term.columns)]
    yield from _term_steps(own)
    posterior = headline.estimate.components
    if test.tests:
        yield ("latent_sampled",)
    elif not posterior:
        yield ("sampled" if findings[Computation].is_headline_sampled else "integrated",)
    elif counts.is_range and len(posterior) > _MOST_PARTS:
        yield ("mixture",)
    elif counts.tested:
        yield "exact", rf"\theta \mid \text{{results}} \sim {_beta_formula(posterior)}"
    if model.is_survey and scenario.clusters and model.columns and findings.all(Grouping):
        yield ("each_cluster",)
        yield from _term_steps(model.terms)
    if scenario.head_count:
        yield ("head_count",)
    if DECISIONS.of(scenario) or PREDICTIONS.of(scenario):
        chance = "p" if model.is_corrected else r"\theta"
        binomial = rf"\binom{{n}}{{k}} {chance}^k (1 - {chance})^{{n-k}}"
        yield "further", rf"\Pr(K = k) = \mathrm{{E}}\left[{binomial}\right]"


def _survey_steps(findings: Findings, chance: str) -> Iterator[tuple[str, ...]]:
    formulas = [r"n = \frac{w (1 - w)}{v}", "k = n w"]
    if (found := findings.get(Survey)) and found.effective_tests and not findings.model.is_trend:
        size = found.effective_tests
        formulas = [f"n = {fixed(size, 1)}", f"k = {fixed(size * found.figures.estimate, 1)}"]
    yield "effective", *formulas, rf"k \sim \mathrm{{Binomial}}(n, {chance})"


def _accuracy_formulas(test: ObservationDescription, index: str = "") -> Iterator[str]:
    for name, value in ((r"\mathrm{Se}", test.sensitivity), (r"\mathrm{Sp}", test.specificity)):
        if isinstance(value, BetaShapes):
            yield rf"{name}{index} \sim {_beta_formula(_single(value))}"
        else:
            yield f"{name}{index} = {exact(value):f}"


def _term_steps(described: Sequence[TermDescription]) -> Iterator[tuple[str, ...]]:
    """Their sum, then each one's prior. Terms of time come first, and like terms stand once."""
    terms = {term.symbol: term for term in sorted(described, key=lambda term: bool(term.columns))}
    if terms:
        yield "structure", " + ".join([r"\logit \theta_i = \mu", *terms])
    for term in terms.values():
        yield _STEP_OF.get(term.kind, term.kind), *term.formulas


def _single(shapes: BetaShapes) -> list[BetaPart]:
    return [BetaPart(shapes.alpha, shapes.beta, 1.0)]


def _beta_formula(mixture: Sequence[BetaPart]) -> str:
    return " + ".join(
        rf"{'' if weight is None else weight} \,\mathrm{{Beta}}({alpha:f},\ {beta:f})"
        for weight, alpha, beta in _betas(mixture)
    )


def _betas(mixture: Sequence[BetaPart]) -> Iterator[tuple[Decimal | None, Decimal, Decimal]]:
    """Each component's weight, if there are several, and its shapes."""
    for *shapes, weight in mixture:
        alpha, beta = (fixed(shape, 0) if shape > 1e4 else figures(shape, 5) for shape in shapes)
        yield None if len(mixture) == 1 else fixed(weight, 3), alpha, beta


def _for_a_paper(findings: Findings, say: Phrasebook) -> str:
    model, headline = findings.model, findings[Headline]

    def betas(mixture: Sequence[BetaPart]) -> str:
        return " + ".join(
            say("method.paper.beta", weight=weight, alpha=alpha, beta=beta)
            for weight, alpha, beta in _betas(mixture)
        )

    def accuracy(test: ObservationDescription) -> dict[str, str]:
        return {
            name: betas(_single(value)) if isinstance(value, BetaShapes) else say.percent(value)
            for name, value in (
                ("sensitivity", test.sensitivity),
                ("specificity", test.specificity),
            )
        }

    prior = betas(headline.prior.components)
    if several := model.observation.tests:
        columns = say.listing(findings.scenario.report_by)
        sentences = [
            say("method.paper.latent_class", prior=prior),
            *(
                say("method.paper.one_of_several", test=name, **accuracy(one))
                for name, one in several
            ),
            say.when(columns, "method.paper.populations", columns=columns),
        ]
    else:
        test = "method.paper.test" if model.is_corrected else "method.paper.perfect"
        sentences = [
            say("method.paper.model", prior=prior, pooled=model.is_pooled),
            say(test, **accuracy(model.observation)),
        ]
    sentences += _structure(findings, say)
    is_censored = findings.counts.is_range and not (model.columns or model.is_survey)
    sentences.append(
        say.when(is_censored, "method.paper.censored", least=findings.scenario.least_count)
    )
    if (found := findings[Computation].diagnostics) and findings[Computation].is_headline_sampled:
        sentences.append(
            say(
                "method.paper.latent_sampled" if several else "method.paper.sampled",
                draws=found.draws,
                effective=figures(found.effective_draws),
                r_hat=fixed(found.r_hat, 3),
                divergences=found.divergences,
            )
        )
    else:
        is_exact = headline.estimate.components
        sentences.append(say("method.paper.exact" if is_exact else "method.paper.integrated"))
    if headline.is_informative:
        found_parts = say.parts(headline.estimate.rate, fine=True)._asdict()
        sentences.append(say("method.paper.result", pooled=findings.model.is_pooled, **found_parts))
    return join([*sentences, say("method.paper.software", version=VERSION)])


def _structure(findings: Findings, say: Phrasebook) -> Iterator[str]:
    """How the rounds were treated, and a sentence for each kind of term."""
    scenario, terms = findings.scenario, findings.model.terms
    rounds = len(scenario.data.rounds)
    if rounds > 1 and not findings.model.is_trend:
        yield say(f"method.paper.{scenario.over_time}", rounds=rounds)
    if findings.model.is_survey:
        yield say(
            "method.paper.survey",
            weights=bool(scenario.weights),
            strata=scenario.strata or "",
            cluster=next(iter(scenario.clusters), ""),
            cells=say.listing(scenario.adjust_for),
        )
        terms = tuple(term for term in terms if not term.columns)
    for kind in dict.fromkeys(t.kind for t in sorted(terms, key=lambda term: bool(term.columns))):
        columns = [column for term in terms if term.kind == kind for column in term.columns]
        yield say(f"method.paper.{kind}", rounds=rounds, columns=say.listing(columns))
