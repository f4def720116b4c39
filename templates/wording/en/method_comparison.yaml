methods:
  topic: Five methods
  agree: Five ways to work out the risk lead to the same call
  differ: Five ways to work out the risk do not all lead to the same call
  intro: >-
    Given {{ positive }} positives in {{ tested }} tests, will more than {{ available }} be needed once
    {{ pending }} more results are in? Three of these methods are the same Bayesian answer reached by
    different roads, which checks the arithmetic. The other two are frequentist.
  table: Is {{ available }} enough, at a limit of {{ limit }}?
  name:
    plug_in: "Plug-in: take {{ raw }} as exactly known"
    integral: "Bayesian: numerical integration"
    beta_binomial: "Bayesian: beta-binomial formula"
    simulation: "Bayesian: simulation ({{ kept }} draws kept)"
    exact_test: "Exact conditional test (a p-value)"
  error: "{{ value }} ± {{ error }}"
  too_few: too few draws kept
  why:
    heading: Why they differ
    plug_in: >-
      The plug-in method treats {{ raw }} as the true rate, so the only uncertainty that it counts is the luck
      of the next {{ pending }} results. But {{ tested }} tests cannot fix the rate exactly. Leaving that out
      makes extreme outcomes look rarer than they are. It is a shortcut, and careful frequentists avoid it too.
    bayes: >-
      The Bayesian methods average the same calculation over every rate that the results allow, weighted by how
      probable each is. The answer is a direct chance of running short. Its price is a starting assumption. The
      simulation draws rates from that assumption, keeps each in proportion to how well it fits the results,
      and plays out the pending tests; its standard error is shown.
    exact: >-
      The exact test needs no starting assumption. It supposes that there are just enough positives, among the
      tested and the pending together, to run short, and asks how often so few would have turned up among those
      tested first. A small answer rules a shortage out. It is a p-value, not the chance of running short, and it
      leans to caution.
  repeated:
    heading: How often each rule really runs short
    text: >-
      Imagine many outbreaks with the same true rate. In each, test {{ tested }}, order what the rule says is
      needed for a {{ limit }} risk, then see the other {{ pending }} results. This is the frequentist way to
      judge any rule, Bayesian ones included. The Bayesian rule keeps its promise on average over the starting
      assumption, not at every single rate.
    figure: Over these rates the plug-in rule runs short up to {{ plug_in }} of the time, and the Bayesian rule up to {{ bayesian }}
    alt: >-
      Two curves against the true rate, beside the {{ limit }} limit. The plug-in rule peaks at {{ plug_in }}
      and the Bayesian rule at {{ bayesian }}.
    x: True rate
    y: How often it runs short
  intervals:
    heading: Confidence and credible intervals
    text: >-
      This report's {{ interval }} range, {{ credible }}, is a credible interval: given these results and the starting
      assumption, there is a {{ interval }} chance that the true rate is inside it. The exact (Clopper-Pearson)
      confidence interval is {{ confidence }}. Its promise is about the method: over repeated samples, at least
      {{ interval }} of such intervals hold the true rate, whatever that is. The first speaks to this outbreak but
      needs a starting assumption; the second needs none but gives no chance for this outbreak. With plenty
      of data they all but coincide.
