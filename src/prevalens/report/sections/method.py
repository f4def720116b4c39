"""The method: the model with this scenario's numbers, a paragraph for a paper, and a glossary."""

from collections.abc import Iterator
from decimal import Decimal

from prevalens.inference.beta import BetaMixture
from prevalens.questions.results import Results
from prevalens.report.document import Block, Bullets, Heading, Paragraph, Section, Table
from prevalens.report.numbers import exact, figures, fixed
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank
from prevalens.scenario.data import Account
from prevalens.shipped import VERSION


def parts(results: Results, say: Phrasebook) -> Iterator[Part]:
    blocks: list[Block] = []
    for key, *formulas in _steps(results):
        blocks += [Paragraph(say(f"method.step.{key}")), *map(say.formula, formulas)]
    terms = ["measure", "prior", "posterior", "interval", "shortest"]
    if results.is_corrected:
        terms.append("accuracy")
    if results.columns:
        terms.append("pooling")
    blocks += [
        Heading(say("method.paper.heading")),
        Paragraph(_for_a_paper(results, say), "quote"),
        Heading(say("glossary.heading")),
        Bullets(
            [say.item(f"glossary.{term}", random=results.scenario.is_random) for term in terms]
        ),
        *accounting(results.scenario.data.account, say),
        Paragraph(say("method.made", version=VERSION, fingerprint=results.fingerprint), "note"),
    ]
    yield Part(Rank.EXTRA, Section("method", say("method.topic"), say("method.heading"), blocks))


def accounting(account: Account, say: Phrasebook) -> list[Block]:
    """What became of every row that was read."""
    if not account.read:
        return []
    if account.read == account.used:
        return [Paragraph(say("rows.all_used", read=account.read), "note")]
    rows = [[say(f"rows.{fate}"), say.number(n)] for fate, n in vars(account).items() if n]
    return [Table(say("rows.table"), say.columns("rows", "number"), rows, "lr")]


def _steps(results: Results) -> Iterator[tuple[str, ...]]:
    """A wording key, then the formulas that follow it."""
    test, scenario, counts = results.test, results.scenario, results.headline_counts
    prior = _beta_formula(results.fitted_prior)
    yield "prior_first" if results.is_trend else "prior", rf"\theta \sim {prior}"
    chance = r"\theta"
    if results.is_pooled:
        yield "pools", r"q = 1 - (1 - \theta)^{m}"
        chance = "q"
    if results.is_corrected:
        named = {r"\mathrm{Se}": test.sensitivity, r"\mathrm{Sp}": test.specificity}
        yield (
            "test",
            rf"p = \mathrm{{Se}}\,{chance} + (1 - \mathrm{{Sp}})(1 - {chance})",
            *(
                rf"{name} \sim {_beta_formula(value)}"
                if isinstance(value, BetaMixture)
                else f"{name} = {exact(value):f}"
                for name, value in named.items()
            ),
        )
        chance = "p"
    if results.is_structured or results.is_pooled:
        yield "rows", rf"\text{{positive}} \sim \mathrm{{Binomial}}(\text{{tested}}, {chance})"
    elif counts.tested:
        seen = rf"{counts.positive} \sim \mathrm{{Binomial}}({counts.tested},\ {chance})"
        yield "counts", seen
    if results.is_structured:
        walk = " + w_t" if results.is_trend else ""
        effects = r" + \sum_c u_{c}" if results.columns else ""
        yield "structure", rf"\logit \theta_i = \mu{walk}{effects}"
    if results.is_trend:
        yield (
            "trend",
            r"w_t - w_{t-1} \sim \mathrm{Normal}(0, \sigma \sqrt{g_t})",
            r"\sigma \sim \mathrm{HalfNormal}(0.5)",
        )
    if results.columns:
        yield "effects", r"u_c \sim \mathrm{Normal}(0, s_c)", r"s_c \sim \mathrm{HalfNormal}(1)"
    posterior = results.calls.prevalence.distribution
    if not isinstance(posterior, BetaMixture):
        yield ("sampled" if results.diagnostics else "integrated",)
    elif counts.tested:
        yield "exact", rf"\theta \mid \text{{results}} \sim {_beta_formula(posterior)}"
    if scenario.decisions or scenario.predictions:
        chance = "p" if results.is_corrected else r"\theta"
        binomial = rf"\binom{{n}}{{k}} {chance}^k (1 - {chance})^{{n-k}}"
        yield "further", rf"\Pr(K = k) = \mathrm{{E}}\left[{binomial}\right]"


def _beta_formula(mixture: BetaMixture) -> str:
    return " + ".join(
        rf"{'' if weight is None else weight} \,\mathrm{{Beta}}({alpha:f},\ {beta:f})"
        for weight, alpha, beta in _betas(mixture)
    )


def _betas(mixture: BetaMixture) -> Iterator[tuple[Decimal | None, Decimal, Decimal]]:
    """Each component's weight, if there are several, and its shapes."""
    for *shapes, weight in zip(mixture.alpha, mixture.beta, mixture.weight):
        alpha, beta = (fixed(shape, 0) if shape > 1e4 else figures(shape, 5) for shape in shapes)
        yield None if mixture.is_single else fixed(weight, 3), alpha, beta


def _for_a_paper(results: Results, say: Phrasebook) -> str:
    scenario, test = results.scenario, results.test

    def written(value: float | BetaMixture) -> str:
        if isinstance(value, BetaMixture):
            return " + ".join(
                say("method.paper.beta", weight=weight, alpha=alpha, beta=beta)
                for weight, alpha, beta in _betas(value)
            )
        return say.percent(value)

    sentences = [
        say("method.paper.model", prior=written(results.fitted_prior), pooled=results.is_pooled)
    ]
    if results.is_corrected:
        accuracy = {
            "sensitivity": written(test.sensitivity),
            "specificity": written(test.specificity),
        }
        sentences.append(say("method.paper.test", **accuracy))
    else:
        sentences.append(say("method.paper.perfect"))
    if len(results.rounds) > 1:
        sentences.append(say(f"method.paper.{scenario.over_time}", rounds=len(results.rounds)))
    for kind in ("clusters", "adjust_for"):
        if columns := getattr(scenario, kind):
            sentences.append(say(f"method.paper.{kind}", columns=say.listing(columns)))
    if found := results.diagnostics:
        sentences.append(
            say(
                "method.paper.sampled",
                draws=found.draws,
                effective=figures(found.effective_draws),
                r_hat=fixed(found.r_hat, 3),
                divergences=found.divergences,
            )
        )
    else:
        is_exact = isinstance(results.calls.prevalence.distribution, BetaMixture)
        sentences.append(say("method.paper.exact" if is_exact else "method.paper.integrated"))
    estimate = results.calls.prevalence
    if results.has_tests and estimate.quoted is not None:
        found_parts = say.parts(estimate, fine=True)._asdict()
        sentences.append(say("method.paper.result", pooled=results.is_pooled, **found_parts))
    return join([*sentences, say("method.paper.software", version=VERSION)])
