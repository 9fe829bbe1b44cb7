"""Makes the seeded tables in data/ and records what scikit-learn, NumPy and LIBSVM answer on them.

Run it with scikit-learn and pandas installed and LIBSVM's svm-train on PATH, then format with Prettier.
The last rows of each table have no target: Mercer leaves them out of the fit, and they test new predictions.
"""

import json
import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import sklearn
from sklearn.compose import ColumnTransformer
from sklearn.datasets import dump_svmlight_file
from sklearn.impute import SimpleImputer
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import LabelBinarizer, MinMaxScaler, OneHotEncoder, StandardScaler
from sklearn.svm import SVC
from sklearn.utils.class_weight import compute_sample_weight

HERE = Path(__file__).parent
SCALERS = {"standard": StandardScaler, "minmax": lambda: MinMaxScaler((-1, 1)), "none": lambda: "passthrough"}
KERNELS = {
    "linear": {"kernel": "linear"},
    "poly(degree=3,gamma=0.2,c=1.5)": {"kernel": "poly", "degree": 3, "gamma": 0.2, "coef0": 1.5},
    "gaussian(gamma=0.4)": {"kernel": "rbf", "gamma": 0.4},
    "gaussian": {"kernel": "rbf", "gamma": "scale"},
}
LINEAR, POLY, GAUSSIAN, DEFAULT_GAUSSIAN = KERNELS
SCORED_ROWS = 12
rng = np.random.default_rng(0)


def save_table(name, features, target, new_rows):
    table = pd.DataFrame(features).rename(columns=lambda c: f"x{c}" if isinstance(c, int) else c)
    table["y"] = pd.Series(target)[:-new_rows]
    table.round(3).to_csv(HERE / "data" / f"{name}.csv", index=False)


def blobs(count, shares, width):
    labels = rng.choice(len(shares), count, p=shares)
    centres = 1.5 * np.eye(len(shares), width)  # Close enough to overlap, so that C matters.
    return centres[labels] + rng.normal(size=(count, width)), np.array(list("abcd"))[labels]


def make_tables():
    x = rng.normal(size=(86, 4)) * [1, 3, 0.5, 2] + [2, -1, 0, 3]
    save_table("tall", x, 10 + np.sin(x[:, 0]) + x @ [0.5, -1, 2, 0] + rng.normal(size=86) * 0.3, 6)
    x = rng.normal(size=(18, 30)) + 0.5
    save_table("wide", x, 3 + x[:, :4].sum(axis=1), 6)
    x = rng.integers(-9, 10, size=(36, 3)).astype(float)
    x = np.c_[x, x[:, 0] + 2 * x[:, 1]]
    x[-6:, 3] += 5  # Off the training rows' span, where only the minimum norm decides.
    save_table("collinear", x, 5 + x[:, 0] - x[:, 2] + rng.normal(size=36), 6)
    colour = rng.choice(["red", "green", "blue"], 66).astype(object)
    mixed = pd.DataFrame({"size": rng.gamma(2, 2, 66), "colour": colour, "age": rng.normal(4, 1, 66)})
    y = mixed["size"] - mixed["age"] + 3 * (colour == "red") + rng.normal(size=66) * 0.2
    mixed = mixed.mask(rng.random(mixed.shape) < 0.12)
    mixed.loc[65, "colour"] = "violet"
    save_table("mixed", mixed, y, 6)
    save_table("two-classes", *blobs(400, [0.75, 0.25], 3), 160)
    save_table("four-classes", *blobs(400, [0.4, 0.3, 0.2, 0.1], 3), 160)


def encoded(name, scale):
    """The training rows, their targets and all rows, through a pipeline fitted on the training rows."""
    table = pd.read_csv(HERE / "data" / f"{name}.csv")
    features, known = table.drop(columns="y"), table["y"].notna()
    numbers = list(features.select_dtypes("number"))
    categories = [column for column in features if column not in numbers]
    steps = ColumnTransformer(
        [
            ("numbers", make_pipeline(SimpleImputer(strategy="median"), SCALERS[scale]()), numbers),
            ("categories", OneHotEncoder(handle_unknown="ignore", sparse_output=False), categories),
        ]
    )
    return steps.fit_transform(features[known]), table["y"][known].to_numpy(), steps.transform(features)


def codes(y):
    """A column for each output: the target itself, or ±1 for each class."""
    return y[:, None] if y.dtype == float else LabelBinarizer(neg_label=-1).fit_transform(y).astype(float)


def rounded(outputs, digits):
    return [[float(f"{value:.{digits}g}") for value in output] for output in outputs]


def ridge_scores(x, y, new, lam, intercept, weights):
    if lam == 0:
        x_mean, y_mean = x.mean(axis=0) * intercept, y.mean() * intercept
        return y_mean + (new - x_mean) @ np.linalg.lstsq(x - x_mean, y - y_mean, rcond=1e-10)[0]
    options = {"alpha": len(x) * lam, "fit_intercept": intercept, "solver": "svd"}
    if y.dtype == float:
        return Ridge(**options).fit(x, y).predict(new)
    return RidgeClassifier(**options).fit(x, y, weights).decision_function(new)


def kernel_ridge_scores(x, y, new, lam, intercept, weights, kernel):
    options, n, targets = dict(KERNELS[kernel]), len(x), codes(y)
    if options.get("gamma") == "scale":
        options["gamma"] = 1 / (x.shape[1] * x.var())
    if not intercept:
        return KernelRidge(alpha=n * lam, **options).fit(x, targets, weights).predict(new)
    # scikit-learn has no intercept here, so solve [K + nλW⁻¹, 1; 1ᵀ, 0] [α; b] = [y; 0].
    metric = options.pop("kernel")
    gram = pairwise_kernels(x, metric=metric, **options) + n * lam * np.diag(1 / weights)
    bordered = np.block([[gram, np.ones((n, 1))], [np.ones((1, n)), np.zeros((1, 1))]])
    solution = np.linalg.solve(bordered, np.vstack([targets, np.zeros(targets.shape[1])]))
    return pairwise_kernels(new, x, metric=metric, **options) @ solution[:n] + solution[n]


def least_squares_case(table, kernel, lam, scale, intercept, weight="none"):
    x, y, every = encoded(table, scale)
    new = np.vstack([every[: SCORED_ROWS // 2], every[-SCORED_ROWS // 2 :]])
    weights = np.ones(len(y)) if weight == "none" else compute_sample_weight(weight, y)
    fit = (x, y, new, lam, intercept, weights)
    scores = kernel_ridge_scores(*fit, kernel) if kernel else ridge_scores(*fit)
    settings = {"model": "krr" if kernel else "ridge", "kernel": kernel or LINEAR, "scale": scale}
    return {
        "table": table,
        "settings": {**settings, "intercept": intercept, "classWeight": weight, "parameters": {"lambda": lam}},
        "scores": rounded(scores.reshape(len(new), -1).T, 10),
    }


def least_squares_cases():
    plans = [(t, None, 0.05, s) for t in ["tall", "wide", "mixed"] for s in SCALERS]
    plans += [(t, None, 0, s) for t in ["tall", "wide", "collinear", "mixed"] for s in ["standard", "none"]]
    plans += [("tall", k, 0.003, "standard") for k in KERNELS]
    plans += [("mixed", DEFAULT_GAUSSIAN, 0.01, s) for s in SCALERS]
    plans += [("wide", LINEAR, 0.1, "none"), ("tall", POLY, 0.1, "none"), ("tall", GAUSSIAN, 1e-7, "minmax")]
    classifiers = [(t, k, 0.02, "standard") for t in ["two-classes", "four-classes"] for k in [None, GAUSSIAN]]
    weighted = [(plan, "none") for plan in plans + classifiers] + [(plan, "balanced") for plan in classifiers]
    return [least_squares_case(*plan, b, weight) for plan, weight in weighted for b in [True, False]]


def libsvm_report(x, y, svc):
    """The dual objective, summed over pairs of classes, and the support vectors, from svm-train itself."""
    flags = {"-t": ["linear", "poly", "rbf"].index(svc.kernel), "-d": svc.degree, "-g": svc._gamma}
    flags |= {"-r": svc.coef0, "-c": svc.C, "-e": svc.tol}
    flags |= {f"-w{label}": weight for label, weight in enumerate(svc.class_weight_)}
    with tempfile.TemporaryDirectory() as folder:
        dump_svmlight_file(x, np.searchsorted(svc.classes_, y), f"{folder}/rows", zero_based=False)
        command = ["svm-train", *(str(word) for flag in flags.items() for word in flag), "rows"]
        log = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout
    return {
        "objective": round(-sum(float(value) for value in re.findall(r"obj = (\S+),", log)), 6),
        "supportVectors": int(re.search(r"Total nSV = (\d+)", log)[1]),
    }


def svm_case(table, kernel, cost, scale, weight):
    x, y, every = encoded(table, scale)
    svc = SVC(C=cost, tol=1e-7, decision_function_shape="ovo", **KERNELS[kernel])
    svc.set_params(class_weight=None if weight == "none" else weight).fit(x, y)
    new = np.vstack([every[: SCORED_ROWS // 2], every[-SCORED_ROWS // 2 :]])
    scores = svc.decision_function(new).reshape(len(new), -1).T
    settings = {"model": "svm", "kernel": kernel, "scale": scale, "classWeight": weight}
    return {
        "table": table,
        "settings": {**settings, "parameters": {"C": cost}},
        # With more than two classes scikit-learn's score is positive for a pair's first class.
        "scores": rounded(scores if len(svc.classes_) == 2 else -scores, 6),
        "labels": "".join(svc.predict(every)),
        **libsvm_report(x, y, svc),
    }


def svm_cases():
    plans = [(kernel, 1, "standard", weight) for kernel in KERNELS for weight in ["none", "balanced"]]
    plans += [(GAUSSIAN, 100, "minmax", "none"), (DEFAULT_GAUSSIAN, 10, "none", "none")]
    return [svm_case(table, *plan) for table in ["two-classes", "four-classes"] for plan in plans]


def record(name, cases):
    versions = f"scikit-learn {sklearn.__version__}, NumPy {np.__version__}"
    (HERE / f"{name}.json").write_text(json.dumps({"recordedWith": versions, "cases": cases}))


if __name__ == "__main__":
    make_tables()
    record("least-squares", least_squares_cases())
    record("svm", svm_cases())
