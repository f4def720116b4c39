# What an analyst would run: Rscript survey.R FILE
suppressMessages(library(survey))
d <- read.csv(commandArgs(TRUE)[1])
design <- svydesign(~cluster, strata = ~stratum, weights = ~weight, data = d, nest = TRUE)
print(svyciprop(~result, design, method = "beta"))
for (column in c("age", "sex", "education")) {
  print(svyby(~result, reformulate(column), design, svyciprop, method = "beta", vartype = "ci"))
}
