"""Records scikit-learn's SVR, one-class SVM, logistic and Poisson regression on the tables in data/.

Where it has no kernel version, a kernel's case is its linear model on an exact square root of the Gram matrix.
"""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import sklearn
from sklearn.linear_model import LogisticRegression, PoissonRegressor
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR, OneClassSVM

HERE = Path(__file__).parent
GAMMA = 0.4
KERNELS = {"linear": {"kernel": "linear"}, f"gaussian(gamma={GAMMA})": {"kernel": "rbf", "gamma": GAMMA}}
LINEAR, GAUSSIAN = KERNELS
cases = []


def load(name, labelled=True):
    """All rows, scaled by the training rows; which rows those are; their targets."""
    table = pd.read_csv(HERE / "data" / f"{name}.csv")
    known = (table["y"].notna() | (not labelled)).to_numpy()
    features = table.drop(columns="y").to_numpy()
    return StandardScaler().fit(features[known]).transform(features), known, table["y"][known].to_numpy()


def features_of(x, kernel):
    if kernel == LINEAR:
        return x
    values, vectors = np.linalg.eigh(rbf_kernel(x, gamma=GAMMA))
    return vectors * np.sqrt(values.clip(0))


def record(table, settings, columns, **more):
    """The answers for the first and last six rows, a column after another."""
    answers = [float(value) for column in columns for value in np.r_[column[:6], column[-6:]]]
    cases.append({"table": table, "settings": settings, "answers": answers, **more})


for kernel in KERNELS:
    x, known, y = load("tall")
    for C, epsilon in [(1, 0.1), (30, 0.8), (3, 0)]:
        model = SVR(C=C, epsilon=epsilon, tol=1e-9, **KERNELS[kernel]).fit(x[known], y)
        settings = {"model": "svr", "kernel": kernel, "parameters": {"C": C, "epsilon": epsilon, "tolerance": 1e-8}}
        record("tall", settings, [model.predict(x)], supportVectors=len(model.support_))

    for penalty, intercept in [(0.1, True), (1e-4, True), (0.01, False)]:
        rows = features_of(x, kernel)
        model = PoissonRegressor(alpha=2 * penalty, fit_intercept=intercept, solver="newton-cholesky", tol=1e-12)
        model.fit(rows[known], y.clip(0))
        settings = {"model": "poisson", "kernel": kernel, "intercept": intercept, "parameters": {"lambda": penalty}}
        record("tall", settings, [model.predict(rows)])

    for table in ["two-classes", "four-classes"]:
        x, known, y = load(table)
        rows = features_of(x, kernel)
        for penalty, weight, intercept in [(0.01, None, True), (1e-6, None, True), (1e-3, "balanced", True), (1e-3, None, False)]:
            C = 1 / (2 * penalty * known.sum())
            model = LogisticRegression(
                C=C, class_weight=weight, fit_intercept=intercept, solver="newton-cg", tol=1e-12, max_iter=1000
            ).fit(rows[known], y)
            settings = {"model": "logistic", "kernel": kernel, "classWeight": weight or "none", "intercept": intercept}
            record(table, {**settings, "parameters": {"lambda": penalty}}, model.predict_proba(rows).T)

x, _, _ = load("two-classes", labelled=False)
for nu in [0.033, 0.2, 0.5]:
    model = OneClassSVM(nu=nu, tol=1e-9, **KERNELS[GAUSSIAN]).fit(x)
    settings = {"model": "one-class", "kernel": GAUSSIAN, "parameters": {"nu": nu, "tolerance": 1e-8}}
    record("two-classes", settings, [model.decision_function(x)], supportVectors=len(model.support_))

(HERE / "learners.json").write_text(json.dumps({"scikit-learn": sklearn.__version__, "cases": cases}))
