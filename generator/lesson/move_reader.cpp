#include "lesson/move_reader.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "cli/framework/arguments.hpp"
#include "support/numbers.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

using LineWords = std::vector<std::string>;

/// The words that matter, in lower case and with "to" for an arrow: "Step 2: pour B -> A" is 2,
/// pour, b, to and a.
LineWords words_of(std::string_view line) {
  constexpr std::size_t kLongestLine = 10'000;
  constexpr std::array kFillers{"step",   "move",   "the",   "success", "jug",    "pot",
                                "bucket", "pail",   "cask",  "bottle",  "cup",    "glass",
                                "litre",  "litres", "liter", "liters",  "gallon", "gallons",
                                "pint",   "pints",  "quart", "quarts"};
  if (line.size() > kLongestLine) return {"..."};
  std::string text = replaced(lower_case(line), "pour from ", "pour ");
  for (const char* arrow : {"->", "=>", "\u2192", " into "}) text = replaced(text, arrow, " to ");
  for (const char mark : std::string_view("()[].:-")) std::ranges::replace(text, mark, ' ');
  LineWords words;
  std::string_view rest = text;
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
    if (std::ranges::count(kFillers, word) == 0) words.emplace_back(word);
  }
  return words;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

/// The moves that some words can mean. A number may be a vessel's place or its capacity, so there
/// can be several.
using Phrases = std::map<LineWords, std::vector<Move>>;

/// Adds the ways to write each move, with `labels` for the vessels.
void add_phrases(const Puzzle& puzzle, const auto& labels, Phrases& phrases) {
  const auto label = [&](std::size_t vessel) {
    return lower_case(fmt::format("{}", labels[vessel]));
  };
  for (const Move move : puzzle.moves()) {
    const auto add = [&](const LineWords& phrase) {
      if (std::ranges::count(phrases[phrase], move) == 0) phrases[phrase].push_back(move);
    };
    if (move.from == kTap) {
      add({"fill", label(move.to)});
    } else if (move.to == kTap) {
      for (const char* verb : {"empty", "drop"}) add({verb, label(move.from)});
    } else {
      add({"pour", label(move.from), label(move.to)});
    }
  }
}

/// Follows a route line by line. Its methods throw an Error for a line that is at fault.
class RouteReader {
 public:
  explicit RouteReader(const Exercise& exercise)
      : puzzle_(exercise.puzzle()),
        levels_(puzzle_.start),
        preamble_{words_of(exercise.captions.title), words_of(exercise.captions.subtitle),
                  words_of(joined(puzzle_.names.first(puzzle_.vessels), " ")), words_of("start"),
                  words_of("start " + text_of(puzzle_.start))} {
    // A judge that names the moves calls its jugs A and B, whatever its input calls them.
    add_phrases(puzzle_, puzzle_.notation != nullptr ? kLetters : puzzle_.names, phrases_);
    add_phrases(puzzle_, puzzle_.capacities, phrases_);
    add_phrases(puzzle_, std::array{1, 2, 3, 4, 5, 6, 7, 8}, phrases_);
  }

  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

  void read(std::string_view line) {
    const LineWords words = words_of(line);
    if (words.empty() || (moves_.empty() && preamble_.contains(words))) return;
    if (moves_.empty() && count_.empty() && words.size() == 1 && is_numeric(words[0])) {
      count_ = words[0];
      return;
    }
    const std::string tight = replaced(lower_case(line), " ", "");
    const bool has_states = std::ranges::all_of(
        words, [](const std::string& word) { return is_numeric(word) || word == "to"; });
    if ((has_states && read_states(words, tight)) || read_move(words, tight)) return;
    const std::string examples =
        puzzle_.has_tap
            ? fmt::format(", {} or {}", puzzle_.name_of({kTap, 0}), puzzle_.name_of({0, kTap}))
            : ", since there is no tap or drain";
    throw Error(fmt::format("{} is no move of this puzzle; write a move as {}{}", excerpt(line),
                            puzzle_.name_of({0, 1}), examples));
  }

  /// What is wrong with the count above the moves, if anything.
  [[nodiscard]] std::string fault_of_count() const {
    if (count_.empty() || count_ == std::to_string(moves_.size())) return "";
    return fmt::format("the route starts with the count {}, but has {}", excerpt(count_),
                       counted(moves_.size(), "move"));
  }

 private:
  [[nodiscard]] std::string text_of(const Levels& levels) const {
    return joined(puzzle_.in_use(levels), " ");
  }

  /// "2. pour B to A (3, 2)", where the number and the levels are optional. `tight` is the line in
  /// lower case and without spaces.
  bool read_move(LineWords words, std::string_view tight) {
    const auto has_arrow_at = [&](std::size_t at) {
      return words.size() > at + 1 && words[at] == "to";
    };
    if (is_numeric(words[0]) && !has_arrow_at(1)) words.erase(words.begin());
    if (has_arrow_at(1)) words.insert(words.begin(), "pour");
    // "Empty A into B" is a pour, but in "empty A -> (0, 2)" the arrow leads to the levels.
    if (words.size() == 4 && has_arrow_at(2) && words[0] == "empty") words[0] = "pour";
    std::erase(words, "to");
    if (words.empty()) return false;
    const std::size_t length = words[0] == "pour" ? 3 : 2;
    const std::span name = std::span(words).first(std::min(words.size(), length));
    const std::span claimed = std::span(words).subspan(name.size());

    const auto found = phrases_.find({name.begin(), name.end()});
    if (found == phrases_.end() || !std::ranges::all_of(claimed, is_numeric)) return false;

    make(choose(found->second, tight));
    if (!claimed.empty() && joined(claimed, " ") != text_of(levels_)) {
      throw Error(fmt::format("it gives the levels {}, but its move leaves {}",
                              joined(claimed, " "), text_of(levels_)));
    }
    return true;
  }

  /// Of the moves that a line can mean, the only one, or the one that the judge writes so.
  [[nodiscard]] Move choose(const std::vector<Move>& meanings, std::string_view tight) const {
    if (meanings.size() == 1) return meanings[0];
    for (const Move move : meanings) {
      if (tight.find(lower_case(puzzle_.name_of(move))) != std::string_view::npos) return move;
    }
    throw Error(fmt::format("it could mean {} or {}; write one of those",
                            puzzle_.name_of(meanings[0]), puzzle_.name_of(meanings[1])));
  }

  /// "(0, 0) -> (0, 5)", or one state, which may have a number before it.
  bool read_states(const LineWords& words, std::string_view tight) {
    std::vector<LineWords> states(1);
    for (const std::string& word : words) {
      if (word == "to") {
        states.emplace_back();
      } else {
        states.back().push_back(word);
      }
    }
    const bool may_be_numbered = !tight.starts_with('(') && !tight.starts_with('[');
    if (may_be_numbered && states[0].size() == puzzle_.vessels + 1) {
      states[0].erase(states[0].begin());
    }
    std::erase(states, LineWords());  // A long chain may be broken at an arrow.
    const auto is_state = [&](const LineWords& state) { return state.size() == puzzle_.vessels; };
    if (!std::ranges::all_of(states, is_state)) return false;
    for (const LineWords& state : states) go_to(joined(state, " "));
    return true;
  }

  void go_to(const std::string& state) {
    if (state == text_of(levels_)) return;
    for (const Move move : puzzle_.moves()) {
      Levels after = levels_;
      pour(move, puzzle_.capacities, after);
      if (text_of(after) == state) return make(move);
    }
    if (moves_.empty() && state == text_of(puzzle_.capacities)) return;  // The table's heading.
    throw Error(fmt::format("no single move leads from {} to {}", text_of(levels_), state));
  }

  void make(Move move) {
    moves_.push_back(move);
    pour(move, puzzle_.capacities, levels_);
  }

  const Puzzle& puzzle_;
  Levels levels_;
  std::set<LineWords> preamble_;  ///< The lines that `solve` prints above the first move.
  Phrases phrases_;
  std::string count_;  ///< The number of moves, if a line above them gives it, as a judge's does.
  std::vector<Move> moves_;
};

}  // namespace

WrittenRoute read_route(const Exercise& exercise, std::string_view text) {
  require_plain_text(text);
  RouteReader reader(exercise);
  std::string complaint;
  for (std::size_t number = 1; !text.empty() && complaint.empty(); ++number) {
    try {
      reader.read(take_line(text));
    } catch (const Error& fault) {
      complaint = fmt::format("line {}: {}", number, fault.what());
    }
    if (reader.moves().size() > Route::kMaxShownMoves) {
      throw Error(fmt::format("a replay takes at most {} moves", grouped(Route::kMaxShownMoves)));
    }
  }
  if (complaint.empty()) complaint = reader.fault_of_count();
  return {replay(exercise.puzzle(), reader.moves()), complaint};
}

}  // namespace jugbase::cli
