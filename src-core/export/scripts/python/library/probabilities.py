# ---- Probabilities ----


def _logistic(z):
    return 1 / (1 + np.exp(-z))


def _log_odds(outputs):
    return outputs * [float(each["slope"]) for each in SIGMOIDS] + [float(each["offset"]) for each in SIGMOIDS]


def _from_log_odds(z):
    return np.hstack([_logistic(-z), _logistic(z)])


def _softmax(logs):
    shares = np.exp(logs - logs.max(axis=1, keepdims=True))
    return shares / shares.sum(axis=1, keepdims=True)


def _calibrated_pair(outputs):
    return _from_log_odds(_log_odds(outputs))


def _each_against_rest(outputs):
    """Through logarithms, since far from the data every sigmoid may underflow."""
    z = _log_odds(outputs)
    return _softmax(np.minimum(z, 0) - np.log1p(np.exp(-abs(z))))


def _coupled_pairs(outputs):
    """Wu, Lin and Weng's coupling."""
    z, count = _log_odds(outputs), len(CLASSES)
    system = np.ones((len(z), count, count))
    for (i, j), second in zip(_pairs(), np.clip(_logistic(z), 1e-7, 1 - 1e-7).T):
        system[:, i, i] += second**2
        system[:, j, j] += (1 - second) ** 2
        system[:, i, j] = system[:, j, i] = 1 - second * (1 - second)
    shares = np.maximum(np.linalg.solve(system, np.ones((len(z), count, 1)))[:, :, 0], 0)
    return shares / shares.sum(axis=1, keepdims=True)
