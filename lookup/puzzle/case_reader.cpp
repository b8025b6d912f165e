#include "puzzle/case_reader.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>

#include "puzzle/clean_lines.hpp"
#include "puzzle/heading.hpp"
#include "support/descriptor.hpp"
#include "support/numbers.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

constexpr int kMaxHeadingLines = 20;
constexpr std::size_t kPieceBytes = 1 << 16;
constexpr std::size_t kMaxBatch = 1 << 12;

class CaseReader {
 public:
  CaseReader(const Task& task, const std::function<void(std::span<const Case>)>& consume)
      : problem_(task.problem), framing_(task.judge.framing), consume_(consume) {}

  void read(const TextSource& source) {
    while (!ended_) {
      const std::string_view text = source();
      if (text.empty()) {
        take_line(partial_line_);
        ended_ = true;
        flush();
        require_complete();
      } else {
        take_text(text);
        flush();
      }
    }
  }

 private:
  enum class Lines { unknown, whole_cases, one_number };

  void take_text(std::string_view text) {
    const char* const start = text.data();
    while (!text.empty() && !ended_) {
      if (std::exchange(after_return_, false) && text.front() == '\n') text.remove_prefix(1);
      // The quick reader must start at the start of a line, with a few bytes behind it. Only the
      // first turn of this loop can be in the middle of a line, and it has no bytes behind it.
      if (style_ && partial_size_ == 0 && text.data() - start >= std::ptrdiff_t{kLookBack}) {
        const std::size_t before = cases_.size();
        read_clean_lines(*style_, promised_.value_or(UINT64_MAX) - taken_, text, line_, cases_);
        taken_ += cases_.size() - before;
      }
      const auto is_ending = [](char c) { return c == '\r' || c == '\n'; };
      const std::string_view piece(text.begin(), std::ranges::find_if(text, is_ending));
      extend_line(piece);
      if (piece.size() == text.size()) break;

      const char ending = text[piece.size()];
      after_return_ = ending == '\r';
      text.remove_prefix(piece.size() + 1);
      take_line(partial_line_);
      learn_style(piece, ending);
      partial_line_.clear();
      ++line_;
    }
  }

  void extend_line(std::string_view piece) {
    const std::size_t before = partial_line_.size();
    // A string that grew by doubling would hold a long line twice while it moved.
    if (before > kPieceBytes) partial_line_.reserve(kMaxLineBytes + kPieceBytes);
    partial_line_ += piece;
    on_this_line([&] {
      require_plain_text(partial_line_, before);
      if (partial_line_.size() > kMaxLineBytes) {
        throw Error(fmt::format("it is longer than {} MB", kMaxLineBytes >> 20));
      }
    });
  }

  /// The lines that follow are likely to be written as this one is.
  void learn_style(std::string_view line, char ending) {
    if (lines_ == Lines::unknown) return;
    const auto is_mark = [](char c) { return c == ',' || c == ';' || c == '\t'; };
    const auto* const mark = std::ranges::find_if(line, is_mark);
    const char between = mark != line.end() ? *mark : ' ';
    style_ = {fields(), lines_ == Lines::one_number ? ending : between, ending};
  }

  // A line is read twice: once to check it whole, and once for its cases. So no case of a faulty
  // line is answered, and a long line's numbers are never all in memory.
  void take_line(std::string_view line) {
    std::size_t count = 0;
    on_this_line([&] {
      if (skip_heading(line)) return;
      for (std::string_view rest = line; take_number(rest);) ++count;
      if (count == 0) return;
      const bool is_first = std::exchange(last_number_line_, line_) == 0;
      if (is_first && framing_ == Framing::counted && count % fields() == 1) {
        const int promised = take_number(line).value_or(0);
        if (promised < 0) throw Error("the count of cases is negative");
        promised_ = promised;
        --count;
      }
      if (count > 0) require_shape(count);
    });
    for (; count > 0 && !ended_; --count) {
      partial_case_[partial_size_++] = take_number(line).value_or(0);
      if (partial_size_ == fields()) take_case();
    }
  }

  bool skip_heading(std::string_view line) {
    const bool may_be_one = last_number_line_ == 0 && heading_lines_ < kMaxHeadingLines;
    if (!may_be_one || !is_heading(problem_, line)) return false;
    if (heading_lines_++ == 0) first_heading_ = fmt::format("line {}: {}", line_, excerpt(line));
    return true;
  }

  /// Every line must hold whole cases, or else every line one number.
  void require_shape(std::size_t count) {
    if (lines_ == Lines::unknown) lines_ = count == 1 ? Lines::one_number : Lines::whole_cases;
    if (lines_ == Lines::one_number && count != 1) {
      throw Error(fmt::format("it has {} numbers, but each line before it has one; {}", count,
                              case_shape(problem_)));
    }
    if (lines_ == Lines::whole_cases && count % fields() != 0) {
      throw Error(fmt::format("it has {}, but {}", counted(count, "number"), case_shape(problem_)));
    }
  }

  void take_case() {
    partial_size_ = 0;
    ended_ = framing_ == Framing::until_zeros && partial_case_ == Input{};
    if (ended_) return;
    if (taken_++ == promised_) {
      on_this_line([] { throw Error("there are more cases than the count above them says"); });
    }
    cases_.push_back({partial_case_, line_});
    if (cases_.size() >= kMaxBatch) flush();
  }

  void require_complete() const {
    if (last_number_line_ == 0 && heading_lines_ > 0) {
      throw Error(fmt::format("{} is not a case, and none follows it; {}", first_heading_,
                              case_shape(problem_)));
    }
    if (partial_size_ > 0) {
      throw Error(fmt::format("line {}: the input ends inside a case; {}", last_number_line_,
                              case_shape(problem_)));
    }
    if (promised_ && taken_ < *promised_) {
      throw Error(fmt::format("line {}: the input ends after {}, but its count says {}",
                              last_number_line_, counted(taken_, "case"), grouped(*promised_)));
    }
  }

  /// If `check()` throws, the earlier cases are consumed first, and the error names this line.
  template <typename Check>
  void on_this_line(const Check& check) {
    try {
      check();
    } catch (const Error&) {
      flush();
      rethrow_at_line(line_);
    }
  }

  void flush() {
    consume_(cases_);
    cases_.clear();
  }

  [[nodiscard]] std::size_t fields() const { return problem_.layout.fields.size(); }

  const Problem& problem_;
  Framing framing_;
  const std::function<void(std::span<const Case>)>& consume_;

  std::uint64_t line_ = 1;
  std::string partial_line_;
  bool after_return_ = false;
  int heading_lines_ = 0;
  std::string first_heading_;
  Lines lines_ = Lines::unknown;
  std::optional<LineStyle> style_;
  std::uint64_t last_number_line_ = 0;

  Input partial_case_{};
  std::size_t partial_size_ = 0;
  std::vector<Case> cases_;
  std::optional<std::uint64_t> promised_;  ///< The count above the cases.
  std::uint64_t taken_ = 0;
  bool ended_ = false;  ///< By the end of the text, or by a line of zeros.
};

}  // namespace

TextSource text_from(int descriptor) {
  const std::shared_ptr buffer = std::make_unique_for_overwrite<std::array<char, kPieceBytes>>();
  return [=] { return std::string_view(buffer->data(), read_some(descriptor, *buffer)); };
}

TextSource text_from(std::string_view text, std::size_t piece_size) {
  return [=]() mutable {
    const std::string_view piece = text.substr(0, piece_size);
    text.remove_prefix(piece.size());
    return piece;
  };
}

void read_cases(const Task& task, const TextSource& source,
                const std::function<void(std::span<const Case>)>& consume) {
  CaseReader(task, consume).read(source);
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

}  // namespace jugbase
