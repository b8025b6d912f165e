// A forged table, with valid checksums, gives answers or an Error. After the problem come its limit
// and a byte of choices; the rest is a block's content or its frame, or bytes of the header.

#include <sys/mman.h>

#include "fuzzer.hpp"
#include "puzzle/input_order.hpp"
#include "puzzle/judge_text.hpp"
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

std::string forge(const Problem& problem, std::string_view bytes) {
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
  const std::string frame = (choices & 1) != 0 ? std::string(bytes) : compressed(bytes);
  header.file_size = index_offset(1) + sizeof(Checksum) + frame.size();
  header.checksum = header_checksum(header);
  return bytes_of(header) + bytes_of(header.file_size) +
         bytes_of(block_checksum(table_seed(header), 0, frame)) + frame;
}

}  // namespace

void fuzz(const Problem& problem, std::string_view bytes) {
  const Descriptor file(::memfd_create("table", 0));
  require(write_all(file.get(), forge(problem, bytes)));
  try {
    TableReader table("/proc/self/fd/" + std::to_string(file.get()));
    find_damage(table);
    InputStream inputs(table.problem(), std::min(table.limit(), 5));
    const AnswerPrinter printer({table.problem()});
    for (Text text; const auto input = inputs.next(); text.clear()) {
      const Row answer = table.answer(*input);
      if (!table.recorded()) printer.print(*input, answer, text);
    }
  } catch (const Error&) {  // The one way to fail.
  }
}

}  // namespace jugbase
