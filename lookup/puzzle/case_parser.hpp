#pragma once

#include <functional>
#include <optional>

#include "jugbase/error.hpp"
#include "puzzle/heading.hpp"

namespace jugbase {

struct Case {
  Input input;
  std::uint64_t line;
};

/// How a line of numbers is written.
struct LineStyle {
  char separator = ' ';
  char ending = '\n';  ///< A return stands for Windows' return and line feed.
};

/// Reads cases from text as people type, save and paste it, piece by piece. It checks their
/// layout, not their legality. docs/commands.md lists what it accepts.
class CaseParser {
 public:
  static constexpr std::size_t kMaxLineBytes = 16 << 20;
  static constexpr int kMaxHeadingLines = 20;

  explicit CaseParser(const Task& task) : problem_(&task.problem), framing_(task.judge.framing) {}

  /// Appends the cases that `text` completes; empty text is the end of the input. Throws an
  /// Error that names the line at fault, with the cases before that line appended.
  void feed(std::string_view text, std::vector<Case>& cases);

  /// Whether the input, or its line of zeros, has come to an end.
  [[nodiscard]] bool ended() const { return ended_; }

 private:
  enum class Lines { unknown, whole_cases, one_number };

  template <std::size_t Fields>
  void take_clean_lines(std::string_view& text, std::vector<Case>& cases);
  void take_line(std::string_view line, std::vector<Case>& cases);
  void take_numbers(std::span<const int> numbers, std::vector<Case>& cases);
  void accept(const Input& input, std::vector<Case>& cases);
  void finish() const;

  const Problem* problem_;
  Framing framing_;
  std::string partial_line_;
  bool after_return_ = false;
  LineStyle style_;  ///< That of the last line.
  std::uint64_t line_ = 1;
  int heading_lines_ = 0;
  std::string first_heading_;
  Lines lines_ = Lines::unknown;
  std::vector<int> numbers_;
  Input partial_case_{};
  std::size_t partial_size_ = 0;
  std::uint64_t last_number_line_ = 0;
  std::optional<std::uint64_t> promised_;  ///< The count above the cases.
  std::uint64_t taken_ = 0;
  bool ended_ = false;
};

/// Hands `consume` the cases that have arrived, each time before it waits for more.
void read_batches(const Task& task, int descriptor,
                  const std::function<void(std::span<const Case>)>& consume);

/// Throws the Error that is being handled again, with "line N: " before its message.
[[noreturn]] void rethrow_at_line(std::uint64_t line);

}  // namespace jugbase
