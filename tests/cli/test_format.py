"""A second reader, written from docs/format.md alone, keeps that page exact."""

import io
import struct
from ctypes import CDLL, c_size_t, c_uint64, create_string_buffer
from math import gcd

from support import ROOT, CommandTest

ZSTD, XXHASH = CDLL("libzstd.so.1"), CDLL("libxxhash.so.0")
ZSTD.ZSTD_getFrameContentSize.restype = XXHASH.XXH3_64bits.restype = XXHASH.XXH64.restype = c_uint64
ZSTD.ZSTD_decompress.restype = c_size_t


def xxh3(data):
    return XXHASH.XXH3_64bits(data, c_size_t(len(data)))


def varint(stream):
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte - 128 + (varint(stream) << 7)


def pots_tour(s, l):
    t = l // gcd(s, l)
    yield l - 1, 0, 0, False  # A stop is (cell, context, guess, relative).
    for stride, count, base in (s, t // 2, 1), (l - s, t - 1 - t // 2, 5):
        for i in range(1, count + 1):
            before, now = (j * stride % l < stride for j in (i - 1, i))
            yield i * stride % l - 1, base + 2 * before + now if i > 2 else 0, 0, i > 2


def milk_tour(a, b, c):
    g = gcd(a, b)
    for start in [0, c % b] if c % g and a + b > c else [0]:
        yield from ((c - (start + i * a) % b, 0, 0, False) for i in range(b // g))
    yield c - b, 1, 0, False


def fill_tour(a, b, c):
    m, guesses = min(a + b, c), {}
    walks, ended = [(0, 0, 0), (0, 0, 0), (m - b, b, m), (a, m - a, m)], set()

    def visit(x, y, volume):
        for amount in x, y, c - x - y:  # The dict keeps first visits, in order.
            guesses.setdefault(amount, volume)

    def step(w):
        x, y, volume = walks[w]
        if w % 2 == 0:
            u, v = (a, y) if x == 0 else (x, 0) if y == b else (max(x + y - b, 0), min(x + y, b))
        else:
            u, v = (x, b) if y == 0 else (0, y) if x == a else (min(x + y, a), max(x + y - a, 0))
        if w not in ended and u + v <= c:
            walks[w] = u, v, volume + max(abs(u - x), abs(v - y))
            visit(*walks[w])
        if u + v >= c or (u, v) == ((a, 0) if w % 2 else (0, b)):
            ended.add(w)

    visit(*walks[0])
    for w in 0, 1, 0, 1:
        step(w)
    for w in 2, 3:
        visit(*walks[w])
    ended.update((2, 3) if a + b <= c else ())
    while len(ended) < 4:
        for w in range(4):
            step(w)
    return [(amount - 1, 0, guess, False) for amount, guess in guesses.items() if amount > 0]


def locate(problem, a, b, c, d=0):
    """An input's row number, that row's width and lazy tour, and how its cells give the answer."""
    if problem == "pots":
        s, l = sorted((a, b))
        return (l - 1) ** 2 + 2 * s - 2 + (a > b), l, lambda: pots_tour(s, l), lambda r: r[c - 1]
    if problem == "cola":
        return (a - 2) * (a - 1) // 2 + b - 1, 1, list, lambda r: r[0]
    if problem == "jugs":
        return (b - 1) * b // 2 + a - 1, b, lambda: pots_tour(a, b), lambda r: r[c - 1]
    a, b = min(a, c), min(b, c)
    if problem == "milk":
        return (
            (c - 1) * c * (2 * c - 1) // 6 + (b - 1) * c + a - 1,
            c + 1,
            lambda: milk_tour(a, b, c),
            lambda r: " ".join(str(i) for i, cell in enumerate(r) if cell != -1),
        )
    a, b = sorted((a, b))
    return (
        (c - 1) * c * (c + 1) // 6 + (b - 1) * b // 2 + a - 1,
        c,
        lambda: fill_tour(a, b, c),
        lambda r: next(
            (f"{r[i - 1]},{i}" for i in range(min(c, d), 0, -1) if r[i - 1] != -1), "0,0"
        ),
    )


def decode(data, width, tour):
    stream, cells, runs, previous = io.BytesIO(data), [], {}, 0

    def run(start, end):
        value, length = varint(stream), varint(stream)
        return (value >> 1) ^ -(value & 1), start + length if length else end

    while len(cells) < width:
        value, end = run(len(cells), width)
        cells += [value] * (end - len(cells))
    for p, (cell, context, guess, relative) in enumerate(tour):
        if context not in runs or runs[context][1] <= p:
            runs[context] = run(p, width)  # No tour has more stops than cells.
        value = runs[context][0] + guess + relative * previous
        cells[cell] = previous = (value + 2**31) % 2**32 - 2**31
    assert len(cells) == width and not stream.read(), "a row's runs do not fit it"
    return cells


def table_hash(rows):
    hashes = enumerate(xxh3(struct.pack(f"<{len(row)}i", *row)) for row in rows)
    return sum(xxh3(struct.pack("<QQ", *pair)) for pair in hashes) % 2**64


class FormatTest(CommandTest):
    def coded_rows(self, data, row_size, count, directory=256):
        ends = struct.unpack_from(f"<{(count + 255) // 256}Q", data, directory)
        self.assertEqual(ends[-1], len(data))
        for k, (start, end) in enumerate(zip((directory + 8 * len(ends), *ends), ends)):
            frame, length = data[start + 8 : end], c_size_t(end - start - 8)
            self.assertEqual(
                XXHASH.XXH64(frame, length, c_uint64(k + xxh3(data[:232]))),
                int.from_bytes(data[start : start + 8], "little"),
            )
            size = ZSTD.ZSTD_getFrameContentSize(frame, length)
            self.assertLessEqual(size, 256 * row_size)
            content = create_string_buffer(size)
            self.assertEqual(ZSTD.ZSTD_decompress(content, c_size_t(size), frame, length), size)
            stream = io.BytesIO(content.raw)
            yield from (stream.read(varint(stream)) for _ in range(min(256, count - 256 * k)))
            self.assertEqual(stream.read(), b"")

    def check(self, problem, path, version=1):
        data = path.read_bytes()
        *header, limit, count, size, digest, check = struct.unpack_from("<8sII16sQQ184xQQQ", data)
        self.assertEqual(header, [b"\x89JUGS\r\n\x1a", version, 0, problem.encode().ljust(16, b"\0")])
        self.assertEqual((size, check), (len(data), xxh3(data[:248])))
        coded, rows = list(self.coded_rows(data, 16 * (limit + 2), count)), [()] * count
        for line in self.out('jugbase export "$1"', path).splitlines()[1:]:
            *given, expected = line.split(",", 4 if problem == "fill" else 3)
            n, width, tour, answer = locate(problem, *map(int, given))
            if not rows[n]:  # The export reaches every row that has cells, as the hash confirms.
                self.assertTrue(coded[n] or n % 256, "a block starts with a repeat")
                rows[n] = decode(coded[n], width, tour()) if coded[n] else rows[n - 1]
            self.assertEqual(str(answer(rows[n])), expected, line)
        self.assertEqual(table_hash(rows), digest)

    def test_stored_and_fresh_tables_match_their_exports(self):
        for problem in "pots", "cola", "jugs", "milk", "fill":
            with self.subTest(problem, table="stored"):
                self.check(problem, ROOT / f"tests/formats/1/{problem}.jugs")
        for problem in "milk", "fill":
            with self.subTest(problem, table="fresh"):
                self.sh('rm -f t && jugbase-gen build "$1" --limit 24 -o t', problem)
                self.check(problem, self.folder / "t", version=3)
