# ---- The machine ----

_Result = collections.namedtuple("_Result", "predictions scores probabilities bounds")


def _array(text, kind):
    return np.array(text.split(), dtype=kind)


def _batch_size():
    """Rows at a time, so that no array passes about 2 MB."""
    stored = [len(vectors.get("cells") or vectors.get("values", [])) // vectors["width"] for vectors in VECTORS]
    features = sum(len(column.get("levels", [0])) for column in COLUMNS)
    return max(1, min(2000, 2**18 // max(stored + [features, len(CLASSES) ** 2])))


class _Fault(Exception):
    """A row that a kernel cannot read: the cause, and the feature's place in the input if one is to blame."""

    def __init__(self, cause, feature=None):
        self.cause, self.feature = cause, feature


class _Points:
    """Rows in the form of each of the INPUTS. What a term makes of them is worked out once."""

    def __init__(self, inputs, places):
        self.inputs, self.places, self.count, self.known = inputs, places, len(inputs[0]), {}

    def seen_by(self, term):
        if id(term) not in self.known:
            rows = self.inputs[term["input"]]
            rows = rows / np.array(term["widths"], float) if "widths" in term else rows
            self.known[id(term)] = self.embedded(term, rows) if term["family"] in EMBEDDINGS else rows
        return self.known[id(term)]

    def embedded(self, term, rows):
        embed, parameters, done = EMBEDDINGS[term["family"]], _parameters(term), []
        try:
            for row in rows:
                done.append(embed(row, **parameters))
        except _Fault as fault:
            owners = [COLUMNS[at] for at in _feature_columns(INPUTS[term["input"]])]
            column = "" if fault.feature is None else f", column {_quote(owners[fault.feature]['name'])}"
            raise ValueError(f"{self.places[len(done)]}{column}: {fault.cause}") from None
        return np.array(done) if isinstance(done[0], np.ndarray) else _Objects(done)


class _Objects(list):
    """Rows that are not vectors. A kernel may keep an index of them."""

    postings = None


def _feature_columns(spec):
    """For each feature of an input, the place of its column."""
    widths = (1 if spec["form"] == "text" else len(COLUMNS[at].get("levels", [0])) for at in spec["columns"])
    return [at for at, width in zip(spec["columns"], widths) for _ in range(width)]


@functools.lru_cache(maxsize=None)
def _stored():
    def rows(width, values=None, cells=None):
        if cells is None:
            return values.reshape(-1, width)
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    inputs = [rows(**vectors) for vectors in VECTORS]
    return _Points(inputs, ["A stored row"] * len(inputs[0]))


def _parameters(term):
    parameters = {name: float(value) for name, value in term["parameters"].items()}
    return {**parameters, **(TABLES[term["table"]] if "table" in term else {})}


def _kernel(node, x, z):
    """The kernel between each of the points x and each of the points z."""
    if node["kind"] != "term":
        return OPERATIONS[node["kind"]](node, x, z)
    return FAMILIES[node["family"]](x.seen_by(node), z.seen_by(node), **_parameters(node))


def _features(column, values, scaled):
    if column["type"] == "category":
        return np.equal.outer(values, np.arange(len(column["levels"]))).astype(float)
    filled = np.where(np.isnan(values), float(column["median"]), values)[:, None]
    if column.get("log"):
        filled = np.log(np.where(filled > 0, filled, float(column["median"])))
    return (filled - float(column["centre"])) * float(column["factor"]) if scaled else filled


def _points(readers, rows, places):
    values = [np.array([reader.read(cells[at]) for cells in rows], float) for at, reader in enumerate(readers)]

    def in_form(form, columns):
        if form == "text":
            return [[_text(cells[at]) for at in columns] for cells in rows]
        if form == "matrix":
            return np.column_stack([values[at] for at in columns])
        return np.hstack([_features(COLUMNS[at], values[at], form == "scaled") for at in columns])

    return _Points([in_form(**spec) for spec in INPUTS], places)


def _basis(points):
    if not KERNEL:
        return points.inputs[0]
    return _kernel(KERNEL, points, _stored()) if _stored().count else np.empty((points.count, 0))


def _pairs():
    """(0, 1), (0, 2), ..., (1, 2), ..."""
    return itertools.combinations(range(len(CLASSES)), 2)


def _winners(outputs, chances):
    """Each row's class, as an index. A tie goes to the earlier."""
    evidence = chances if PROBABILITIES else outputs
    if len(CLASSES) == 2:
        return (evidence[:, -1] > THRESHOLD).astype(int)
    if PROBABILITIES or DECISION == "one-vs-rest":
        return evidence.argmax(axis=1)
    votes = np.zeros((len(outputs), len(CLASSES)))
    for (first, second), score in zip(_pairs(), outputs.T):
        votes[:, first] += score <= 0
        votes[:, second] += score > 0
    return votes.argmax(axis=1)


def _evaluate(readers, rows, places):
    """`places` names each row for a message."""
    with np.errstate(all="ignore"):
        points = _points(readers, rows, places)
        basis = _basis(points)
        outputs = np.column_stack([basis[:, out["indices"]] @ out["weights"] + float(out["bias"]) for out in OUTPUTS])
        values = np.exp(outputs) if LINK == "exp" else outputs
        bounds = BOUNDS(values[:, 0], basis, points) if BOUNDS else None
        if LOG_TARGET:
            values, bounds = np.exp(values), np.exp(bounds) if BOUNDS else None
        overflows = ~(np.isfinite(outputs) & np.isfinite(values)).all(axis=1)
        if overflows.any():
            place = places[overflows.argmax()]
            raise ValueError(f"{place} lies so far outside the training data that its prediction overflows.")
        if not CLASSES:
            return _Result(values[:, 0].tolist(), outputs, None, bounds)
        chances = PROBABILITIES(outputs) if PROBABILITIES else None
    return _Result([CLASSES[winner] for winner in _winners(outputs, chances)], outputs, chances, None)
