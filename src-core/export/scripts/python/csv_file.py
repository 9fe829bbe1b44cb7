# ---- Reading and writing CSV ----

_DELIMITERS = "\t;|, "
_SAMPLE_LINES = 200
_QUOTED = re.compile(r' *"([^"]*(?:""[^"]*)*)("?)')


def _open_text(path, warn):
    """The file as text that can be read again. A pipe cannot, so it is held in memory."""
    try:
        source = open(path, "rb")
    except OSError as error:
        raise ValueError(f"Cannot read {_quote(path)}: {error.strerror.lower()}.") from None
    if not source.seekable():
        source = io.BytesIO(source.read())
    encoding = "utf-16" if source.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    source.seek(0)
    try:
        for _ in codecs.iterdecode(iter(lambda: source.read(2**16), b""), encoding):
            pass
    except UnicodeError:
        encoding = "cp1252"
        warn("The file is not UTF-8, so it was read as Windows-1252. Check any accented letters.")
    return io.TextIOWrapper(source, encoding, errors="replace")


def _records(lines, delimiter, name):
    """The number of the line that each record starts on, and its cells. Blank records are left out."""
    numbered = enumerate((line.rstrip("\n") for line in lines), 1)
    for number, line in numbered:
        if delimiter == " ":
            line = line.lstrip()
        cells, at = ([], 0) if '"' in line else (line.split(delimiter.strip(" ") or None), math.inf)
        while at <= len(line):
            quoted = _QUOTED.match(line, at)
            while quoted and not quoted[2] and (following := next(numbered, None)):
                line += "\n" + following[1]
                if '"' in following[1]:
                    quoted = _QUOTED.match(line, at)
            end = line.find(delimiter, quoted.end() if quoted else at)
            end = len(line) if end < 0 else end
            if quoted and (not quoted[2] or line[quoted.end() : end].strip()):
                raise ValueError(f"{name}, line {number}: a cell opens with a quote that is not closed at its end.")
            if quoted or end > at or delimiter != " ":
                cells.append(quoted[1].replace('""', '"') if quoted else line[at:end])
            at = end + 1
        if _filled(cells):
            yield number, cells


def _filled(cells):
    """How many cells there are, up to the last that holds something."""
    count = len(cells)
    while count and not cells[count - 1].strip():
        count -= 1
    return count


def _unique_names(header):
    """A blank name becomes column_N, and a repeated one name_2, name_3 and so on."""
    typed = [_tidy(name) for name in header]
    taken, seen, names = set(typed), set(), []
    for place, name in enumerate(typed):
        unique = base = name or f"column_{place + 1}"
        suffix = 1
        while (not name or name in seen) and unique in taken:
            suffix += 1
            unique = f"{base}_{suffix}"
        seen.add(name)
        taken.add(unique)
        names.append(unique)
    return names


def _sample(lines, delimiter):
    records = []
    try:
        records.extend(_records(lines, delimiter, ""))
    except ValueError:
        pass  # A wrong delimiter, or the end of the sample, may cut a quoted cell.
    return records


def _find_header(lines, name):
    """The delimiter, the header's line number and its cells: whichever show the most of the model's columns."""
    needed = {_tidy(column["name"]) for column in COLUMNS}
    samples = {delimiter: _sample(lines, delimiter) for delimiter in _DELIMITERS}
    most, best = 0, None
    for delimiter, records in samples.items():
        for number, cells in records:
            # NumPy writes its header as a comment.
            for header in (cells, [re.sub(r"^#\s+", "", cells[0])] + cells[1:]):
                found = len(needed.intersection(map(_tidy, header)))
                if found > most:
                    most, best = found, (delimiter, number, [cell.strip() for cell in header[: _filled(header)]])
    if best:
        return best
    if not any(samples.values()):
        raise ValueError(f"{name} has no table in it.")
    # Without a header, Mercer calls the columns column_1, column_2 and so on.
    widths = {delimiter: len(records[0][1]) for delimiter, records in samples.items() if records}
    delimiter = next((each for each, width in widths.items() if width > 1), "\t")
    return delimiter, 0, [f"column_{place + 1}" for place in range(widths.get(delimiter, 1))]


def _is_number(text):
    return any(_read_number(text.strip(), mark) is not None for mark in ".,")


class _CsvFile:
    def __init__(self, path, warn):
        self.name = os.path.basename(path)
        self.text = _open_text(path, warn)
        self.text.seek(0)
        lines = list(itertools.islice(self.text, _SAMPLE_LINES))
        self.delimiter, self.header_line, self.header = _find_header(lines, self.name)
        body = [cells for number, cells in _sample(lines, self.delimiter) if number > self.header_line]
        # R writes no name over its row numbers.
        width = len(self.header)
        is_numbered = all(len(cells) > width and cells[0] == str(at) for at, cells in enumerate(body, 1))
        if is_numbered and sum(_filled(cells) > width for cells in body) > 1:
            self.header.insert(0, "")
        self.decimal_mark = _proven_mark({cell.strip() for cells in body for cell in cells})

    def rows(self, warn=lambda message: None):
        """Each row's place, for a message, and its cells, as many as the header's."""
        self.text.seek(0)
        lines = ("" if number < self.header_line else line for number, line in enumerate(self.text, 1))
        width, notes, short = len(self.header), 0, 0
        for number, cells in _records(lines, self.delimiter, self.name):
            place = f"{self.name}, line {number}"
            if number == self.header_line:
                continue
            is_aside = cells[0].startswith("#") and cells[0] != "#N/A" and len(cells) != width
            is_word = len(cells) == 1 < width and not _is_number(cells[0]) and cells[0].strip() not in _MISSING
            if is_aside or is_word or (width > 1 and [cell.strip() for cell in cells] == self.header):
                notes += 1
                continue
            if _filled(cells) > width:
                raise ValueError(f"{place}: there are {_filled(cells)} fields, but {_counted(width, 'column')}.")
            short += len(cells) < width
            yield place, (cells + [""] * (width - len(cells)))[:width]
        if notes:
            warn(f"Skipped {_counted(notes, 'line')} of comments, notes or repeated names.")
        if short:
            warn(f"The last cells are absent from {_counted(short, 'row')} and count as missing.")


def _proven_mark(cells):
    """The decimal mark, if some cells can be read only with it and none only with the other."""
    readings = [(cell, _read_number(cell, ".") is not None, _read_number(cell, ",") is not None) for cell in cells]
    point = any(by_point and not by_comma for _, by_point, by_comma in readings)
    comma = any(by_comma and not by_point and "," in cell for cell, by_point, by_comma in readings)
    return None if point == comma else "." if point else ","


def _csv_cell(cell, raw):
    if not isinstance(cell, str):
        if cell == 0 or 1e-6 <= abs(cell) < 1e21:
            return np.format_float_positional(cell + 0.0, trim="-")
        return re.sub(r"e-0", "e-", repr(cell))
    # A spreadsheet would run such text as a formula.
    if not raw and re.match(r"\s*[-+=@]", cell) and cell.strip() not in ("+", "-") and not _is_number(cell):
        cell = "'" + cell
    return '"' + cell.replace('"', '""') + '"' if re.search(r'[",;\t\r\n\ufeff]|^ | $', cell) else cell
