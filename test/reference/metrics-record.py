"""Records scikit-learn's metrics for seeded predictions in metrics.json. Format it with Prettier afterwards.

Row i is in fold i mod 3. Scores are coarse, so that some tie.
"""

import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn import metrics
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.model_selection import PredefinedSplit, cross_val_predict

ROWS = 60
FOLD = np.arange(ROWS) % 3
random = np.random.default_rng(0)


def out_of_fold(model, actual, method="predict"):
    return cross_val_predict(model, np.zeros((ROWS, 1)), actual, cv=PredefinedSplit(FOLD), method=method)


def class_metrics(actual, predicted, probabilities):
    count = probabilities.shape[1]
    scores = probabilities[:, 1] if count == 2 else probabilities
    areas = [metrics.roc_auc_score(actual[FOLD == k], scores[FOLD == k], multi_class="ovr") for k in range(3)]
    return {
        "accuracy": metrics.accuracy_score(actual, predicted),
        "balancedAccuracy": metrics.balanced_accuracy_score(actual, predicted),
        "f1": metrics.f1_score(actual, predicted, average="binary" if count == 2 else "macro"),
        "mcc": metrics.matthews_corrcoef(actual, predicted),
        "auc": np.mean(areas),
        "logLoss": metrics.log_loss(actual, probabilities),
    }


def number_metrics(actual, predicted):
    return {
        "rmse": metrics.root_mean_squared_error(actual, predicted),
        "mae": metrics.mean_absolute_error(actual, predicted),
        "r2": metrics.r2_score(actual, predicted),
    }


def classification(name, shares, never=None):
    count = len(shares)
    actual = random.choice(count, ROWS, p=shares)
    actual[: 3 * count] = np.repeat(np.arange(count), 3)
    leaning = random.dirichlet(np.ones(count), ROWS) + 0.4 * np.eye(count)[actual]
    probabilities = np.array([random.multinomial(16, row / row.sum()) for row in leaning]) / 16
    predicted = np.where(np.arange(count) == never, -1, probabilities).argmax(axis=1)
    dummy = DummyClassifier()
    return {
        "name": name,
        "actual": actual.tolist(),
        "predicted": predicted.tolist(),
        "probabilities": probabilities.T.tolist(),
        "metrics": class_metrics(actual, predicted, probabilities),
        "baseline": class_metrics(actual, out_of_fold(dummy, actual), out_of_fold(dummy, actual, "predict_proba")),
        "confusion": metrics.confusion_matrix(actual, predicted).tolist(),
    }


def regression(name, centre):
    actual = (centre + 3 * random.normal(size=ROWS)).round(2)
    predicted = (actual + random.normal(size=ROWS)).round(2)
    return {
        "name": name,
        "actual": actual.tolist(),
        "predicted": predicted.tolist(),
        "probabilities": [],
        "metrics": number_metrics(actual, predicted),
        "baseline": number_metrics(actual, out_of_fold(DummyRegressor(), actual)),
        "confusion": None,
    }


cases = [
    classification("two classes", [0.5, 0.5]),
    classification("a rare second class", [0.85, 0.15]),
    classification("three classes", [0.5, 0.3, 0.2]),
    classification("four classes, one never predicted", [0.4, 0.3, 0.2, 0.1], never=3),
    regression("numbers", 0),
    regression("numbers far from zero", 1e6),
]
Path(__file__).with_name("metrics.json").write_text(json.dumps({"scikit-learn": sklearn.__version__, "cases": cases}))
