"""The same model in Stan, as its user would write it: a scenario in, draws of the headline out.

It shares no code with Prevalens, and reads the model's keys only, with clean CSV files. It needs
CmdStan (found through $CMDSTAN), cmdstanpy and pandas. The compiled model is cached under
$PREVALENS_STAN_CACHE (default ~/.cache/prevalens-reference).
"""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from cmdstanpy import CmdStanModel
from numpy.typing import NDArray
from scipy.linalg import expm, solve_continuous_lyapunov

Array = NDArray[np.float64]
STAN_FILE = Path(__file__).with_name("prevalence.stan")
CHAINS, AHEAD = 4, 4
# A trapezoid rule for averaging expit(x + s z) over a standard normal z.
NODES = np.linspace(-6, 6, 41)
WEIGHTS = np.exp(-(NODES**2) / 2) / np.exp(-(NODES**2) / 2).sum()


def proportion(value: float | str) -> float:
    text = str(value).strip()
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def beta_shape(form: Any) -> tuple[float, float]:
    match form:
        case "uniform":
            return 1.0, 1.0
        case "jeffreys":
            return 0.5, 0.5
        case {"alpha": alpha, "beta": beta}:
            return float(alpha), float(beta)
        case {"estimate": estimate, "worth_tests": worth}:
            return proportion(estimate) * worth, (1 - proportion(estimate)) * worth
        case {"correct": correct, "of": total}:
            return 1.0 + correct, 1.0 + total - correct
    raise ValueError(f"write this prior as {{alpha, beta}}: {form!r}")


def names(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else list(value)


def read_table(source: Any, folder: Path, text_columns: list[str]) -> pd.DataFrame:
    """Inline rows or a plain CSV path, with the grouping columns as text."""
    if isinstance(source, str):
        return pd.read_csv(folder / source, converters=dict.fromkeys(text_columns, str))
    table = pd.DataFrame(source)
    return table.astype({column: str for column in text_columns if column in table})


def trend_data(rows: pd.DataFrame, scenario: Mapping[str, Any]) -> dict[str, Any]:
    """The Stan program's data about time, for dated rounds."""
    if scenario.get("over_time") != "trend":
        zeros = np.zeros((1, 2, 2))
        return {
            "T": 1, "date": np.ones(len(rows), int), "move": zeros, "shock": zeros, "recent": [0],
            "H": 0, "harmonics": [[]], "W": 0, "weekdays": [[]],
        }  # fmt: skip
    index, days = pd.factorize(pd.to_datetime(rows["date"]).map(pd.Timestamp.toordinal), sort=True)
    usual = np.median(np.diff(days))
    years = (days[-1] - days[0] + usual) / 365.25
    days = np.r_[days, days[-1] + usual * np.arange(1, AHEAD + 1)]
    steps = days / max(usual, 7)
    rates = np.array([[np.log(0.92), 1], [0, np.log(0.7)]])
    settled = solve_continuous_lyapunov(rates, -np.diag([0, 1.0]))
    moves = [np.zeros((2, 2)), *(expm(rates * gap) for gap in np.diff(steps))]
    is_recent = (steps > steps[-AHEAD - 1] - 3.99) & (steps > steps[0])
    before = steps[~is_recent][-1] - steps[index]
    seen = rows[(before >= 0) & (before < 3.99)]
    rarer = min(seen["positive"].sum(), (seen["tested"] - seen["positive"]).sum())
    k = np.arange(1, min(3, int(185 / usual)) + 1 if years >= 1 else 1)
    angles = 2 * np.pi * np.outer(days / 365.25, k)
    harmonics = np.hstack([np.cos(angles) / k**2, np.sin(angles) / k**2]) * min(years / 2, 1)
    weekdays = np.eye(7)[days.astype(int) % 7][:, : 7 * (usual == 1)]
    weekdays -= rows["tested"].to_numpy() @ weekdays[index] / rows["tested"].sum()
    return {
        "T": len(days), "date": index + 1, "move": moves,
        "shock": [np.linalg.cholesky(settled - move @ settled @ move.T) for move in moves],
        "recent": is_recent * np.clip(0.4 / np.sqrt(max(rarer, 1) / 4), 0.04, 0.2),
        "H": harmonics.shape[1], "harmonics": harmonics,
        "W": weekdays.shape[1], "weekdays": weekdays,
    }  # fmt: skip


def compiled_model(file: Path = STAN_FILE) -> CmdStanModel:
    source = file.read_bytes()
    cache = Path(os.environ.get("PREVALENS_STAN_CACHE", "~/.cache/prevalens-reference"))
    copy = cache.expanduser() / hashlib.sha256(source).hexdigest()[:16] / file.name
    if not copy.exists():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(source)
    return CmdStanModel(stan_file=copy)


def effective_draws(draws: Array) -> float:
    """By Geyer's monotone sequence, over split chains."""
    length = len(draws) // (2 * CHAINS)
    chains = draws.reshape(CHAINS, -1)[:, : 2 * length].reshape(2 * CHAINS, length)
    spectrum = np.fft.rfft(chains - chains.mean(1, keepdims=True), 2 * length)
    covariance = np.fft.irfft(np.abs(spectrum) ** 2)[:, :length].mean(0) / length
    within = covariance[0] * length / (length - 1)
    total = covariance[0] + chains.mean(1).var(ddof=1)
    correlation = 1 - (within - covariance) / total
    pairs = correlation[: length // 2 * 2].reshape(-1, 2).sum(1)
    tau = 2 * np.minimum.accumulate(pairs).clip(0).sum() - 1
    return chains.size / max(tau, 1 / np.log10(chains.size))


def expit(x: Array) -> Array:
    return np.exp(-np.logaddexp(0, -x))


def by_size(rows: pd.DataFrame, cells: pd.DataFrame, column: str) -> tuple[Any, Any, float]:
    """Rows and cells with their clusters' size in doublings, and the typical size's error."""
    tested = rows.groupby(column)["tested"].sum()
    share = tested / tested.sum()
    doublings = (np.log2(tested) - share @ np.log2(tested)).round()
    squares = (share**2) @ (doublings - share @ doublings) ** 2
    bands = share.groupby(doublings).sum().rename_axis("doublings").reset_index(name="share")
    cells = cells.merge(bands, how="cross").eval("size = size * share")
    error = np.sqrt(squares * len(share) / (len(share) - 1))
    return rows.assign(doublings=rows[column].map(doublings)), cells, error


def sample(
    scenario: Mapping[str, Any],
    folder: Path,
    draws: int,
    centred: bool,
    metric: str,
    adapt_delta: float,
) -> tuple[Array, float, float]:
    """Chain-major draws of the headline, the processor seconds, and the share that diverged.

    The draws are a row. A trend has two more: its middle round, and its forecast `AHEAD`.
    Without one, clusters have one more: the last row's own. Only the last column of clusters
    may differ in size, and then it may not be nested.
    """
    adjusted, clusters = (names(scenario.get(key, [])) for key in ("adjust_for", "clusters"))
    columns = clusters + adjusted
    rows = read_table(scenario["rounds"], folder, columns)
    pool_size = rows["pool_size"].fillna(1) if "pool_size" in rows else np.ones(len(rows))
    if isinstance(scenario.get("population"), (str, list)):
        cells = read_table(scenario["population"], folder, columns)
    else:
        cells = pd.DataFrame({"size": [1]})
    listed = [column for column in columns if column in cells]
    if missing := set(adjusted) - set(listed):
        raise ValueError(f"the population table lacks {sorted(missing)}")
    cells = cells.groupby(listed, as_index=False)[["size"]].sum() if listed else cells[:1]
    cell_scale = np.clip(4 / np.sqrt(len(cells)), 0.5, 2).round(1)
    if len(adjusted) > 1:
        rows, cells = (t.assign(cell=t[adjusted].agg("|".join, axis=1)) for t in (rows, cells))
        columns, listed = [*columns, "cell"], [*listed, "cell"]
    if clusters and clusters[-1] not in listed:
        rows, cells, size_error = by_size(rows, cells, clusters[-1])
    else:
        rows, cells, size_error = rows.assign(doublings=0), cells.assign(doublings=0), 0
    records: list[dict[Any, Any]] = cells[cells["size"] > 0].to_dict("records")

    levels = [(c, v) for c in columns for v in dict.fromkeys([*rows[c], *cells.get(c, [])])]
    number = {level: i for i, level in enumerate(levels)}
    prior = scenario.get("prior", "uniform")
    mixture = prior if isinstance(prior, list) else [prior]
    weight = np.array([proportion(p["weight"]) for p in mixture] if len(mixture) > 1 else [1.0])
    test = {"sensitivity": 1, "specificity": 1} | scenario.get("test_accuracy", {})
    uncertain = {k: isinstance(v, dict) or v in ("uniform", "jeffreys") for k, v in test.items()}
    accuracy = [beta_shape(v) if uncertain[k] else (proportion(v), 0) for k, v in test.items()]
    sizes = np.array([cell["size"] for cell in records])
    integrated = [float(column not in listed) for column in columns]
    nodes, node_weight = (NODES, WEIGHTS) if any(integrated) else (np.zeros(1), np.ones(1))
    data = {
        "N": len(rows), "tested": rows["tested"], "positive": rows["positive"],
        "pool_size": pool_size, "K": len(columns), "L": len(levels),
        "column_of": [columns.index(column) + 1 for column, _ in levels],
        "level": [[number[c, value] + 1 for value in rows[c]] for c in columns],
        "is_cluster": [int(column in clusters) for column in columns],
        "s_scale": [cell_scale if column == "cell" else 1 for column in columns],
        "centred": int(centred),
        "Z": int(size_error > 0), "doublings": rows["doublings"], "size_error": size_error,
        "cell_doublings": [cell["doublings"] for cell in records],
        **trend_data(rows, scenario),
        "M": len(mixture), "prior_weight": weight / weight.sum(),
        "prior_alpha": [beta_shape(p)[0] for p in mixture],
        "prior_beta": [beta_shape(p)[1] for p in mixture],
        "C": len(records), "cell_weight": sizes / sizes.sum(), "integrated": integrated,
        "cell_has_level": [[float(cell.get(c) == v) for c, v in levels] for cell in records],
        "Q": len(nodes), "node": nodes, "node_weight": node_weight,
        "uncertain": [int(flag) for flag in uncertain.values()], "accuracy": np.array(accuracy),
    }  # fmt: skip
    # Start the test at its prior mean, away from the mirror-image mode where Se + Sp < 1.
    inits = {n: [a / (a + b)] for n, (a, b) in zip(("free_se", "free_sp"), accuracy) if b}

    program = compiled_model()
    before = sum(os.times()[2:4])
    fit = program.sample(
        data, chains=CHAINS, parallel_chains=1, iter_warmup=min(draws, 1000), iter_sampling=draws,
        seed=1, inits=inits, adapt_delta=adapt_delta, metric=metric, sig_figs=10,
        show_progress=False,
    )  # fmt: skip
    seconds = sum(os.times()[2:4]) - before

    post, last = fit.stan_variables(), data["T"] - 1 - AHEAD
    rounds = [last, last // 2, -1] if data["T"] > 1 else [0]
    latest = post["mu"] + post["level_shift" if data["W"] else "trend"].T[rounds]
    spread = np.linalg.norm(post["s"] * integrated, axis=1) if columns else 0 * post["mu"]
    headline = np.zeros(latest.shape)
    for cell, share in zip(records, sizes / sizes.sum()):
        eta = latest + sum(post["effect"][:, number[c, cell[c]]] for c in listed)
        eta = eta + post["slope"] * cell["doublings"] + post["size_shift"]
        headline += share * expit(eta[..., None] + np.outer(spread, NODES)) @ WEIGHTS
    if clusters and data["T"] == 1:
        own, row = np.zeros(len(spread)), rows.iloc[-1]
        its_rows = rows[rows[clusters[-1]] == row[clusters[-1]]]
        fixed = {c: row[c] for c in columns if its_rows[c].nunique() == 1}
        its_cells = [c for c in records if all(c.get(k, v) == v for k, v in fixed.items())]
        for cell in its_cells:
            levels = {c: cell[c] for c in listed} | fixed
            eta = post["mu"] + sum(post["effect"][:, number[item]] for item in levels.items())
            own += cell["size"] * expit(eta + post["slope"] * row["doublings"])
        headline = np.vstack([headline, own / sum(cell["size"] for cell in its_cells)])
    return headline, seconds, fit.divergences.sum() / (CHAINS * draws)
