"""Records scikit-learn's kernel values in kernels.json."""
import json
from pathlib import Path

import numpy as np
from sklearn.gaussian_process.kernels import RBF, ExpSineSquared, Matern, RationalQuadratic
from sklearn.metrics import pairwise

x = np.random.default_rng(0).gamma(1, 2, (5, 3)).round(2)
x[:2, 0] = 0
poly = pairwise.polynomial_kernel(x, degree=2, gamma=0.5, coef0=1)
kernels = {
    "laplacian(0.3)": pairwise.laplacian_kernel(x, gamma=0.3),
    **{f"matern({nu},1.7)": Matern(1.7, nu=nu)(x) for nu in (0.5, 1.5, 2.5)},
    "rq(alpha=0.7,length=0.4)": RationalQuadratic(0.4, 0.7)(x),
    "periodic(period=2.5,length=1.3)": np.prod([ExpSineSquared(1.3, 2.5)(x[:, [k]]) for k in range(3)], axis=0),
    "cosine": pairwise.cosine_similarity(x),
    "chi2(0.4)": pairwise.chi2_kernel(x, gamma=0.4),
    "sigmoid(0.1,-1)": pairwise.sigmoid_kernel(x, gamma=0.1, coef0=-1),
    "gaussian(sigma=1,widths=[1,2,5])": RBF([1, 2, 5])(x),
    "normalize(poly(2,0.5,1))": poly / np.sqrt(np.outer(poly.diagonal(), poly.diagonal())),
}
recorded = {"x": x.tolist(), "kernels": {name: k.ravel().tolist() for name, k in kernels.items()}}
Path(__file__).with_name("kernels.json").write_text(json.dumps(recorded))
