// Several tests with no gold standard, as its user would write it: the true state is summed out,
// and each specificity's lower bound keeps its test better than chance.
data {
  int<lower=1> G;
  int<lower=2> K;
  int<lower=4> P;
  matrix[P, K] positive;
  matrix[G, P] counts;
  array[2] vector[K] sensitivity_prior;
  array[2] vector[K] specificity_prior;
}
transformed data {
  matrix[P, K] negative = 1 - positive;
}
parameters {
  vector<lower=0, upper=1>[G] prevalence;
  vector<lower=0, upper=1>[K] sensitivity;
  vector<lower=1 - sensitivity, upper=1>[K] specificity;
}
model {
  vector[P] ill = exp(positive * log(sensitivity) + negative * log1m(sensitivity));
  vector[P] well = exp(positive * log1m(specificity) + negative * log(specificity));
  sensitivity ~ beta(sensitivity_prior[1], sensitivity_prior[2]);
  specificity ~ beta(specificity_prior[1], specificity_prior[2]);
  for (g in 1:G) {
    target += counts[g] * log(prevalence[g] * ill + (1 - prevalence[g]) * well);
  }
}
