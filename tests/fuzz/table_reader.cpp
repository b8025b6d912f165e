// A forged table, with valid checksums, gives answers or an Error. After the problem come its limit
// and a byte of choices; the rest is a block's content or its frame, or bytes of the header or
// index. Unless the index is forged, a probe agrees with the whole row. The statistics count every
// input, and a comparison finds as many differences either way round.

#include <sys/mman.h>

#include "format/index_builder.hpp"
#include "fuzzer.hpp"
#include "puzzle/input_order.hpp"
#include "puzzle/judge_text.hpp"
#include "query/compare.hpp"
#include "query/statistics.hpp"
#include "query/verify.hpp"
#include "support/descriptor.hpp"

namespace jugbase {
namespace {

std::string text_of(const auto& value) { return std::string(bytes_of(std::span(&value, 1))); }

std::string compressed(std::string_view content) {
  std::string frame(ZSTD_compressBound(content.size()), '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), content.data(), content.size(), 1));
  return frame;
}

/// A table of one block, with the index that follows from it. `edits` are pairs of bytes: a place
/// in the index, and what to put there.
TableReader sealed(Header header, const Grid& grid, const std::string& frame,
                   std::string_view edits, const Descriptor& file) {
  header.file_size = grid.directory_offset(1) + sizeof(Checksum) + frame.size();
  header.checksum = header_checksum(header);
  IndexBuilder builder(grid);
  try {
    Block block;
    FrameOpener(grid).open(frame, 0, block);
    builder.add(block);
  } catch (const Error&) {  // The reader is to meet this block too.
  }
  const std::span<const IndexLine> built = builder.finish(header);
  std::vector<IndexLine> lines(built.begin(), built.end());
  while (!lines.empty() && !edits.empty()) {
    // The first line has the Fits of the first tag, and the last has entries.
    const std::uint8_t place = take_byte(edits);
    const auto number = static_cast<std::uint32_t>(place < 128 ? 0 : lines.size() - 1);
    lines[number].payload[place % 128U % 56U] = std::byte{take_byte(edits)};
    lines[number].checksum = line_checksum(header, number, lines[number]);
  }
  require(write_all(file.get(), text_of(header).append(bytes_of(std::span(lines))) +
                                    text_of(header.file_size) +
                                    text_of(block_checksum(header, 0, frame)) + frame));
  return TableReader("/proc/self/fd/" + std::to_string(file.get()));
}

TableReader forge(const Problem& problem, std::string_view bytes, const Descriptor& file) {
  const std::uint64_t limit = take_byte(bytes) % 8U + 1;
  const std::uint8_t choices = take_byte(bytes);
  Header header{.version = (choices & 8) == 0    ? 1
                           : (choices & 32) != 0 ? 2
                                                 : kFormatVersion,
                .origin = (choices & 16) != 0 ? Origin::recorded : Origin::solver,
                .problem = Name<16>(problem.name),
                .limit = limit};
  const Grid grid(problem, static_cast<int>(limit), header.origin, header.version);
  header.rows = grid.rows();
  for (int edits = choices >> 1 & 3; edits > 0; --edits) {
    const std::uint8_t place = take_byte(bytes);
    reinterpret_cast<std::uint8_t*>(&header)[place] = take_byte(bytes);
  }
  const std::string_view index_edits = bytes.substr(0, 16 * as_size(choices >> 6));
  bytes.remove_prefix(index_edits.size());
  return sealed(header, grid, (choices & 1) != 0 ? std::string(bytes) : compressed(bytes),
                index_edits, file);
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
                grid, encoder.finish(), "", file);
}

bool has_faithful_index(TableReader& table) {
  try {
    IndexBuilder index(table.grid());
    index.add(table.block_of(0));
    table.require_index(index.finish(table.header()));
    return true;
  } catch (const Error&) {
    return false;
  }
}

void answer_inputs(TableReader& table) {
  find_damage(table);
  const bool is_faithful = has_faithful_index(table);
  InputStream inputs(table.problem(), std::min(table.limit(), 5));
  const AnswerPrinter printer({table.problem()});
  for (Text text; const auto input = inputs.next(); text.clear()) {
    const Row answer = table.answer(*input);
    const Answer alone(answer.begin(), answer.end());
    Cell in_batch = kNone;
    const bool probed = table.probe(std::array{Case{*input, 1}}, &in_batch) == 1;
    if (is_faithful && table.grid().answers_are_cells()) {
      require(alone[0] == table.problem().cell(*input, table.row_for(*input)));
      require(!probed || in_batch == alone[0]);
    }
    if (!table.recorded()) printer.print(*input, alone, text);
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
