#pragma once

#include <functional>

#include "jugbase/error.hpp"
#include "puzzle/problem.hpp"

// Reading cases from text as people type, save and paste it. docs/commands.md lists what is
// accepted. Only the layout of the cases is checked here, not whether they are legal.
namespace jugbase {

inline constexpr std::size_t kMaxLineBytes = 16 << 20;

struct Case {
  Input input;
  std::uint64_t line;
};

/// Returns the next piece of the text, which stays valid until the next call. An empty one ends it.
using TextSource = std::function<std::string_view()>;

TextSource text_from(int descriptor);
TextSource text_from(std::string_view text, std::size_t piece_size = 1 << 16);

/// Hands `consume` the cases in batches, and all that have arrived before it asks for more text.
/// Throws an Error that names the line at fault, once the cases before that line are consumed.
void read_cases(const Task& task, const TextSource& source,
                const std::function<void(std::span<const Case>)>& consume);

/// Throws the Error that is being handled again, with "line N: " before its message.
[[noreturn]] void rethrow_at_line(std::uint64_t line);

}  // namespace jugbase
