#include "lesson/exercise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "jugbase/error.hpp"
#include "puzzle/headline.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

constexpr int kAnyLevel = -1;

/// "6,6,0", or with `blanks` also "2,_". Throws an Error that names `option` and what it `takes`.
std::vector<int> levels_in(std::string_view list, std::string_view option, std::string_view takes,
                           bool blanks = false) {
  std::vector<int> levels;
  const std::string text = replaced(list, ", ", ",") + ',';
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(','));
    rest.remove_prefix(word.size() + 1);
    int level = kAnyLevel;
    const auto [end, fault] = std::from_chars(word.begin(), word.end(), level);
    if (fault == std::errc::result_out_of_range) {
      throw Error(fmt::format("{} has {}, which is too large", option, excerpt(word)));
    }
    if ((level < 0 || end != word.end()) && !(blanks && word == "_")) {
      throw Error(fmt::format("{} takes {}, not {}", option, takes, excerpt(list)));
    }
    levels.push_back(level);
  }
  return levels;
}

void require_fit(std::span<const int> levels, const Puzzle& puzzle, std::string_view option) {
  if (levels.size() != puzzle.vessels) {
    throw Error(fmt::format("{} has {}, but there are {} jugs", option,
                            counted(levels.size(), "level"), puzzle.vessels));
  }
  for (std::size_t vessel = 0; vessel < puzzle.vessels; ++vessel) {
    if (levels[vessel] <= puzzle.capacities[vessel]) continue;
    throw Error(fmt::format("{} puts {} in a jug that holds {}", option, levels[vessel],
                            puzzle.capacities[vessel]));
  }
}

Puzzle puzzle_in(const PuzzleWords& words) {
  const std::vector<int> sizes =
      levels_in(words.jugs.value_or(""), "--jugs", "whole numbers, such as 12,8,5");
  if (sizes.size() < 2 || sizes.size() > kMaxVessels || std::ranges::min(sizes) < 1) {
    throw Error(fmt::format("--jugs takes 2 to {} capacities, each at least 1, such as 12,8,5",
                            kMaxVessels));
  }
  if (words.cost && words.cost != "moves" && words.cost != "volume") {
    throw Error("--cost takes moves or volume, not " + excerpt(*words.cost));
  }
  Puzzle puzzle{.vessels = sizes.size(),
                .has_tap = words.tap || !words.start,
                .cost = words.cost == "volume" ? Cost::volume : Cost::moves};
  std::ranges::copy(sizes, puzzle.capacities.begin());
  if (words.start) {
    const std::vector<int> levels =
        levels_in(*words.start, "--start", "whole numbers, such as 12,0,0");
    require_fit(levels, puzzle, "--start");
    std::ranges::copy(levels, puzzle.start.begin());
  }
  return puzzle;
}

/// The goal, and how to say it: "4 in one jug".
std::pair<GoalTest, std::string> goal_in(std::string_view text, const Puzzle& puzzle) {
  constexpr std::string_view kForms =
      "4, any=4, total=4, or a level for each jug, such as 6,6,0 or 2,_";
  const bool is_total = text.starts_with("total=");
  const bool is_named = is_total || text.starts_with("any=");
  const bool is_amount = is_named || text.find(',') == std::string_view::npos;
  const std::vector<int> wanted =
      levels_in(text.substr(is_named ? text.find('=') + 1 : 0), "--goal", kForms, !is_amount);
  if (is_amount != (wanted.size() == 1)) {
    throw Error(fmt::format("--goal takes {}, not {}", kForms, excerpt(text)));
  }
  if (is_amount) {
    return {goal_test({is_total ? Goal::Kind::total : Goal::Kind::any_vessel}, wanted[0]),
            fmt::format("{} {}", wanted[0], is_total ? "in all" : "in one jug")};
  }
  require_fit(wanted, puzzle, "--goal");
  const auto matches = [](int level, int goal) { return goal == kAnyLevel || level == goal; };
  return {[=](std::span<const int> levels) { return std::ranges::equal(levels, wanted, matches); },
          replaced(replaced(text, " ", ""), ",", " ")};
}

std::string rules_of(const Puzzle& puzzle) {
  return fmt::format("rules: start at {}, with {}{}", joined(puzzle.in_use(puzzle.start), " "),
                     puzzle.has_tap ? "a tap and a drain" : "no tap or drain",
                     puzzle.cost == Cost::volume ? ", and pour as little as possible" : "");
}

/// Textbooks start three or more jugs with the largest full, and have no tap.
std::string textbook_hint(const Puzzle& puzzle) {
  const auto* const largest = std::ranges::max_element(puzzle.capacities);
  Levels start{};
  start[static_cast<std::size_t>(largest - puzzle.capacities.begin())] = *largest;
  return fmt::format(" (for no tap, add --start {})", joined(puzzle.in_use(start), ","));
}

}  // namespace

Exercise exercise_for(const Task& task, const Input& input) {
  const Problem& problem = task.problem;
  Exercise exercise{.walkthrough = walk_through(problem, input),
                    .captions{fmt::format("{} {}: ", problem.name, problem.text(input))},
                    .has_several_numbers = problem.kind.has_several_numbers()};
  const auto& [puzzle, finding, routes] = exercise.walkthrough;
  auto& [title, subtitle, headings] = exercise.captions;
  subtitle = rules_of(puzzle);
  if (problem.kind.is_cell()) {
    exercise.is_goal = goal_test(problem.rules.goal, problem.target(input));
  }

  if (routes.empty() || problem.counts_moves()) {
    title = headline(task, input, routes.empty() ? kNone : static_cast<Cell>(routes[0].cost));
  } else if (problem.kind.is_list) {
    title += counted(routes.size(), "amount");
    for (std::size_t number = 0; number < routes.size(); ++number) {
      headings.push_back(fmt::format("{} in {}: {}", finding.targets[number],
                                     puzzle.names[problem.rules.goal.vessel],
                                     cost_text(puzzle, routes[number])));
    }
  } else {
    for (std::size_t field = 0; field < finding.answer.size(); ++field) {
      title += fmt::format("{} {}, ", problem.kind.fields[field], finding.answer[field]);
    }
    title += "after " + counted(routes[0].steps.size(), "move");
  }
  return exercise;
}

Exercise exercise_for(const PuzzleWords& words) {
  const Puzzle puzzle = puzzle_in(words);
  Captions captions{"jugs " + joined(puzzle.in_use(puzzle.capacities), " "), rules_of(puzzle)};
  if (puzzle.vessels > 2 && !words.start && !words.tap) captions.subtitle += textbook_hint(puzzle);
  if (!puzzle.has_tap && puzzle.start == Levels{}) captions.subtitle += " (for a tap, add --tap)";
  if (!words.goal) return {{puzzle}, captions};

  const auto [is_goal, goal_text] = goal_in(*words.goal, puzzle);
  Walkthrough found = walk_through(puzzle, is_goal);
  captions.title +=
      fmt::format(", goal {}: {}", goal_text,
                  found.routes.empty() ? "impossible" : cost_text(puzzle, found.routes[0]));
  return {std::move(found), captions, is_goal};
}

}  // namespace jugbase::cli
