"""Makes the seeded sweep tables in data/ and records what scikit-learn pipelines score on their given folds.

Run it with scikit-learn and pandas installed, then format with Prettier.
"""

import itertools
import json
from pathlib import Path

import numpy as np
import pandas as pd
import sklearn
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.compose import ColumnTransformer, make_column_selector
from sklearn.impute import SimpleImputer
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge
from sklearn import metrics
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, StandardScaler
from sklearn.svm import SVC

HERE = Path(__file__).parent
rng = np.random.default_rng(3)


def save_table(name, rows, target_of):
    """Skewed numbers, a category with a level that only one fold holds, and a tenth of the cells missing."""
    x = rng.normal(size=(rows, 3))
    colour = rng.choice(["red", "green", "blue"], rows).astype(object)
    signal = np.sin(2 * x[:, 0]) + 0.6 * x[:, 1] + (colour == "red") + 0.4 * rng.normal(size=rows)
    table = pd.DataFrame({"a": 50 + 10 * x[:, 0], "colour": colour, "b": np.exp(x[:, 1]), "c": x[:, 2]})
    table = table.mask(rng.random(table.shape) < 0.1)
    table.loc[7, "colour"] = "violet"
    table["y"] = target_of(signal)
    table["fold"] = rng.choice(4, rows, p=[0.2, 0.2, 0.25, 0.35])
    table.round(3).to_csv(HERE / "data" / f"{name}.csv", index=False)


class LeastSquares(RegressorMixin, BaseEstimator):
    """Ridge or kernel ridge with alpha = nλ, where n is the rows of this fit."""

    def __init__(self, lam, kernel=None, gamma=None, degree=3, intercept=True):
        self.lam, self.kernel, self.gamma, self.degree, self.intercept = lam, kernel, gamma, degree, intercept

    def fit(self, x, y):
        n, alpha = len(x), len(x) * self.lam
        shape = {"gamma": self.gamma or 1 / (x.shape[1] * x.var()), "degree": self.degree, "coef0": 1}
        if self.kernel is None:
            self.function_ = Ridge(alpha, fit_intercept=self.intercept, solver="svd").fit(x, y).predict
        elif not self.intercept:
            self.function_ = KernelRidge(alpha, kernel=self.kernel, **shape).fit(x, y).predict
        else:
            # scikit-learn has no intercept here, so solve [K + nλI, 1; 1ᵀ, 0] [α; b] = [y; 0].
            gram = lambda rows: pairwise_kernels(rows, x, self.kernel, filter_params=True, **shape)
            system = np.block([[gram(x) + alpha * np.eye(n), np.ones((n, 1))], [np.ones(n), 0]])
            solution = np.linalg.solve(system, np.append(y, 0))
            self.function_ = lambda rows: gram(rows) @ solution[:n] + solution[n]
        return self

    def predict(self, x):
        return self.function_(x)


def fitted(model, rows, scaler):
    numbers = make_pipeline(SimpleImputer(strategy="median"), scaler)
    categories = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    steps = [("numbers", numbers, make_column_selector(dtype_include="number")), ("levels", categories, ["colour"])]
    return make_pipeline(ColumnTransformer(steps), model).fit(rows.drop(columns=["y", "fold"]), rows["y"])


def held_out(table, train):
    """Pooled scores, where `train` makes a fitted pipeline of each fold's training rows."""
    predicted, areas = table["y"].copy(), []
    for fold, test in table.groupby("fold"):
        pipeline, features = train(table[table["fold"] != fold]), test.drop(columns=["y", "fold"])
        predicted[test.index] = pipeline.predict(features)
        if table["y"].nunique() == 2:
            areas.append(metrics.roc_auc_score(test["y"], pipeline.decision_function(features)))
    pair = table["y"], predicted
    if table["y"].dtype == float:
        return {"rmse": metrics.root_mean_squared_error(*pair), "mae": metrics.mean_absolute_error(*pair), "r2": metrics.r2_score(*pair)}
    return {"accuracy": metrics.accuracy_score(*pair), **({"auc": np.mean(areas)} if areas else {})}


def case(name, options, grid, model_of, scaler=StandardScaler(), nested=False):
    table = pd.read_csv(HERE / "data" / f"sweep-{name}.csv")
    points = list(itertools.product(*grid.values()))

    def sweep(rows):
        return [held_out(rows, lambda train: fitted(model_of(*point), train, scaler)) for point in points]

    choices = []

    def tuned(rows):
        """The inner folds are the fold column's other values. A tie goes to the earlier cell."""
        best = np.argmax([cell["accuracy"] if "accuracy" in cell else -cell["rmse"] for cell in sweep(rows)])
        choices.append(dict(zip(grid, points[best])))
        return fitted(model_of(*points[best]), rows, scaler)

    cells = sweep(table)
    by_metric = {metric: [float(f"{cell[metric]:.10g}") for cell in cells] for metric in cells[0]}
    answer = {"table": f"sweep-{name}", "options": options, "grid": grid, "cells": by_metric}
    return answer | ({"nested": held_out(table, tuned), "choices": choices} if nested else {})


def cases():
    costs, widths = [0.1, 1, 10, 100], [0.01, 0.1, 1]
    few, path = [1e-5, 1e-3, 0.1], [float(f"{lam:.3g}") for lam in np.logspace(-8, 2, 41)]
    gaussian = lambda C, gamma="scale": SVC(C=C, gamma=gamma)
    balanced = lambda C, degree: SVC(C=C, kernel="poly", degree=degree, coef0=1, class_weight="balanced")
    kernel_ridge = lambda lam, gamma=None: LeastSquares(lam, "rbf", gamma)
    return [
        case("two", "", {"C": costs, "gamma": widths}, gaussian, nested=True),
        case("two", "", {"C": costs[::-1]}, gaussian),
        case("two", "--kernel linear --scale minmax", {"C": costs}, lambda C: SVC(C=C, kernel="linear"), MinMaxScaler((-1, 1))),
        case("three", "", {"sigma": [0.7, 2, 7], "C": costs}, lambda sigma, C: gaussian(C, 0.5 / sigma**2)),
        case("three", "--kernel poly --class-weight balanced", {"C": costs[:3], "degree": [2, 3]}, balanced),
        case("number", "", {"lambda": few, "gamma": widths}, kernel_ridge, nested=True),
        case("number", "", {"lambda": path}, kernel_ridge, nested=True),
        case("number", "--no-intercept", {"lambda": path}, lambda lam: LeastSquares(lam, "rbf", intercept=False)),
        case("number", "--kernel poly", {"degree": [2, 3], "lambda": few}, lambda degree, lam: LeastSquares(lam, "poly", degree=degree)),
        case("number", "--model ridge", {"lambda": path}, LeastSquares, nested=True),
        case("number", "--model ridge --no-intercept --scale none", {"lambda": few}, lambda lam: LeastSquares(lam, intercept=False), "passthrough"),
    ]


if __name__ == "__main__":
    save_table("sweep-two", 200, lambda signal: np.where(signal > 0.7, "yes", "no"))
    save_table("sweep-three", 200, lambda signal: np.array(list("abc"))[np.digitize(signal, [0, 1.2])])
    save_table("sweep-number", 200, lambda signal: 20 + 3 * signal)
    versions = f"scikit-learn {sklearn.__version__}, NumPy {np.__version__}"
    (HERE / "sweep.json").write_text(json.dumps({"recordedWith": versions, "cases": cases()}))
