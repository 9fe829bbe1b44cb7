# ---- Reading columns ----


def _is_missing_code(cell):
    words, codes = MISSING_CODES["words"], MISSING_CODES["numbers"]
    if not isinstance(cell, str):
        return not isinstance(cell, bool) and cell in codes
    return cell.strip() in words or bool(codes and _read_number(cell.strip(), ".") in codes)


class _ValueReader:
    """Numbers or dates. A column has one notation, so all of its cells are surveyed before any is read."""

    def __init__(self, column):
        self.name, self.type = _quote(column["name"]), column["type"]
        self.parse = _read_date if self.type == "date" else _read_number
        self.both = self.notations = ["month", "day"] if self.type == "date" else [".", ","]
        self.ambiguous = None
        self.has_mark = False
        self.log, self.not_positive = column.get("log"), 0

    def value(self, cell, notation):
        """NaN if missing, and None if unreadable."""
        if _is_missing_code(cell):
            return math.nan
        if isinstance(cell, str):
            text = cell.strip()
            return math.nan if text.lower() in _MISSING_AMONG_NUMBERS else self.parse(text, notation)
        if cell is None:
            return math.nan
        return float(cell) if self.type == "number" and math.isfinite(cell) else None

    def survey(self, cell, place):
        values = [self.value(cell, notation) for notation in self.notations]
        if all(value is None for value in values):
            is_mixed = any(self.value(cell, other) is not None for other in self.both)
            fault = "is not written like the cells above it" if is_mixed else f"is not a {self.type}"
            raise ValueError(f"{place}: {_quote(cell)} in column {self.name} {fault}.")
        if self.log and any(value is not None and value <= 0 for value in values):
            self.not_positive += 1
        if None in values:
            self.notations = [self.notations[1 - values.index(None)]]
        elif abs(values[0] - values[-1]) > 0:
            self.ambiguous = self.ambiguous or cell
            self.has_mark = self.has_mark or ("/" if self.type == "date" else ",") in cell

    def settle(self, decimal_mark=None, semicolons=False):
        """Where both notations read every cell, the rest of the file decides."""
        if len(self.notations) == 1 or not self.ambiguous:
            self.ambiguous = None
        elif self.type == "date":
            self.notations = ["day" if semicolons or decimal_mark == "," or not self.has_mark else "month"]
        else:
            mark = decimal_mark or ("," if semicolons and self.has_mark else ".")
            self.notations = [mark]
            if (mark == ",") == self.has_mark and (decimal_mark or not semicolons):
                self.ambiguous = None

    def read(self, cell):
        return self.value(cell, self.notations[0])

    def warnings(self):
        if self.ambiguous:
            way = f"the {self.notations[0]} first" if self.type == "date" else f'"{self.notations[0]}" as the decimal mark'
            yield f"Column {self.name}: {_quote(self.ambiguous)} can be read in two ways, and was read with {way}."
        if self.not_positive:
            yield (
                f"Column {self.name} has a value of 0 or less, which has no logarithm and counts as missing, "
                f"in {_counted(self.not_positive, 'row')}."
            )


class _LevelReader:
    """A category, as its place among the levels; -1 if it was not seen in training."""

    def __init__(self, column):
        self.name = _quote(column["name"])
        self.places = {level: place for place, level in enumerate(column["levels"])}
        named = [(level, place) for level, place in self.places.items() if level is not None]
        self.by_key = {self.key(level): place for level, place in named}
        self.by_number = {_read_number(level, "."): place for level, place in reversed(named)}
        self.unseen, self.unseen_rows = [], 0

    @staticmethod
    def key(text):
        is_boolean = text.lower() in ("true", "false", "yes", "no")
        return text.lower() if is_boolean else unicodedata.normalize("NFC", text.replace("\r\n", "\n"))

    def find(self, cell):
        if cell in self.places:
            return self.places[cell]
        if _is_missing_code(cell):
            return self.places.get(None)
        if isinstance(cell, str):
            text = cell.strip()
            if text in _MISSING and text not in self.places:
                return self.places.get(None)
            return self.places.get(text, self.by_key.get(self.key(text)))
        if isinstance(cell, bool):
            words = ("true", "yes", "t", "y", "1") if cell else ("false", "no", "f", "n", "0")
            return next((place for key, place in self.by_key.items() if key.lower() in words), None)
        return None if cell is None else self.places.get(re.sub(r"\.0$", "", str(cell)), self.by_number.get(cell))

    def survey(self, cell, place):
        if self.find(cell) is None:
            self.unseen_rows += 1
            shown = _quote("(missing)" if cell is None or str(cell).strip() in _MISSING else cell)
            if len(self.unseen) < 5 and shown not in self.unseen:
                self.unseen.append(shown)

    def settle(self, decimal_mark=None, semicolons=False):
        """Levels have only one notation."""

    def read(self, cell):
        place = self.find(cell)
        return -1 if place is None else place

    def warnings(self):
        if self.unseen:
            yield (
                f"Column {self.name} has a level not seen in training in {_counted(self.unseen_rows, 'row')}: "
                f"{', '.join(self.unseen)}. It counts as none of the known levels."
            )


class _TextReader:
    """Any cell is text. Its kernel judges it."""

    def __init__(self, column):
        pass

    def survey(self, *_):
        pass

    settle = read = survey

    def warnings(self):
        return []


def _text(cell):
    """A cell as a kernel on text sees it, to which NA is two letters."""
    if cell is None:
        return ""
    return cell.strip() if isinstance(cell, str) else re.sub(r"\.0$", "", str(cell).lower())


def _reader(column):
    return {"category": _LevelReader, "text": _TextReader}.get(column["type"], _ValueReader)(column)
