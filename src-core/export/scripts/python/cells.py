# ---- Reading cells as Mercer does ----

_MISSING = {"", "NA", "#N/A", "NaN", "?"}
_MISSING_AMONG_NUMBERS = {""} | set(
    r"? na n/a n.a. #n/a #na <na> nan -nan nat none null nil missing \n - -- --- – — . .. "
    "#null! #div/0! #value! #num!".split()
)

_CURRENCY = "[$¢-¥֏؋৳฿៛₠-⃀﷼￠￡￥￦]"
_DRESSED = re.compile(
    rf"(\(?)([-+]?)(?:(?:US|R|A|C)?{_CURRENCY}\s?)?([-+]?)([\d.,](?:.*[\d.])?)\s?(?:%|{_CURRENCY})?(\)?)(-?)"
)
_PLAIN = {
    ".": re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"),
    ",": re.compile(r"[-+]?(?:\d+(?:,\d+)?|,\d+)(?:[eE][-+]?\d+)?"),
}
_GROUPED = {
    ".": re.compile(r"(?:[1-9]\d{0,2}([,'’\s])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?"),
    ",": re.compile(r"[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*(?:,\d+)?"),
}
_ASCII = {0x2212: "-", 0x2013: "-", **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}}
_MONTHS = "january february march april may june july august september october november december".split()
_TIME = re.compile(r"[T ](\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT|([-+])(\d\d):?(\d\d)?)?$", re.I)


def _quote(text):
    text = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", str(text))
    return '"' + (text[:79] + "…" if len(text) > 80 else text) + '"'


def _counted(count, noun):
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _tidy(name):
    return unicodedata.normalize("NFC", re.sub(r"\s*[\r\n]\s*", " ", str(name).strip()))


def _read_number(text, mark):
    """None unless it is a finite number with that decimal mark, such as 1234.5, $1,234.50, 45% or (5)."""
    sign = ""
    if not _PLAIN[mark].fullmatch(text):
        parts = len(text) <= 60 and _DRESSED.fullmatch(text.translate(_ASCII))
        if not parts:
            return None
        opening, before, after, text, closing, trailing = parts.groups()
        sign = opening + before + after + trailing
        if len(sign) > 1 or len(opening) != len(closing):
            return None
        if not (_PLAIN[mark].fullmatch(text) or _GROUPED[mark].fullmatch(text)):
            return None
        text = re.sub(r"[,'’\s]" if mark == "." else r"[.'’\s]", "", text)
    value = float(text.replace(",", "."))
    return None if math.isinf(value) else value if sign in ("", "+") else -value


def _date_parts(text, order):
    def month(name):
        return next((at for at, full in enumerate(_MONTHS, 1) if full.startswith(name.lower())), 0)

    def year(digits):
        return int(digits) + (0 if len(digits) > 2 else 2000 if int(digits) < 69 else 1900)

    if found := re.fullmatch(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)", text):
        return found[1], found[3], found[4]
    if found := re.fullmatch(r"((?:1[6-9]|2[01])\d\d)-(\d\d)", text):
        return found[1], found[2], 1
    if found := re.fullmatch(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=/)\d\d|(?<=\d\d\.\d\d\.)\d\d)", text):
        return (year(found[4]), *(found.group(3, 1) if order == "day" else found.group(1, 3)))
    if found := re.fullmatch(r"(\d\d?)\.?[- ]([a-zA-Z]{3,9})\.?[- ](\d{4}|\d\d)", text):
        return year(found[3]), month(found[2]), found[1]
    if found := re.fullmatch(r"([a-zA-Z]{3,9})\.? (?:(\d\d?),? )?(\d{4})", text):
        return found[3], month(found[1]), found[2] or 1
    return 0, 0, 0


def _read_date(text, order):
    """Days since 1970-01-01 UTC, or None. `order` says whether 03/04/2021 starts with the "day" or the "month"."""
    time = _TIME.search(text)
    try:
        date = datetime.date(*map(int, _date_parts(text[: time.start()] if time else text, order)))
    except ValueError:
        return None
    days = (date - datetime.date(1970, 1, 1)).days
    if not time:
        return days
    hour, minute, second, zone_hour, zone_minute = (float(part or 0) for part in time.group(1, 2, 3, 6, 7))
    if hour > (12 if time[4] else 24) or minute > 59 or second >= 61:
        return None
    if time[4]:
        hour = hour % 12 + (12 if time[4].lower() == "pm" else 0)
    zone = (zone_hour * 60 + zone_minute) * (-1 if time[5] == "-" else 1)
    return (days * 86_400_000 + ((hour * 60 + minute - zone) * 60 + second) * 1000) / 86_400_000
