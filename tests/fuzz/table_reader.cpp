// A forged table, with valid checksums, gives answers or an Error. After the problem come its limit
// and a byte of choices; the rest is a block's content or its frame, or bytes of the header.
// A probe agrees with the whole row, its statistics count every input, and a comparison finds as
// many differences either way round.

#include <sys/mman.h>

#include "fuzzer.hpp"
#include "puzzle/input_order.hpp"
#include "puzzle/judge_text.hpp"
#include "query/compare.hpp"
#include "query/statistics.hpp"
#include "query/verify.hpp"
#include "support/descriptor.hpp"

namespace jugbase {
namespace {

std::string bytes_of(const auto& value) {
  return {reinterpret_cast<const char*>(&value), sizeof(value)};
}

std::string compressed(std::string_view content) {
  std::string frame(ZSTD_compressBound(content.size()), '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), content.data(), content.size(), 1));
  return frame;
}

/// A table of one block.
TableReader sealed(Header header, const std::string& frame, const Descriptor& file) {
  header.file_size = index_offset(1) + sizeof(Checksum) + frame.size();
  header.checksum = header_checksum(header);
  require(write_all(file.get(), bytes_of(header) + bytes_of(header.file_size) +
                                    bytes_of(block_checksum(table_seed(header), 0, frame)) +
                                    frame));
  return TableReader("/proc/self/fd/" + std::to_string(file.get()));
}

TableReader forge(const Problem& problem, std::string_view bytes, const Descriptor& file) {
  const std::uint64_t limit = take_byte(bytes) % 8U + 1;
  const std::uint8_t choices = take_byte(bytes);
  Header header{.version = (choices & 8) != 0 ? kFormatVersion : 1,
                .origin = (choices & 16) != 0 ? Origin::recorded : Origin::solver,
                .problem = Name<16>(problem.name),
                .limit = limit};
  header.rows = Grid(problem, static_cast<int>(limit), header.origin).rows();
  for (int edits = choices >> 1 & 3; edits > 0; --edits) {
    const std::uint8_t place = take_byte(bytes);
    reinterpret_cast<std::uint8_t*>(&header)[place] = take_byte(bytes);
  }
  return sealed(header, (choices & 1) != 0 ? std::string(bytes) : compressed(bytes), file);
}

/// A sound table in which no target can be reached.
TableReader blank(const Grid& grid, Origin origin, const Descriptor& file) {
  BlockEncoder encoder(grid);
  for (std::uint64_t row = 0; row < grid.rows(); ++row) {
    const Capacities capacities = grid.capacities_of(row);
    encoder.add(capacities, std::vector<Cell>(grid.width(capacities), kNone));
  }
  return sealed({.origin = origin,
                 .problem = Name<16>(grid.problem().name),
                 .limit = as_size(grid.limit()),
                 .rows = grid.rows()},
                encoder.finish(), file);
}

void answer_inputs(TableReader& table) {
  find_damage(table);
  InputStream inputs(table.problem(), std::min(table.limit(), 5));
  const AnswerPrinter printer({table.problem()});
  for (Text text; const auto input = inputs.next(); text.clear()) {
    const Row answer = table.answer(*input);
    if (!table.recorded()) printer.print(*input, answer, text);
    if (!table.grid().answers_are_cells()) continue;
    const Cell probed = answer[0];
    require(probed == table.problem().cell(*input, table.row_for(*input)));
  }
}

void count_inputs(TableReader& table) {
  const Statistics statistics = statistics_of(table);
  std::uint64_t total = 0;
  for (const auto& [rating, inputs] : statistics.inputs) total += inputs;
  require(total == table.problem().layout.input_count(table.header().limit));
}

void compare_with_blanks(TableReader& table) {
  for (const Origin origin : {Origin::solver, Origin::recorded}) {
    const Descriptor file(::memfd_create("blank", 0));
    TableReader other = blank({table.problem(), std::min(table.limit(), 4), origin}, origin, file);
    require(compare(table, other).differences == compare(other, table).differences);
  }
}

}  // namespace

void fuzz(const Problem& problem, std::string_view bytes) {
  // Each starts afresh, so that one's Error does not hide the others.
  for (const auto use : {answer_inputs, count_inputs, compare_with_blanks}) {
    const Descriptor file(::memfd_create("table", 0));
    try {
      TableReader table = forge(problem, bytes, file);
      use(table);
    } catch (const Error&) {  // The one way to fail.
    }
  }
}

}  // namespace jugbase
