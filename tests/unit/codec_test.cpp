#include <rapidcheck.h>

#include "format/tour_codec.hpp"
#include "support.hpp"

namespace jugbase {
namespace {

using namespace std::literals;

TEST(TourCodec, HoldsAnyCellsAlongAnyTour) {
  EXPECT_TRUE(rc::check([] {
    const auto row = *rc::gen::container<std::vector<Cell>>(
        rc::gen::oneOf(rc::gen::inRange(-2, 2), rc::gen::arbitrary<Cell>(),
                       rc::gen::element(INT32_MIN, INT32_MAX)));
    std::vector<Stop> tour;
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
      if (*rc::gen::arbitrary<bool>()) continue;
      tour.push_back({.cell = static_cast<std::uint16_t>(cell),
                      .context = *rc::gen::inRange<std::uint8_t>(0, Stop::kContexts),
                      .relative = *rc::gen::arbitrary<bool>(),
                      .guess = *rc::gen::oneOf(rc::gen::just(0), rc::gen::arbitrary<Cell>())});
      std::swap(tour.back(), tour[*rc::gen::inRange<std::size_t>(0, tour.size())]);
    }
    TourEncoder encoder;
    const std::string_view coded = encoder.encode(row, tour);
    std::vector<Cell> decoded(row.size());
    RC_ASSERT(decode_row(coded, tour, decoded).empty());
    RC_ASSERT(decoded == row);
    RC_ASSERT(coded.size() <= max_coded_size(row.size()));
  }));
}

TEST(TourCodec, WritesTheDocumentedBytes) {
  const std::vector<Cell> row{7, 10, 12, 14, kNone};
  const std::vector<Stop> tour{
      {.cell = 1}, {.cell = 2, .relative = true}, {.cell = 3, .relative = true}};
  EXPECT_EQ(TourEncoder().encode(row, tour), "\x0E\x01\x01\x00\x14\x01\x04\x00"sv);
}

TEST(TourCodec, RefusesBytesThatAreNotARow) {
  std::vector<Cell> row(3);
  for (const auto bytes : {""sv, "\x02"sv, "\x02\x09"sv, "\xFF\xFF\xFF\xFF\xFF\x00"sv}) {
    EXPECT_THROW(decode_row(bytes, {}, row), Error);
  }
}

/// Every way to read a coded row must give `row`.
void expect_reads(std::string_view coded, const Rotation& rotation, const std::vector<Cell>& row) {
  std::vector<Cell> decoded(row.size());
  SegmentCodec().decode(coded, rotation, decoded);
  ASSERT_EQ(decoded, row);
  for (std::uint32_t number = 0; number < row.size() + 3; ++number) {
    const Cell expected = number < row.size() ? row[number] : kNone;
    ASSERT_EQ(read_cell(coded, rotation, number), expected) << number;
  }
}

TEST(SegmentCodec, HoldsAnyCellsAlongAnyRotation) {
  EXPECT_TRUE(rc::check([] {
    const auto row = *rc::gen::nonEmpty(rc::gen::container<std::vector<Cell>>(
        rc::gen::weightedOneOf<Cell>({{9, rc::gen::just(kNone)},
                                      {3, rc::gen::inRange(-2, 5)},
                                      {1, rc::gen::arbitrary<Cell>()},
                                      {1, rc::gen::element(INT32_MIN, INT32_MAX)}})));
    const Rotation rotation(*rc::gen::inRange(1, static_cast<int>(row.size()) + 1), row.size());
    SegmentCodec codec;
    const std::string_view coded = codec.encode(row, rotation);
    expect_reads(coded, rotation, row);
    RC_ASSERT(!coded.empty() && coded.size() <= 9 * row.size());
  }));
}

TEST(SegmentCodec, RefusesBytesThatAreNotARow) {
  std::vector<Cell> row(3);
  for (const auto bytes : {"\x00"sv, "\x07\x00\x02"sv, "\x18\x00\x02"sv, "\x00\x00\x00"sv,
                           "\x00\x00\x08"sv, "\x10\x00\x00\x00\x00\x02"sv}) {
    EXPECT_THROW(SegmentCodec().decode(bytes, {1, row.size()}, row), Error);
  }
}

}  // namespace
}  // namespace jugbase
