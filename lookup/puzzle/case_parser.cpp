#include "puzzle/case_parser.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "puzzle/digits.hpp"
#include "support/descriptor.hpp"
#include "support/numbers.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"

namespace jugbase {

namespace {

/// How far before its line the fast path may read.
constexpr std::size_t kLookBack = 3;

/// Reads a line, and takes the ends of its numbers from `ends`, those of `window`. Returns where
/// the next line starts, or null if this one is not in the `style`.
template <std::size_t Fields>
const char* take_clean_line(const char* window, std::uint64_t& ends, LineStyle style,
                            Input& input) {
  std::array<std::uint32_t, 4> words{};
  const char* end = nullptr;
#pragma GCC unroll 4
  for (std::size_t field = 0; field < Fields; ++field, ends &= ends - 1) {
    end = window + __builtin_ctzll(ends);
    if (*end != (field + 1 < Fields ? style.separator : style.ending)) return nullptr;
    std::memcpy(&words[field], end - sizeof(std::uint32_t), sizeof(std::uint32_t));
  }
  input = short_numbers(WordLanes{words[0], words[1], words[2], words[3]});
  end += style.ending == '\r' ? 1 : 0;
  return input[0] != 0 && *end == '\n' ? end + 1 : nullptr;
}

/// The style that the lines after this one are likely to have.
LineStyle style_of(std::string_view line, char ending) {
  const auto* const found =
      std::ranges::find_if(line, [](char c) { return c == ',' || c == ';' || c == '\t'; });
  return {found != line.end() ? *found : ' ', ending};
}

}  // namespace

void CaseParser::feed(std::string_view text, std::vector<Case>& cases) {
  const bool last = text.empty();
  const std::size_t size = text.size();
  try {
    while (!text.empty() && !ended_) {
      if (std::exchange(after_return_, false) && text.front() == '\n') text.remove_prefix(1);
      // Past the start of `text`, this is always the start of a line.
      if (lines_ == Lines::whole_cases && size - text.size() >= kLookBack) {
        if (problem_->layout.fields.size() == 3) take_clean_lines<3>(text, cases);
        if (problem_->layout.fields.size() == 4) take_clean_lines<4>(text, cases);
      }
      const std::string_view piece(
          text.begin(), std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; }));
      partial_line_ += piece;
      require_plain_text(partial_line_, partial_line_.size() - piece.size());
      if (partial_line_.size() > kMaxLineBytes) {
        throw Error(fmt::format("it is longer than {} MB", kMaxLineBytes >> 20));
      }
      if (piece.size() == text.size()) break;

      after_return_ = text[piece.size()] == '\r';
      style_ = style_of(piece, text[piece.size()]);
      text.remove_prefix(piece.size() + 1);
      take_line(partial_line_, cases);
      partial_line_.clear();
      ++line_;
    }
    if (last) take_line(partial_line_, cases);
  } catch (const Error&) {
    rethrow_at_line(line_);
  }
  if (last) {
    ended_ = true;
    finish();
  }
}

// The fast path, for lines as a program or a spreadsheet writes them. It stops at any other. The
// ends of numbers are found a window at a time, so that no number has to wait for the one before.
template <std::size_t Fields>
[[gnu::noinline]] void CaseParser::take_clean_lines(std::string_view& text,
                                                    std::vector<Case>& cases) {
  // So many of the longest clean lines fit in a window, so its ends never run out.
  constexpr std::size_t kLines = kWindow / (5 * Fields + 1);
  const LineStyle style = style_;
  const char* line = text.data();
  const char* const text_end = line + text.size();
  std::array<Case, 16 * kLines> found;
  for (bool clean = true; clean;) {
    const std::uint64_t room =
        std::min<std::uint64_t>(promised_.value_or(UINT64_MAX) - taken_, found.size());
    std::size_t count = 0;
    while (clean && count + kLines <= room && text_end - line >= std::ptrdiff_t{kWindow}) {
      const char* const window = line;
      std::uint64_t ends = ends_of_short_numbers(
          window, style.ending == '\r' ? bytes_between<'\r', '\r'>(window) << 1 : 0);
      clean = ends != 0;
#pragma GCC unroll 4
      for (std::size_t lines = 0; clean && lines < kLines; ++lines) {
        const char* const next = take_clean_line<Fields>(window, ends, style, found[count].input);
        clean = next != nullptr;
        if (!clean) break;
        found[count].line = line_ + count;
        ++count;
        line = next;
      }
    }
    cases.insert(cases.end(), found.data(), found.data() + count);
    line_ += count;
    taken_ += count;
    clean = clean && count > 0;
  }
  text.remove_prefix(static_cast<std::size_t>(line - text.data()));
}

void CaseParser::take_line(std::string_view line, std::vector<Case>& cases) {
  if (last_number_line_ == 0 && heading_lines_ < kMaxHeadingLines && is_heading(*problem_, line)) {
    if (heading_lines_++ == 0) first_heading_ = fmt::format("line {}: {}", line_, excerpt(line));
    return;
  }
  numbers_.clear();
  split_numbers(line, numbers_);
  if (numbers_.empty()) return;

  std::span<const int> numbers = numbers_;
  const bool first = std::exchange(last_number_line_, line_) == 0;
  if (first && framing_ == Framing::counted &&
      numbers.size() % problem_->layout.fields.size() == 1) {
    if (numbers[0] < 0) throw Error("the count of cases is negative");
    promised_ = numbers[0];
    numbers = numbers.subspan(1);
  }
  if (!numbers.empty()) take_numbers(numbers, cases);
}

void CaseParser::take_numbers(std::span<const int> numbers, std::vector<Case>& cases) {
  const std::size_t fields = problem_->layout.fields.size();
  if (lines_ == Lines::unknown) {
    lines_ = numbers.size() == 1 ? Lines::one_number : Lines::whole_cases;
  }
  if (lines_ == Lines::one_number && numbers.size() != 1) {
    throw Error(fmt::format("it has {} numbers, but each line before it has one; {}",
                            numbers.size(), case_shape(*problem_)));
  }
  if (lines_ == Lines::whole_cases && numbers.size() % fields != 0) {
    throw Error(
        fmt::format("it has {}, but {}", counted(numbers.size(), "number"), case_shape(*problem_)));
  }
  for (const int number : numbers) {
    partial_case_[partial_size_++] = number;
    if (partial_size_ < fields) continue;
    partial_size_ = 0;
    if (!ended_) accept(partial_case_, cases);
  }
}

void CaseParser::accept(const Input& input, std::vector<Case>& cases) {
  if (framing_ == Framing::until_zeros && input == Input{}) {
    ended_ = true;
  } else if (taken_++ == promised_) {
    throw Error("there are more cases than the count above them says");
  } else {
    cases.push_back({input, line_});
  }
}

void CaseParser::finish() const {
  if (last_number_line_ == 0 && heading_lines_ > 0) {
    throw Error(fmt::format("{} is not a case, and none follows it; {}", first_heading_,
                            case_shape(*problem_)));
  }
  if (partial_size_ > 0) {
    throw Error(fmt::format("line {}: the input ends inside a case; {}", last_number_line_,
                            case_shape(*problem_)));
  }
  if (promised_ && taken_ < *promised_) {
    throw Error(fmt::format("line {}: the input ends after {}, but its count says {}",
                            last_number_line_, counted(taken_, "case"), grouped(*promised_)));
  }
}

void rethrow_at_line(std::uint64_t line) {
  const auto message = [line](const Error& error) {
    return fmt::format("line {}: {}", line, error.what());
  };
  try {
    throw;
  } catch (const TableError& error) {
    throw TableError(error.kind(), message(error), error.remedy());
  } catch (const Error& error) {
    throw Error(message(error));
  }
}

void read_batches(const Task& task, int descriptor,
                  const std::function<void(std::span<const Case>)>& consume) {
  CaseParser parser(task);
  std::vector<Case> cases;
  std::array<char, 1 << 16> buffer;
  while (!parser.ended()) {
    cases.clear();
    try {
      parser.feed({buffer.data(), read_some(descriptor, buffer)}, cases);
    } catch (const Error&) {
      consume(cases);
      throw;
    }
    consume(cases);
  }
}

}  // namespace jugbase
