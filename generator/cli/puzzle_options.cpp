#include "cli/puzzle_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "jugbase/error.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"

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

}  // namespace

PuzzleOptions::PuzzleOptions(CommandLine& line) {
  line.text("--jugs", jugs_, "The capacities of 2 to 8 vessels, such as 12,8,5");
  line.text("--start", start_,
            "Their levels at first, such as 12,0,0 (default: empty, with a tap)");
  line.text("--goal", goal_, "any=4, total=4, or a level for each, such as 6,6,0 or 2,_");
  line.flag("--tap", tap_, "Keep the tap and the drain, although --start is given");
  line.text("--cost", cost_, "What to minimise: moves (default), or the volume poured");
}

Puzzle PuzzleOptions::puzzle() const {
  if (!jugs_) throw Error("solve needs a PROBLEM and its numbers, or --jugs and --goal");
  const std::vector<int> sizes = levels_in(*jugs_, "--jugs", "whole numbers, such as 12,8,5");
  if (sizes.size() < 2 || sizes.size() > kMaxVessels || std::ranges::min(sizes) < 1) {
    throw Error(fmt::format("--jugs takes 2 to {} capacities, each at least 1, such as 12,8,5",
                            kMaxVessels));
  }
  if (cost_ && cost_ != "moves" && cost_ != "volume") {
    throw Error("--cost takes moves or volume, not " + excerpt(*cost_));
  }
  Puzzle puzzle{.vessels = sizes.size(),
                .capacities{},
                .tap = tap_ || !start_,
                .cost = cost_ == "volume" ? Cost::volume : Cost::moves};
  std::ranges::copy(sizes, puzzle.capacities.begin());
  if (start_) {
    const std::vector<int> levels = levels_in(*start_, "--start", "whole numbers, such as 12,0,0");
    require_fit(levels, puzzle, "--start");
    std::ranges::copy(levels, puzzle.start.begin());
  }
  return puzzle;
}

PuzzleOptions::Aim PuzzleOptions::aim(const Puzzle& puzzle) const {
  constexpr std::string_view kForms =
      "any=4, total=4, or a level for each jug, such as 6,6,0 or 2,_";
  if (!goal_) throw Error(fmt::format("--jugs needs --goal: {}", kForms));
  const std::string_view text = *goal_;
  const bool is_total = text.starts_with("total=");
  const bool is_amount = is_total || text.starts_with("any=");
  const std::vector<int> wanted =
      levels_in(text.substr(is_amount ? text.find('=') + 1 : 0), "--goal", kForms, !is_amount);
  if (is_amount != (wanted.size() == 1)) {
    throw Error(fmt::format("--goal takes {}, not {}", kForms, excerpt(text)));
  }
  if (is_amount) {
    const Goal goal{is_total ? Goal::Kind::total : Goal::Kind::any_vessel};
    return {[goal, amount = wanted[0]](std::span<const int> levels) {
              return goal.met(levels, amount);
            },
            fmt::format("{} {}", wanted[0], is_total ? "in all" : "in one jug")};
  }
  require_fit(wanted, puzzle, "--goal");
  const auto matches = [](int level, int goal) { return goal == kAnyLevel || level == goal; };
  return {[=](std::span<const int> levels) { return std::ranges::equal(levels, wanted, matches); },
          replaced(replaced(text, " ", ""), ",", " ")};
}

}  // namespace jugbase::cli
