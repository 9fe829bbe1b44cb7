# ---- The command line ----


def _added_columns():
    score = ["score"] if len(CLASSES) == 2 else []
    bounds = ["lower", "upper"] if BOUNDS else []
    return ["prediction"] + score + [f"p_{label}" for label in CLASSES if PROBABILITIES] + bounds


def _output_header(own, warn):
    """On a clash the file's column gives way, so that "prediction" is always this model's."""
    added = _added_columns()
    names = list(own)
    for place, name in enumerate(own):
        if name in added:
            while names[place] in own + added + names[:place]:
                names[place] = "input_" + names[place]
            warn(f"The file's own column {_quote(name)} is written as {_quote(names[place])}.")
    return names + added


def _terms(node):
    parts = node.get("parts") or [node.get("of")]
    return [node] if node["kind"] == "term" else [term for part in parts for term in _terms(part)]


def _predict_file(path, raw):
    def warn(message):
        print("Warning:", message, file=sys.stderr)

    def write(rows):
        text = "".join(",".join(_csv_cell(cell, raw) for cell in cells) + "\n" for cells in rows)
        sys.stdout.buffer.write(text.encode("utf-8", "replace"))

    file = _CsvFile(path, warn)
    places = _find_columns(_unique_names(file.header), file.name)
    readers = [_reader(column) for column in COLUMNS]
    # A first pass finds any unreadable cell before a line is printed.
    for place, cells in file.rows(warn):
        for reader, at in zip(readers, places):
            reader.survey(cells[at], place)
    for reader in readers:
        reader.settle(file.decimal_mark, file.delimiter == ";")
        for message in reader.warnings():
            warn(message)

    def batches():
        rows, size = file.rows(), _batch_size()
        while batch := list(itertools.islice(rows, size)):
            names, table = zip(*batch)
            yield table, [[cells[at] for at in places] for cells in table], names

    # Another finds any that a kernel cannot read.
    for _, needed, names in batches() if EMBEDDINGS else []:
        with np.errstate(all="ignore"):
            points = _points(readers, needed, names)
            for term in _terms(KERNEL):
                points.seen_by(term)

    write([_output_header(file.header, warn)])
    for table, needed, names in batches():
        result = _evaluate(readers, needed, names)
        added = [result.predictions]
        if len(CLASSES) == 2:
            added += result.scores.T.tolist()
        if PROBABILITIES:
            added += result.probabilities.T.tolist()
        if BOUNDS:
            added += result.bounds.T.tolist()
        write(cells + list(more) for cells, more in zip(table, zip(*added)))
    sys.stdout.flush()


def _main(arguments):
    usage = f"Usage: python {os.path.basename(sys.argv[0])} DATA.csv [--raw] | --check"
    paths = [argument for argument in arguments if argument != "--raw"]
    try:
        if paths == ["--check"]:
            print(f"All {check()} check rows get Mercer's predictions.")
        elif paths in (["--help"], ["-h"]):
            print(usage)
        elif len(paths) != 1 or paths[0].startswith("-"):
            print(usage, file=sys.stderr)
            return 2
        else:
            _predict_file(paths[0], "--raw" in arguments)
    except BrokenPipeError:
        # A reader that has had enough, such as head, is not an error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0
