# ---- The machine ----

_Result = collections.namedtuple("_Result", "predictions scores probabilities")


def _array(text, kind):
    return np.array(text.split(), dtype=kind)


def _batch_size():
    """Rows at a time, so that no array passes about 2 MB."""
    stored = [len(vectors["values"]) // vectors["width"] for vectors in VECTORS]
    features = sum(len(column.get("levels", [0])) for column in COLUMNS)
    return max(1, min(2000, 2**18 // max(stored + [features, len(CLASSES) ** 2])))


def _squared_distances(x, z):
    """From differences: norms minus a dot product would lose every digit on large values."""
    total = np.zeros((len(x), len(z)))
    for xs, zs in zip(x.T, z.T):
        total += np.subtract.outer(xs, np.ascontiguousarray(zs)) ** 2
    return total


def _kernel(node, inputs):
    """The kernel between each row and each stored row."""
    if node["kind"] == "term":
        stored = VECTORS[node["input"]]
        z = stored["values"].reshape(-1, stored["width"])
        parameters = {name: float(value) for name, value in node["parameters"].items()}
        return FAMILIES[node["family"]](inputs[node["input"]], z, **parameters)
    if node["kind"] == "scaled":
        return float(node["factor"]) * _kernel(node["of"], inputs)
    if node["kind"] == "power":
        return _kernel(node["of"], inputs) ** node["exponent"]
    parts = (_kernel(part, inputs) for part in node["parts"])
    return sum(parts) if node["kind"] == "sum" else math.prod(parts)


def _features(column, values, scaled):
    if column["type"] == "category":
        return np.equal.outer(values, np.arange(len(column["levels"]))).astype(float)
    filled = np.where(np.isnan(values), float(column["median"]), values)[:, None]
    if column.get("log"):
        filled = np.log(np.where(filled > 0, filled, float(column["median"])))
    return (filled - float(column["centre"])) * float(column["factor"]) if scaled else filled


def _basis(readers, rows):
    values = [np.array([reader.read(cells[at]) for cells in rows], float) for at, reader in enumerate(readers)]
    inputs = [
        np.hstack([_features(COLUMNS[at], values[at], spec["scaled"]) for at in spec["columns"]])
        for spec in INPUTS
    ]
    return _kernel(KERNEL, inputs) if KERNEL else inputs[0]


def _pairs():
    """(0, 1), (0, 2), ..., (1, 2), ..."""
    return itertools.combinations(range(len(CLASSES)), 2)


def _logistic(z):
    return 1 / (1 + np.exp(-z))


def _probabilities(outputs):
    z = outputs * [float(each["slope"]) for each in SIGMOIDS] + [float(each["offset"]) for each in SIGMOIDS]
    count = len(CLASSES)
    if count == 2:
        return np.hstack([_logistic(-z), _logistic(z)])
    if DECISION == "one-vs-rest":
        # Through logarithms, since far from the data every sigmoid may underflow.
        logs = np.minimum(z, 0) - np.log1p(np.exp(-abs(z)))
        shares = np.exp(logs - logs.max(axis=1, keepdims=True))
    else:
        # Wu, Lin and Weng's coupling of the pairs.
        system = np.ones((len(z), count, count))
        for (i, j), second in zip(_pairs(), np.clip(_logistic(z), 1e-7, 1 - 1e-7).T):
            system[:, i, i] += second**2
            system[:, j, j] += (1 - second) ** 2
            system[:, i, j] = system[:, j, i] = 1 - second * (1 - second)
        shares = np.maximum(np.linalg.solve(system, np.ones((len(z), count, 1)))[:, :, 0], 0)
    return shares / shares.sum(axis=1, keepdims=True)


def _winners(outputs, chances):
    """Each row's class, as an index. A tie goes to the earlier."""
    evidence = chances if SIGMOIDS else outputs
    if len(CLASSES) == 2:
        return (evidence[:, -1] > THRESHOLD).astype(int)
    if SIGMOIDS or DECISION == "one-vs-rest":
        return evidence.argmax(axis=1)
    votes = np.zeros((len(outputs), len(CLASSES)))
    for (first, second), score in zip(_pairs(), outputs.T):
        votes[:, first] += score <= 0
        votes[:, second] += score > 0
    return votes.argmax(axis=1)


def _evaluate(readers, rows, places):
    """`places` names each row for a message."""
    with np.errstate(all="ignore"):
        basis = _basis(readers, rows)
        outputs = np.column_stack([basis[:, out["indices"]] @ out["weights"] + float(out["bias"]) for out in OUTPUTS])
        values = np.exp(outputs) if LOG_TARGET else outputs
        overflows = ~(np.isfinite(outputs) & np.isfinite(values)).all(axis=1)
        if overflows.any():
            place = places[overflows.argmax()]
            raise ValueError(f"{place} lies so far outside the training data that its prediction overflows.")
        if not CLASSES:
            return _Result(values[:, 0].tolist(), outputs, None)
        chances = _probabilities(outputs) if SIGMOIDS else None
    return _Result([CLASSES[winner] for winner in _winners(outputs, chances)], outputs, chances)
