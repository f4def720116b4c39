# Simulates survey.csv, and writes what R's `survey` package makes of it to figures.csv.
# Run it in this folder: Rscript figures.R
suppressMessages(library(survey))
options(survey.lonely.psu = "adjust", digits = 15)
set.seed(17)

# Six regions of one to nine villages, whose numbers restart. Weights vary over a hundredfold.
villages <- c(North = 9, East = 6, South = 4, West = 2, Coast = 3, Island = 1)
d <- do.call(rbind, lapply(names(villages), function(region) {
  do.call(rbind, lapply(seq_len(villages[[region]]), function(village) {
    n <- sample(8:30, 1)
    data.frame(region, village, base = exp(rnorm(1, 3, 0.9)), effect = rnorm(1, 0, 0.7),
               age = sample(c("5-14", "15-49", "50+"), n, TRUE, c(3, 5, 2)),
               sex = sample(c("F", "M"), n, TRUE), year = sample(c(2023, 2024), n, TRUE))
  }))
}))
d$weight <- round(d$base * exp(rnorm(nrow(d), 0, 0.4)), 3)
d$result <- rbinom(nrow(d), 1, plogis(-2.6 + d$effect + 0.3 * log(d$base) + (d$age == "50+")))
d$consent <- ifelse(d$village == 2 | runif(nrow(d)) < 0.1, "no", "yes")
d$place <- paste(d$region, d$village)
d <- d[c("region", "village", "place", "year", "age", "sex", "consent", "weight", "result")]
write.csv(d, "survey.csv", row.names = FALSE, quote = FALSE)

census <- expand.grid(age = c("5-14", "15-49", "50+"), sex = c("F", "M"))
census$Freq <- c(2100, 2600, 700, 2200, 2300, 500)
d$one <- 1
full <- svydesign(~village, strata = ~region, weights = ~weight, data = d, nest = TRUE)
rows <- svydesign(~1, strata = ~region, weights = ~weight, data = d)
plain <- svydesign(~place, weights = ~one, data = d)
designs <- list(
  full = full,
  filtered = subset(full, consent == "yes"),
  post_stratified = postStratify(full, ~ age + sex, census),
  filtered_post_stratified = postStratify(subset(full, consent == "yes"), ~ age + sex, census),
  no_strata = svydesign(~place, weights = ~weight, data = d),
  no_clusters = rows,
  no_clusters_filtered = subset(rows, consent == "yes"),
  no_clusters_post_stratified = postStratify(rows, ~ age + sex, census),
  weights_only = svydesign(~1, weights = ~weight, data = d),
  strata_only = svydesign(~1, strata = ~region, weights = ~one, data = d),
  no_weights = plain,
  no_weights_post_stratified = postStratify(plain, ~ age + sex, census),
  latest_year = svydesign(~village, strata = ~region, weights = ~weight, nest = TRUE,
                          data = d[d$year == 2024, ])
)

figures <- function(name, column, level, design) {
  share <- svyciprop(~result, design, method = "beta")
  data.frame(design = name, column, level, estimate = as.numeric(share), se = as.numeric(SE(share)),
             lower = confint(share)[1], upper = confint(share)[2],
             design_effect = as.numeric(deff(svymean(~result, design, deff = "replace"))),
             df = degf(design))
}
out <- NULL
for (name in names(designs)) {
  design <- designs[[name]]
  out <- rbind(out, figures(name, "", "", design))
  for (column in c("age", "sex")) for (level in sort(unique(d[[column]]))) {
    out <- rbind(out, figures(name, column, level, design[design$variables[[column]] == level, ]))
  }
}
for (level in c("North", "South")) {
  out <- rbind(out, figures("full", "region", level, subset(full, region == level)))
}
write.csv(out, "figures.csv", row.names = FALSE, quote = FALSE)
