# ---- Predicting ----


def predict(rows):
    """A list with each row's class or number. `rows` is a list of dicts or a DataFrame; None or NaN is missing."""
    return [value for batch in _results(rows) for value in batch.predictions]


def scores(rows):
    """An array with a column for each of the OUTPUTS. With two classes there is one, positive for the second."""
    return np.vstack([np.empty((0, len(OUTPUTS)))] + [batch.scores for batch in _results(rows)])


def probabilities(rows):
    """An array with a column for each of the CLASSES."""
    if not PROBABILITIES:
        raise ValueError("This model was fitted without probabilities.")
    return np.vstack([np.empty((0, len(CLASSES)))] + [batch.probabilities for batch in _results(rows)])


def intervals(rows):
    """An array with each row's lower and upper bound."""
    if not BOUNDS:
        raise ValueError("This model was fitted without intervals.")
    return np.vstack([np.empty((0, 2))] + [batch.bounds for batch in _results(rows)])


def check():
    """Raises ValueError unless the CHECKS get Mercer's predictions. Returns how many there are."""
    readers = [_reader(column) for column in COLUMNS]
    for number, expected in enumerate(CHECKS, 1):
        cells, places = [expected["cells"]], [f"Check row {number}"]
        found = _evaluate(readers, cells, places)
        # Rounding grows with the terms of a sum, however small its result.
        with np.errstate(all="ignore"):
            basis = abs(_basis(_points(readers, cells, places))[0])
        terms = np.array([abs(out["bias"]) + basis[out["indices"]] @ abs(out["weights"]) for out in OUTPUTS])
        slack = 1e-9 * np.abs(expected["scores"]) + 1e-13 * terms
        agrees = np.all(abs(found.scores[0] - expected["scores"]) <= slack)
        if PROBABILITIES:
            leeway = 1e-9 + np.sum(slack * ([sigmoid["slope"] for sigmoid in SIGMOIDS] if SIGMOIDS else 1))
            agrees = agrees and np.all(abs(found.probabilities[0] - expected["probabilities"]) <= leeway)
        if BOUNDS:
            found_bounds, bounds = (np.log(pair) if LOG_TARGET else pair for pair in (found.bounds[0], expected["bounds"]))
            leeway = slack[0] * (found_bounds[1] if LINK == "exp" else 1) + 1e-4 * (bounds[1] - bounds[0])
            agrees = agrees and np.allclose(found_bounds, bounds, rtol=1e-9, atol=leeway)
        if not agrees or expected["label"] not in (None, found.predictions[0]):
            raise ValueError(f"Check row {number} does not get Mercer's prediction. Export the model again.")
    return len(CHECKS)


def _results(rows):
    table = _cells_of(rows)
    readers = [_reader(column) for column in COLUMNS]
    for number, cells in enumerate(table, 1):
        for reader, cell in zip(readers, cells):
            reader.survey(cell, f"Row {number}")
    for reader in readers:
        reader.settle()
    size = _batch_size()
    for first in range(0, len(table), size):
        batch = table[first : first + size]
        yield _evaluate(readers, batch, [f"Row {first + at + 1}" for at in range(len(batch))])
    for reader in readers:
        for message in reader.warnings():
            warnings.warn(message, stacklevel=3)


def _cells_of(rows):
    """Each row's cells, in the order of COLUMNS. A key that only some rows lack is a missing cell."""
    if hasattr(rows, "columns"):
        names = list(rows.columns)
        columns = [list(rows[names[place]]) for place in _find_columns(names, "The data")]
        return [[_plain(value) for value in values] for values in zip(*columns)]
    rows = [rows] if hasattr(rows, "keys") else list(rows)
    if not all(hasattr(row, "keys") for row in rows):
        raise ValueError("The rows must be dicts from column names to values, or a DataFrame.")
    names = list(dict.fromkeys(name for row in rows for name in row.keys()))
    keys = [names[place] for place in _find_columns(names, "The data")] if rows else []
    return [[_plain(row.get(key)) for key in keys] for row in rows]


def _plain(value):
    """None, a bool, a number or text. A date's text is ISO 8601."""
    if isinstance(value, (bool, np.bool_)):
        return bool(value)
    if isinstance(value, numbers.Real):
        return None if value != value else value
    if value is None or (not isinstance(value, str) and str(value) in ("NaT", "<NA>")):
        return None
    return str(value)


def _find_columns(names, source):
    """Where each of the COLUMNS is among the names."""
    exact = {name: place for place, name in enumerate(names)}
    tidied = {_tidy(name): place for place, name in enumerate(names)}
    places = [exact.get(column["name"], tidied.get(_tidy(column["name"]))) for column in COLUMNS]
    absent = [_quote(column["name"]) for column, place in zip(COLUMNS, places) if place is None]
    if absent:
        more = f" and {len(absent) - 12} more" if len(absent) > 12 else ""
        listed = ", ".join(absent[:12]) + more
        raise ValueError(f"{source} lacks {_counted(len(absent), 'column')} that the model needs: {listed}.")
    return places
