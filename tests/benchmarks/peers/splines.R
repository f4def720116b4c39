# A spline through each condition's weeks in each region, and nothing else: no chart and no report.
library(mgcv)
arguments <- commandArgs(TRUE)
rows <- read.csv(arguments[1])
for (one in split(rows, list(rows$virus, rows$region))) {
  one$t <- seq_len(nrow(one))
  gam(cbind(positive, tested - positive) ~ s(t, k = as.integer(arguments[2])), binomial, one, method = "REML")
}
