"""Records scikit-learn's Gaussian process on a seeded table, with held and with fitted kernels."""
import json
from pathlib import Path

import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel as C, DotProduct, Matern, RationalQuadratic, WhiteKernel

here = Path(__file__).parent
random = np.random.default_rng(7)
x = random.uniform(-3, 3, (300, 2)).round(3)
y = (10 + 3 * np.sin(2 * x[:, 0]) + np.cos(x[:, 1]) + random.normal(0, 0.4, len(x))).round(3)
new = random.uniform(-4, 4, (6, 2)).round(3)
np.savetxt(here / "data/gp.csv", np.c_[x, y], "%g", ",", header="a,b,y", comments="")


def held(expression, kernel, noise, intercept):
    centre = y.mean() if intercept else 0
    gp = GaussianProcessRegressor(kernel, alpha=noise, optimizer=None).fit(x, y - centre)
    mean, covariance = gp.predict(new, return_cov=True)
    return dict(
        kernel=expression, noise=noise, intercept=intercept, mean=list(mean + centre),
        covariance=covariance.tolist(), likelihood=gp.log_marginal_likelihood_value_,
    )


def fitted(expression, kernel, refine=False):
    gp = GaussianProcessRegressor(kernel + WhiteKernel(), alpha=0, n_restarts_optimizer=2, random_state=0)
    gp.fit(x, y - y.mean())
    mean, deviation = gp.predict(new, return_std=True)
    return dict(
        kernel=expression, refine=refine, found=str(gp.kernel_), noise=gp.kernel_.k2.noise_level,
        mean=list(mean + y.mean()), deviation=list(deviation), likelihood=gp.log_marginal_likelihood_value_,
    )


recorded = dict(
    new=new.tolist(),
    held=[
        held("1*gaussian(sigma=0.8)", RBF(0.8), 0.1, False),
        held("4*matern(nu=1.5,length=2)+0.5*linear", 4 * Matern(2, nu=1.5) + 0.5 * DotProduct(0), 0.2, True),
    ],
    fitted=[
        fitted("gaussian", C() * RBF()),
        fitted("matern(nu=2.5)", C() * Matern(nu=2.5)),
        fitted("rq(alpha=2)", C() * RationalQuadratic(alpha=2, alpha_bounds="fixed")),
        fitted("gaussian(widths=[1,1])", C() * RBF([1, 1]), refine=True),
    ],
)
(here / "gp.json").write_text(json.dumps(recorded))
