#include "cli/counts.hpp"

#include <unistd.h>

#include <cstring>

#include "cli/framework/output.hpp"
#include "puzzle/case_parser.hpp"
#include "puzzle/input_order.hpp"
#include "puzzle/verdict.hpp"
#include "query/row_cache.hpp"

namespace jugbase::cli {
namespace {

/// Prints counts. Once a row with small numbers has been looked up, each of its inputs has a byte
/// that names a line rendered in advance, and needs no checking, locating or formatting again.
class CountPrinter {
 public:
  explicit CountPrinter(TableReader& table) : table_(&table), cache_(table) {
    for (Cell count = kNone; Line & line : std::span(lines_).subspan(1)) {
      line.size =
          static_cast<std::uint8_t>(count_line(count++).copy(line.text.data(), line.text.size()));
    }
  }

  void add(const Input& input) {
    if (size_ > text_.size() - sizeof("unknown-failure")) flush();
    const std::uint8_t known = known_[key(input)];
    if (known == 0) return look_up(input);
    std::memcpy(&text_[size_], &lines_[known], sizeof(Line));
    size_ += lines_[known].size;
  }

  void flush() { print({text_.data(), std::exchange(size_, 0)}); }

 private:
  static constexpr int kBits = 7;

  struct Line {
    std::array<char, 7> text;
    std::uint8_t size;
  };

  /// 0, which is never known, unless the input is three small numbers.
  static std::size_t key(const Input& input) {
    const bool small = (input[0] | input[1] | input[2]) >> kBits == 0 && input[3] == 0;
    return small ? static_cast<std::size_t>((input[0] << kBits | input[1]) << kBits | input[2]) : 0;
  }

  [[gnu::noinline]] void look_up(const Input& input) {
    const Problem& problem = table_->problem();
    const Row row = cache_.row(table_->locate(input));
    size_ += count_line(problem.cell(input, row)).copy(&text_[size_], text_.size() - size_);
    if (key(input) == 0) return;
    const auto remember = [&](const Input& legal) {
      const Cell count = problem.cell(legal, row);
      if (key(legal) != 0 && count >= kNone && count < std::ssize(lines_) - 2) {
        known_[key(legal)] = static_cast<std::uint8_t>(count + 2);
      }
    };
    remember(input);
    std::ranges::for_each(inputs_for(problem, input, table_->limit()), remember);
  }

  TableReader* table_;
  RowCache cache_;
  std::array<Line, 256> lines_{};
  std::vector<std::uint8_t> known_ = std::vector<std::uint8_t>(1 << 3 * kBits);
  std::array<char, 1 << 15> text_{};
  std::size_t size_ = 0;
};

}  // namespace

std::string count_line(Cell count) {
  return (count < kNone ? std::string(failure_name(count)) : std::to_string(count)) + '\n';
}

void print_counts(TableReader& table) {
  CountPrinter printer(table);
  read_cases(
      {table.problem()}, STDIN_FILENO, [&](const Input& input) { printer.add(input); },
      [&] { printer.flush(); });
}

}  // namespace jugbase::cli
