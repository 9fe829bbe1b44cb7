"""Grid searches, scaled inside each of the file's folds. Answers are pooled scores, γ changing slowest."""

import numpy as np
from joblib import Parallel, delayed, parallel_config
from sklearn import config_context
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

from measure import THREADS, load, timed

CACHE_MB = 1000


def grid_search(file, machine, scoring, gammas, name, values):
    x, y, folds = load(file)
    pipeline = Pipeline([("scale", StandardScaler()), ("machine", machine)])
    grid = [{"machine__gamma": [gamma], f"machine__{name}": values} for gamma in gammas]
    options = {"scoring": scoring, "cv": PredefinedSplit(folds), "n_jobs": THREADS, "refit": False}
    with parallel_config("loky", inner_max_num_threads=1):
        # Starts the worker processes and their imports, which are no part of the search.
        GridSearchCV(pipeline, {"machine__gamma": gammas[:1]}, **options).fit(x, y)
        with timed():
            results = GridSearchCV(pipeline, grid, **options).fit(x, y).cv_results_
    sizes = np.bincount(folds)
    return np.average([results[f"split{fold}_test_score"] for fold in range(len(sizes))], axis=0, weights=sizes)


def svm_grid_search(file, gammas, costs):
    return grid_search(file, SVC(cache_size=CACHE_MB), "accuracy", gammas, "C", costs)


def ridge_grid_search(file, gammas, lambdas):
    """alpha = nλ, for the n rows that each fold trains on."""
    folds = load(file)[2]
    (rows,) = set(len(folds) - np.bincount(folds))
    alphas = [rows * value for value in lambdas]
    return np.sqrt(-grid_search(file, KernelRidge(kernel="rbf"), "neg_mean_squared_error", gammas, "alpha", alphas))


def by_hand(file, gammas, score_path):
    """The mean over rows of `score_path(kernel, y, test kernel, test y)`, with a thread for each γ of each fold."""
    x, y, folds = load(file)

    def tasks():
        for fold in np.unique(folds):
            test = folds == fold
            scaled = StandardScaler().fit(x[~test]).transform(x)
            distances = [euclidean_distances(scaled[rows], scaled[~test], squared=True) for rows in (~test, test)]
            yield from (delayed(score)(gamma, *distances, test) for gamma in gammas)

    def score(gamma, training, testing, test):
        return score_path(np.exp(-gamma * training), y[~test], np.exp(-gamma * testing), y[test])

    with threadpool_limits(1), config_context(assume_finite=True), timed():
        totals = Parallel(THREADS, backend="threading", pre_dispatch="n_jobs")(tasks())
    return np.reshape(totals, (len(np.unique(folds)), -1)).sum(axis=0) / len(y)


def svm_precomputed(file, gammas, costs):
    def correct(kernel, y, test_kernel, test_y):
        machines = (SVC(C=C, kernel="precomputed", cache_size=CACHE_MB).fit(kernel, y) for C in costs)
        return [np.sum(machine.predict(test_kernel) == test_y) for machine in machines]

    return by_hand(file, gammas, correct)


def ridge_eigendecomposition(file, gammas, lambdas):
    def squared_errors(kernel, y, test_kernel, test_y):
        values, vectors = np.linalg.eigh(kernel)
        path = vectors @ ((vectors.T @ y)[:, None] / (values[:, None] + len(y) * np.array(lambdas)))
        return ((test_kernel @ path - test_y[:, None]) ** 2).sum(axis=0)

    return np.sqrt(by_hand(file, gammas, squared_errors))
