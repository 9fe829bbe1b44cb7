"""Records scikit-learn's KernelPCA on seeded rows, for kernel-pca.test.ts."""
import json
from pathlib import Path

import numpy as np
from sklearn.decomposition import KernelPCA

TRAINING = 70
rows = (np.random.default_rng(0).normal(size=(TRAINING + 6, 3)) * [2, 1, 0.5] + 0.3).round(3)
KERNELS = {
    "linear": dict(kernel="linear"),
    "gaussian(gamma=0.2)": dict(kernel="rbf", gamma=0.2),
    "poly(degree=3,gamma=0.5,c=1)": dict(kernel="poly", degree=3, gamma=0.5, coef0=1),
    "sigmoid(gamma=0.5,c=1)": dict(kernel="sigmoid", gamma=0.5, coef0=1),
}
cases = []
for kernel, options in KERNELS.items():
    pca = KernelPCA(2, eigen_solver="dense", **options).fit(rows[:TRAINING])
    placed = pca.transform(rows).T.round(10)
    cases.append(dict(kernel=kernel, eigenvalues=pca.eigenvalues_.tolist(), coordinates=placed.tolist()))
recorded = dict(training=TRAINING, rows=rows.tolist(), cases=cases)
Path(__file__).with_name("kernel-pca.json").write_text(json.dumps(recorded) + "\n")
