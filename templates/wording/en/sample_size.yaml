sample:
  topic: More testing
  aim_margin: reach a margin of ±{{ margin }}
  aim_threshold: be {{ certainty }} sure whether {{ measure }} is above or below {{ level }}
  more:
    lead: Test {{ more }} more{% if pool_size %} {{ 'pool' if more is one else 'pools' }} of {{ pool_size }}{% endif %} to {{ aim }}.
    text: That has a chance of at least {{ chance }} of being enough. The margin is now ±{{ now }}.
    figure: It takes {{ more }} more to {{ aim }}
  already:
    lead: No more tests are needed to {{ aim }}.
    text: The margin is already ±{{ now }}.
    figure: The aim is already met
  never:
    lead: No number of tests is likely enough to {{ aim }}.
    text: >-
      Uncertainty about the test's accuracy is the limit: with endless testing the chance of success is
      {{ best_chance }}, short of the {{ chance }} asked for, and the typical margin about ±{{ best }}. Validate the test on more known samples instead.
    figure: More testing soon stops helping
  too_many:
    lead: Not even a billion more tests are likely enough to {{ aim }}.
    text: With that many the chance of success is {{ best_chance }}. Choose an easier aim.
    figure: The aim is out of reach
  everyone:
    lead: Test all who are left, in {{ more }} more {{ 'test' if more is one and not pool_size else 'pool' if more is one else tests }}, to come as close as you can to the aim.
    text: The aim is to {{ aim }}. Even that may not be enough, as these results do not show each member's true status. The margin is now ±{{ now }}.
    figure: Even testing everyone may fall short
  nobody_left:
    lead: Too few are left to test, so it is not possible to {{ aim }}.
    text: The results do not show each member's true status. The margin is ±{{ now }}.
    figure: The aim is out of reach
  too_few_left: Only {{ left }} are still untested, and testing them all would give the number infected directly.
  how: The margin is half the width of the {{ interval }} range. The plan allows for not knowing how the further tests will turn out. Counts are whole numbers, so a slightly larger sample can fall just short of the same chance.
  x: Further {{ tests }}
  margin: Typical margin, ± {{ unit }}
  chance: Chance of meeting the aim
  met: met
  unmet: not met
  aim: Aim
  point: "{{ more }} more"
  table: What further tests would bring
  key: More {{ tests }} needed
  to: To {{ aim }}
  fact: Further {{ tests }} to {{ aim }}
  no_number: no number is enough
