"""What a user meets in a notebook, and in a browser that has only NumPy."""

import subprocess
import sys
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

from bayesdoc import (
    Beta,
    DiagnosticTest,
    Distribution,
    Draws,
    Gamma,
    Grid,
    Normal,
    Points,
    Poisson,
    binomial,
    compare,
    least_squares,
    pool,
    score,
    unknown_line,
    unknown_mean,
)

POSTERIOR = Beta(116, 1886)
RATES = Distribution.uniform(np.linspace(0, 1, 101)).update(lambda p: binomial(70, 100, p))
PICTURED = [
    POSTERIOR,
    Gamma(0.5, 3),
    Poisson(3),
    unknown_mean([1, 2]),
    Points(Normal(0, 1).sample(500, seed=1)),
    RATES,
    Distribution({"<b>": 1, "bus": 2}),
    compare(Beta(1, 2), Beta(12, 1)),
    Grid(a=range(5)),
    Grid(a=[0.0, 1, 2], b=[1.0, 2]).update(np.add),
    unknown_line([0, 1, 2, 3], [1, 2, 4, 5]),
    score([0.9, 0.2], [1, 0]),
    pool(pd.Series({"<b>": 1, "y": 5}), 1, spread=1),
    Draws({"x": np.random.default_rng(1).normal(size=(2, 50))}),
]
TABLED = [DiagnosticTest("4%", "75%", "95%"), least_squares(np.sqrt(range(50)), range(50), 3)]


@pytest.mark.parametrize("result", PICTURED + TABLED, ids=lambda x: type(x).__name__)
def test_a_result_prints_briefly_and_shows_as_a_table(result):
    html = result._repr_html_()
    assert len(repr(result)) < 120 and html.startswith("<table>") and len(html) < 2000
    assert "<b>" not in html


@pytest.mark.parametrize("result", PICTURED, ids=lambda x: type(x).__name__)
def test_a_result_plots_itself(result):
    ax = Figure().subplots()
    assert result.plot(ax=ax) is ax and ax.has_data()


def test_a_long_fraction_stays_exact_and_prints_briefly():
    below = POSTERIOR.cdf(0.05)
    assert isinstance(below, Fraction) and below.denominator > 10**2000
    assert len(f"{below} {1 - below!r} {RATES.mean!r} {RATES[0.5]!r}") < 120
    assert f"{POSTERIOR.mean:.3f} {TABLED[0].ppv:.1%} {TABLED[0].ppv}" == "0.058 38.5% 5/13"
    assert f"{binomial(0, 2000, '1/2'):.2e}" == "8.71e-603"


def test_exact_results_go_into_numpy_and_matplotlib():
    assert np.log(POSTERIOR.mean) == pytest.approx(np.log(116 / 2002))
    for xs in ([0.04, 0.05], np.array([0.04, 0.05]), pd.Series([0.04, 0.05])):
        shading = Figure().subplots().fill_between(xs, POSTERIOR.density(xs))
        assert shading.get_paths()[0].vertices.max() == pytest.approx(
            POSTERIOR.to_scipy().pdf(0.05)
        )


def test_results_go_to_pandas():
    assert RATES.to_pandas().idxmax() == pytest.approx(0.7)
    assert Grid(a=[1, 2], b=[3, 4]).update(np.multiply).to_pandas().iloc[
        1
    ].tolist() == pytest.approx([1, 4, 4 / 21])
    assert Draws({"x": [[1, 2], [3, 4]]}).to_pandas().x[1, 0] == 3
    assert pool(pd.Series({"a": 0, "b": 4}), 1, spread=1).to_pandas()["mean"].to_dict() == {
        "a": 1,
        "b": 3,
    }


def test_a_long_chain_is_rounded_and_can_still_change_its_mind():
    belief = Distribution({"a": 1, "b": 3, "c": 0})
    for likelihoods in [["0.9", "0.0001234", 1]] * 3000 + [["0.0001234", "0.9", 1]] * 3000:
        belief = belief.update(likelihoods)
    assert abs(belief["a"] - Fraction(1, 4)) < 1e-60 and belief["c"] == 0
    assert belief["a"].denominator < 10**200
    with pytest.raises(ValueError, match="impossible"):
        belief.update([0, 0, 1])


def test_what_a_lab_uses_needs_only_numpy_and_mpmath():
    script = """
import sys
sys.modules.update(dict.fromkeys(["scipy", "matplotlib", "pandas", "arviz_stats"]))
import numpy as np
from bayesdoc import *
rate, mean = Gamma(1, 0).update(5, 2), unknown_mean([1, 2, 4, 5])
for belief in (Beta(0.5, 0.5).update(3, 10), Beta(1, 1).update(5 * 10**6, 10**8), Beta(2, 3, 0.25),
               Beta(2, 3).predict(5), rate, rate.predict(), Poisson(2), mean, mean.spread,
               Normal(0, 1).update([1], 1), Grid(p=[0.1, 0.2]).update(lambda p: p).marginal("p")):
    draws = belief.sample(500, seed=1)
    assert abs(draws.mean() - belief.mean) < belief.sd
    assert belief.density(draws).min() > 0 < belief.density(draws[0])
    belief._repr_html_()
print(metropolis(lambda x: -x * x, {"x": 0}, 50, warmup=200, seed=1)._repr_html_())
"""
    assert "<table>" in subprocess.check_output([sys.executable, "-c", script], text=True)
