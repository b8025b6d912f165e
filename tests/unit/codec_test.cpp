#include <rapidcheck.h>

#include "format/row_codec.hpp"
#include "support.hpp"

namespace jugbase {
namespace {

using namespace std::literals;

TEST(RowCodec, HoldsAnyCellsAlongAnyTour) {
  EXPECT_TRUE(rc::check([] {
    const auto row = *rc::gen::container<std::vector<Cell>>(
        rc::gen::oneOf(rc::gen::inRange(-2, 2), rc::gen::arbitrary<Cell>(),
                       rc::gen::element(INT32_MIN, INT32_MAX)));
    Tour tour;
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
      if (*rc::gen::arbitrary<bool>()) continue;
      tour.push_back({.cell = static_cast<std::uint16_t>(cell),
                      .context = *rc::gen::inRange<std::uint8_t>(0, Stop::kContexts),
                      .relative = *rc::gen::arbitrary<bool>(),
                      .guess = *rc::gen::oneOf(rc::gen::just(0), rc::gen::arbitrary<Cell>())});
      std::swap(tour.back(), tour[*rc::gen::inRange<std::size_t>(0, tour.size())]);
    }
    RowEncoder encoder;
    const std::string_view coded = encoder.encode(row, tour);
    std::vector<Cell> decoded(row.size());
    decode_row(coded, tour, decoded);
    RC_ASSERT(decoded == row);
    RC_ASSERT(coded.size() <= max_coded_size(row.size()));
  }));
}

TEST(RowCodec, WritesTheDocumentedBytes) {
  const std::vector<Cell> row{7, 10, 12, 14, kNone};
  const Tour tour{{.cell = 1}, {.cell = 2, .relative = true}, {.cell = 3, .relative = true}};
  EXPECT_EQ(RowEncoder().encode(row, tour), "\x0E\x01\x01\x00\x14\x01\x04\x00"sv);
}

TEST(RowCodec, RefusesBytesThatAreNotOneRow) {
  std::vector<Cell> row(3);
  for (const auto bytes :
       {""sv, "\x02"sv, "\x02\x09"sv, "\x02\x00\x00"sv, "\xFF\xFF\xFF\xFF\xFF\x00"sv}) {
    EXPECT_THROW(decode_row(bytes, {}, row), Error);
  }
}

}  // namespace
}  // namespace jugbase
