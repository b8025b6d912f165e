"""Reads formats 2 and 3 by docs/format.md. What format 1 shares is in test_format.py."""

import io
import itertools
import struct
from ctypes import c_size_t, c_uint64
from math import gcd

from test_format import XXHASH, FormatTest, decode, locate, table_hash, varint, xxh3

XXHASH.XXH3_64bits_withSeed.restype = c_uint64
FAILURES = (
    "not-run wrong-answer invalid-moves bad-format crash time-limit memory-limit output-limit"
)
WORDS = {-100: "true", **dict(zip(range(-2, -10, -1), FAILURES.split()))}


def signed_varint(stream):
    code = varint(stream)
    return -(code + 1) // 2 if code % 2 else code // 2


def rise(shape, k, stride, period):
    def wraps(x):
        return x * stride // period

    return (
        0,
        2 * k + 2 * wraps(max(k - 1, 0)),
        2 * k + 2 * wraps(k),
        2 * (period - k) + 2 * wraps(period - k),
        2 * k,
        2 * (period - k),
        k,
    )[shape]


def decode_segments(data, width, s):
    unit = gcd(s, width)
    period = width // unit
    stride = s // unit % period
    stream, values = io.BytesIO(data), []
    while stream.tell() < len(data):
        landmark, shape = divmod(varint(stream), 8)
        base, start = signed_varint(stream), len(values)
        end = (start, period // 2, period)[landmark] + signed_varint(stream)
        assert start < end <= width, "a segment lies outside its row"
        values += [base + rise(shape, p % period, stride, period) for p in range(start, end)]

    cells = [-1] * width
    for position, value in enumerate(values):
        r, k = divmod(position, period)
        cell = (unit * (k * stride % period) + r + width - 1) % width
        assert ((cell + 1) % unit, (cell + 1) // unit * pow(stride, -1, period) % period) == (r, k)
        cells[cell] = (value + 2**31) % 2**32 - 2**31
    return cells


def pair_row(a, b):
    return locate("pots", a, b, 1)[0]


def triple_row(a, b, c):
    m = max(a, b, c)
    last = (b - 1) * m + c if a == m else m - 1 + c if b == m else b
    return (m - 1) ** 3 + (a - 1) * (2 * m - 1) + last - 1


def least_distance(row, moves, goal):
    totals = [0] + [i for i, cell in enumerate(row, 1) if 0 <= cell <= moves]
    return min(abs(goal - total) for total in totals)


class Index:
    """The index of format 3. It checks every line."""

    def __init__(self, data, problem, limit):
        self.problem, self.bits = problem, 4 + limit.bit_length()
        entries = (limit + 2) ** 2 // 4 - 1
        count = 15 + -(-entries // (448 // self.bits))
        [seed] = struct.unpack_from("<Q", data, 248)
        self.lines = []
        for number in range(count):
            payload, checksum = struct.unpack_from("<56sQ", data, 256 + 64 * number)
            found = XXHASH.XXH3_64bits_withSeed(payload, c_size_t(56), c_uint64(seed + number))
            assert found == checksum, "a line of the index is damaged"
            self.lines.append(payload)

    def answer(self, a, b, c):
        """The count of moves, or None if the index leaves the row to its block."""
        small, large = sorted((a, b))
        entry = (large + 1) ** 2 // 4 - 1 + min(small, large - small)
        line, place = divmod(entry, 448 // self.bits)
        bits = int.from_bytes(self.lines[15 + line], "little") >> place * self.bits
        value, tag = divmod(bits % 2**self.bits, 16)
        if tag == 0:
            return None
        if self.problem == "cola":
            return value - 1
        side = int(2 * small > large)
        unit = gcd(small, large)
        inverse = large - value if side else value
        assert (small * inverse - unit) % large == 0, "an inverse is wrong"
        width = large + small * (self.problem == "total")
        if c > width or c % unit:
            return -1
        if self.problem == "total":
            inverse += (small * inverse - unit) // large
        period = width // unit
        k = c // unit * inverse % period
        first, second = struct.unpack_from("<hh", self.lines[tag - 1], 28 * side)
        piece = (k >= first) + (k >= period // 2 + second)
        backward, slope, stairs, lag, base = struct.unpack_from(
            "<4Bi", self.lines[tag - 1], 28 * side + 4 + 8 * piece
        )
        x = period - k if backward else k
        return base + slope * x + stairs * (max(x - lag, 0) * small // width)


class Table:
    """Decodes a whole file, and asserts all that the page says of it."""

    def __init__(self, data):
        magic, version, origin, name, self.limit, count = struct.unpack_from("<8sII16sQQ", data)
        size, digest, checksum = struct.unpack_from("<QQQ", data, 232)
        assert magic == b"\x89JUGS\r\n\x1a" and version in (2, 3) and origin in (0, 1)
        assert (size, checksum) == (len(data), xxh3(data[:248])), "the header is damaged"
        self.problem, self.recorded = name.rstrip(b"\0").decode(), origin == 1
        self.spelled_out = self.recorded and self.problem not in ("pots", "cola", "jugs")
        self.has_tours = not self.recorded and self.problem in ("milk", "fill")

        places = {self.place(*given)[0]: given for given in self.first_inputs()}
        assert sorted(places) == list(range(count)), "the rows are not those of the limit"
        widest = self.place(*[self.limit] * 4)[1] if self.spelled_out else 2 * self.limit
        row_size = 16 * (self.limit + 2) if self.has_tours else 9 * widest + 3
        has_counts = self.problem in ("pots", "cola", "jugs", "total") and not self.spelled_out
        self.index = Index(data, self.problem, self.limit) if version == 3 and has_counts else None
        directory = 256 + (64 * len(self.index.lines) if self.index else 0)
        self.rows = []
        for number, coded in enumerate(FormatTest().coded_rows(data, row_size, count, directory)):
            self.rows.append(self.decode_row(number, coded, places[number]))
        assert table_hash(self.rows) == digest, "the cells miss the hash"

    def first_inputs(self):
        """At least one input for each row, be it legal or not."""
        sizes = range(1, self.limit + 1)
        if self.problem in ("milk", "fill"):
            return itertools.product(sizes, sizes, sizes, [1])
        pairs = itertools.product(sizes, sizes)
        if self.problem == "cola":
            return ((s, n, s - n) for s, n in pairs if n < s)
        return ((a, b, 1, 1) for a, b in pairs if a <= b or self.problem != "jugs")

    def place(self, a, b, c, d=1):
        """An input's row number, that row's width, and how its cells give the answer."""
        if self.spelled_out:
            return self.slot(a, b, c, d)
        if self.problem == "total":
            return pair_row(a, b), a + b, lambda row: row[c - 1] if c <= a + b else -1
        if self.problem == "pails":
            return pair_row(a, b), a + b, lambda row: least_distance(row, c, d)
        number, width, _, answer = locate(self.problem, a, b, c, d)
        return number, 0 if self.problem == "jugs" and gcd(a, b) > 1 else width, answer

    def slot(self, a, b, c, d):
        n = self.limit
        number, slots, slot, size = {
            "milk": (triple_row(a, b, c), 1, 0, 4 * (c + 1)),
            "fill": (triple_row(a, b, c), n, d - 1, 2),
            "total": (pair_row(a, b), n, c - 1, 1),
            "pails": (pair_row(a, b), 2 * n * n, 2 * n * (c - 1) + d - 1, 1),
        }[self.problem]

        def answer(row):
            first, *rest = row[slot * size : (slot + 1) * size]
            more = list(itertools.takewhile(lambda cell: cell != -1, rest))
            assert set(rest[len(more) :]) <= {-1}, "a slot is not padded"
            return " ".join(map(str, [first, *more])) if more else first

        return number, slots * size, answer

    def decode_row(self, number, coded, given):
        width = self.place(*given)[1]
        if width == 0:
            assert not coded, "a row without cells has bytes"
            return []
        if not coded:
            assert number % 256 and len(self.rows[-1]) == width, "there is no row to repeat"
            return self.rows[-1]
        if self.has_tours:
            return decode(coded, width, locate(self.problem, *given)[2]())
        return decode_segments(coded, width, 1 if self.spelled_out else min(given[:2]))

    def answer(self, *given):
        """Its numbers with spaces between them, or the word for a failure or a yes."""
        number, _, read = self.place(*given)
        answer = read(self.rows[number])
        assert not self.index or self.index.answer(*given) in (None, answer), "the index differs"
        return str(WORDS.get(answer, answer)).replace(",", " ")
