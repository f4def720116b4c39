# What an epidemiologist would do instead of a trend: a spline through the weeks, carried on for four.
# Prints the median processor seconds of a fit and its forecast, with R's start-up left out.
suppressMessages(library(mgcv))
weeks <- read.csv(commandArgs(TRUE)[1])
weeks$t <- seq_len(nrow(weeks))
once <- function() {
  fit <- gam(cbind(positive, tested - positive) ~ s(t, k = 40), binomial, weeks, method = "REML")
  predict(fit, data.frame(t = seq_len(nrow(weeks) + 4)), se.fit = TRUE)
}
cat(median(replicate(9, sum(system.time(once())[1:2]))))
