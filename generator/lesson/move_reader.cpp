#include "lesson/move_reader.hpp"

#include <fmt/format.h>

#include <set>

#include "cli/framework/arguments.hpp"
#include "support/numbers.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"

namespace jugbase::cli {
namespace {

using LineWords = std::vector<std::string>;

/// In lower case and without punctuation, so that "2. POUR(1, 2)" is 2, pour, 1 and 2.
LineWords words_of(std::string_view line) {
  constexpr std::size_t kLongestLine = 1000;
  if (line.size() > kLongestLine) return {"..."};
  std::string text = lower_case(line);
  const auto is_punctuation = [](char c) {
    return std::string_view("().:").find(c) != std::string::npos;
  };
  std::ranges::replace_if(text, is_punctuation, ' ');
  LineWords words;
  std::string_view rest = text;
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) words.emplace_back(word);
  return words;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

/// The lines that `solve` prints above the first move.
std::set<LineWords> preamble_of(const Exercise& exercise) {
  const Puzzle& puzzle = exercise.puzzle();
  return {words_of(exercise.captions.title), words_of(exercise.captions.subtitle),
          words_of(joined(puzzle.names.first(puzzle.vessels), " ")), words_of("start"),
          words_of("start " + joined(puzzle.in_use(puzzle.start), " "))};
}

}  // namespace

WrittenRoute read_route(const Exercise& exercise, std::string_view text) {
  require_plain_text(text);
  const Puzzle& puzzle = exercise.puzzle();
  const std::set<LineWords> preamble = preamble_of(exercise);
  std::vector<std::pair<LineWords, Move>> named;
  for (const Move move : puzzle.moves()) named.emplace_back(words_of(puzzle.name_of(move)), move);

  std::vector<Move> moves;
  Levels levels = puzzle.start;
  std::string complaint;
  for (std::size_t number = 1; !text.empty() && complaint.empty(); ++number) {
    const std::string_view line = take_line(text);
    LineWords words = words_of(line);
    if (words.empty() || (moves.empty() && preamble.contains(words))) continue;
    if (is_numeric(words[0])) words.erase(words.begin());

    const auto found = std::ranges::find_if(named, [&](const auto& entry) {
      const auto [in_name, in_line] = std::ranges::mismatch(entry.first, words);
      return in_name == entry.first.end() && std::all_of(in_line, words.end(), is_numeric);
    });
    if (found == named.end()) {
      complaint = fmt::format("line {}: {} is no move of this puzzle; write a move as {}{}", number,
                              excerpt(line), puzzle.name_of({0, 1}),
                              puzzle.has_tap ? fmt::format(", {} or {}", puzzle.name_of({kTap, 0}),
                                                           puzzle.name_of({0, kTap}))
                                             : ", since there is no tap or drain");
      break;
    }
    moves.push_back(found->second);
    if (moves.size() > Route::kMaxShownMoves) {
      throw Error(fmt::format("a replay takes at most {} moves", grouped(Route::kMaxShownMoves)));
    }
    pour(moves.back(), puzzle.capacities, levels);
    const std::string claimed = joined(std::span(words).subspan(found->first.size()), " ");
    if (const std::string real = joined(puzzle.in_use(levels), " ");
        !claimed.empty() && claimed != real) {
      complaint = fmt::format("line {}: it gives the levels {}, but its move leaves {}", number,
                              claimed, real);
    }
  }
  return {replay(puzzle, moves), complaint};
}

}  // namespace jugbase::cli
