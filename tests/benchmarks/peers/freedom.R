# Writes epiR's answers for tests/questions/test_freedom.py:
#   Rscript tests/benchmarks/peers/freedom.R > tests/questions/freedom_epiR.csv
# A case has a row for each round. `herds` of `animals` each are tested, with `extra` more animals
# in every second herd; with no `within`, `herds` is a number of individuals.
suppressMessages(library(epiR))

case <- function(name, herds, animals, extra, design, within, se, introduction, prior, aim) {
  sizes <- function(count) animals + extra * (seq_len(count) %% 2 == 0)
  detection <- sapply(herds, function(count) {
    if (is.na(within)) return(rsu.sep.rs(N = NA, n = count, pstar = design, se.u = se))
    rsu.sep.rs2st(n = sizes(count), pstar.c = design, pstar.u = within, se.u = se)$se.p
  })
  # epiR also discounts before the first round.
  free <- c(rsu.pfree.rs(detection, p.intro = introduction, prior = prior / (1 - introduction))$PFree)
  unit <- if (is.na(within)) se else rsu.sep.rs(N = NA, n = animals, pstar = within, se.u = se)
  needed <- function(from) rsu.sspfree.rs(NA, from, introduction, design, aim, unit)$n
  data.frame(name, herds, animals, extra, design, within, se, introduction, prior, aim, detection,
             free, next_round = needed(tail(free, 1)), to_hold = needed(aim))
}

write.csv(row.names = FALSE, quote = FALSE, na = "", rbind(
  case("flocks", rep(60, 6), 10, 2, 0.01, 0.2, 0.9, 0.05, 0.5, 0.95),
  case("uneven", c(150, 20, 75, 41), 5, 25, 0.02, 0.1, 0.75, 0.1, 0.2, 0.99),
  case("met", c(120, 120, 90), 30, 0, 0.02, 0.15, 0.95, 0.08, 0.7, 0.95),
  case("one stage", c(300, 0, 450, 200, 1), 1, 0, 0.005, NA, 0.8, 0.02, 0.5, 0.97),
  case("one round", 45, 12, 3, 0.05, 0.5, 0.6, 0.3, 0.4, 0.9)
))
