ladder:
  topic: Adjustment
  heading: What allowing for {{ columns }} does to the estimate
  text: >-
    Of the {{ tests }}, {{ raw }} were positive. Treated as one simple sample{% if corrected %} and corrected for test
    error{% endif %}, they give {{ simple }}.
    {% if adjusted %}Estimating each group and weighting it by its size in the population gives {{ final }}.
    {% else %}Allowing for differences by {{ columns }} gives {{ final }}.{% endif %}
  figure: >-
    {{ 'Allowing' if clustered else 'Adjusting' }} for {{ columns }}
    {% if simple == final %}leaves the estimate near {{ final }}{% else %}moves the estimate from {{ simple }} to {{ final }}{% endif %}
  simple: As a simple sample
  corrected: Corrected for test error
  adjusted: Adjusted for {{ columns }}
  clustered: Allowing for {{ columns }}
  fact: Before adjusting for {{ columns }}
  table: From the raw results to the final estimate
