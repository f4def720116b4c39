several:
  topic: The tests
  best: >-
    {% if sensitivity and sensitivity == specificity %}Of the tests, {{ sensitivity }} misses the fewest infections and gives the fewest false positives.
    {% elif sensitivity and specificity %}Of the tests, {{ sensitivity }} misses the fewest infections, and {{ specificity }} gives the fewest false positives.
    {% elif sensitivity %}Of the tests, {{ sensitivity }} misses the fewest infections.
    {% elif specificity %}Of the tests, {{ specificity }} gives the fewest false positives.
    {% else %}No test is clearly the best.{% endif %}
  no_standard: No test is taken as a gold standard. Their accuracy is estimated together with {{ measure }}, from how often they agree.
  accuracy: "{{ test }} finds {{ sensitivity }} of infections, and clears {{ specificity }} of the uninfected."
  size: "{{ tested }} tested{% if rounds %} in {{ rounds }} {{ periods }}{% endif %}"
  prior_heading: Does the starting assumption about {{ measure }} itself matter?
  line:
    sensitivity: Sensitivity of {{ test }}
    specificity: Specificity of {{ test }}
  axis: Share of results that are right
  note: Sensitivity is the share of the infected who test positive. Specificity is the share of the uninfected who test negative.
  table: Each test's accuracy, with its {{ interval }} range
  unknown: Unknown
  patterns: How many had each combination of results
  withheld: To protect privacy, some numbers are given as ranges.
  counts: >-
    {{ '' if latest else 'In all,' }} {{ positive }} of the {{ tested }} tested {{ 'was' if positive is one else 'were' }}
    positive on at least one test ({{ raw }}).
  none: None of the {{ tested }} tested was positive on any test.
  fact_counts: Positive on at least one test{% if latest %}, in the latest {{ period }}{% endif %}
  groups_note: Each has its own {{ measure }}, and the tests are taken to be equally accurate in all. A raw result counts those positive on any test.
  set_aside:
    lead: The estimate does not use how {{ columns }} agree, and gives no accuracy for each.
    text: That would reveal the number of positives, which is withheld to protect privacy. The tests are read together as one.
  priors:
    fact: Share of the estimate's precision that was assumed beforehand
    none:
      lead: The estimate rests on the results alone.
      text: Nothing firm was assumed beforehand, except that each test is better than chance.
    some:
      lead: >-
        {% if most %}The estimate rests mostly on what was assumed beforehand.
        {% else %}The estimate rests mostly on the results.{% endif %}
      text: >-
        The starting assumptions, including those about the tests, supply {{ 'almost none' if little else 'about ' ~ share }} of its
        precision. With nothing assumed, {{ 'the ' ~ interval ~ ' range would be ' ~ range if range else measure ~ ' would be ' ~ quote }}.
    unknown:
      lead: The estimate rests on what was assumed beforehand.
      text: Without those assumptions the results give no stable answer.
  links:
    assumed:
      lead: The tests are assumed to err independently.
      text: Tests that look for the same thing, such as two antibody tests, often err together, and then seem more accurate than they are.
    moved:
      lead: The tests are assumed to err independently.
      text: If {{ pair }} {{ 'often' if strong else 'sometimes' }} err together, the estimate would be {{ quote }}.
    overturned:
      lead: A verdict here holds only if the tests err independently.
      text: If {{ pair }} {{ 'often' if strong else 'sometimes' }} err together, the estimate would be {{ quote }}, and the verdict would change.
    table: "{{ Measure }} if two tests err together"
    column: Assumption
    independent: The tests err independently
    row: "{{ 'Often' if strong else 'Sometimes' }} together: {{ pair }}"
    misfit: does not fit the results
    unconverged: Could not be worked out
    note: >-
      "Sometimes" and "often" mean that the two tests' errors have a quarter, or half, of the greatest covariance that they could have,
      among both the infected and the uninfected. Tests that look for the same thing are the likeliest to err together.

check:
  dependence:
    short: The verdict needs the tests to err independently
  tests_independent:
    question: Do the tests err independently?
    passed: >-
      {% if weak %}Nothing shows otherwise, but this design could reveal little. A fourth test or a second population would reveal more.
      {% else %}They agree about as often as the model expects.{% endif %}
    cure: Of two tests that look for the same thing, leave one out. Check also that the tests work alike in every population.
    short: The tests seem to err together
    lead: The tests do not seem to err independently, so do not rely on these estimates.
    text: The combinations of results do not fit the model. The pair that most exceeds its expected agreement is {{ suspects }}, but the cause may be another pair.
  accuracies_fit:
    question: Do the results fit what was assumed of the tests?
    passed: The combinations of results are ones that such tests could give.
    cure: Check each sensitivity and specificity, and that they apply to these samples and to every population.
    short: Results do not fit the tests
    lead: The results do not fit what was assumed of the tests, so do not rely on these estimates.
    text: >-
      {% if suspects %}They conflict with the stated accuracy of {{ suspects }}.
      {% else %}A stated accuracy may be wrong, the tests may err together, or they may work differently in different populations.{% endif %}

assume:
  several_tests:
    lead: Each test is assumed to be equally accurate in everyone.
    text: '"Infected" here means whatever state the tests detect in common, which may differ from disease or from current infection. A positive, counted or predicted, is one on at least one test.'

method:
  step:
    several_tests: >-
      Each individual is infected with chance θ. Test k has a sensitivity Se and a specificity Sp that add up to more than 1. With y = 1 for a
      positive result and 0 for a negative one, the chance of an individual's results is
    each_of_several: Numbering the tests in the order {{ names }}, their accuracies beforehand are
    latent_sampled: The updated belief (the posterior) has no simple formula. It is found by Gibbs and Metropolis sampling, from a fixed seed.
  paper:
    latent_class: >-
      We estimated {{ measure }} and the accuracy of each test with a Bayesian latent class model, with no gold standard and a {{ prior }} prior.
      The tests were assumed to be independent given the true state, and each better than chance.
    one_of_several: For {{ test }} we took sensitivity {{ sensitivity }} and specificity {{ specificity }}.
    populations: Each level of {{ columns }} had its own prevalence, and all shared the tests' accuracy.
    latent_sampled: >-
      The posterior was sampled by Gibbs and Metropolis steps ({{ draws }} draws; effective sample size {{ effective }}; R-hat {{ r_hat }}).
