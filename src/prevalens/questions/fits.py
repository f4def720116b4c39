"""A scenario's model, fitted to any part of its rows."""

from collections.abc import Callable

from prevalens.inference import engines
from prevalens.inference.beta import BetaMixture
from prevalens.inference.draws import independent
from prevalens.inference.model import Model
from prevalens.inference.posterior import Fit, Pair, Posterior
from prevalens.problems import Refusal
from prevalens.questions.specification import Specification
from prevalens.scenario.data import Rows

Prepare = Callable[[Model], Fit]


class Fits:
    """Each is made once, when it is first asked for, and is then passed to `on_fitted`."""

    def __init__(
        self,
        specification: Specification,
        prior: BetaMixture,
        rows: Rows,
        prepare: Prepare,
        on_fitted: Callable[[Model, Posterior], None],
    ) -> None:
        self._specification, self._prior, self._rows = specification, prior, rows
        self._prepare, self._on_fitted = prepare, on_fitted
        self._fits: dict[Model, Fit] = {}
        self._posteriors: dict[Model, Posterior] = {}

    def prepared(self, model: Model) -> Fit:
        if model not in self._fits:
            self._fits[model] = self._prepare(model)
        return self._fits[model]

    def posterior(self, model: Model) -> Posterior:
        """Under the scenario's prior."""
        if model not in self._posteriors:
            self._posteriors[model] = self._fitted(model)
            self._on_fitted(model, self._posteriors[model])
        return self._posteriors[model]

    def on(self, rows: Rows) -> Posterior:
        """The same model and prior on other rows."""
        return self.posterior(self._specification.model(rows))

    def pair(self, one: Model, other: Model) -> Pair:
        """Joint draws of two sides' headlines."""
        kinds = {(side.is_flat, bool(side.design), type(side.observation)) for side in (one, other)}
        if len(kinds) > 1:
            return independent(self.posterior(one).prevalence, self.posterior(other).prevalence)
        return engines.pair(one, other, self._prior, self.posterior)

    def _fitted(self, model: Model) -> Posterior:
        """A refusal says which results failed to fit, unless they are the headline's."""
        try:
            return self.prepared(model).posterior(self._prior)
        except Refusal as refusal:
            if model.rows == self._rows:
                raise
            rounds = self._specification.scenario.data.rounds
            last = rounds[max(row.round for row in model.rows)].name
            where = f"This is about a part of the results, ending with {last!r}."
            raise Refusal(refusal.key, f"{refusal.message} {where}") from None
