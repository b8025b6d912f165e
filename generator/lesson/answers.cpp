#include "lesson/answers.hpp"

#include <fmt/format.h>

#include "lesson/move_reader.hpp"
#include "puzzle/route_writer.hpp"
#include "support/quantity.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

/// One output of `solve`. It starts with the exercise's answer, and each option adds to that. JSON
/// is written as text, like a query's, since the library would take 300 MB for a million states.
class Page {
 public:
  Page(const Exercise& exercise, bool json) : json_(json), writer_(exercise.puzzle()) {
    if (json) {
      add_answer(exercise);
    } else {
      add(fmt::format("{}\n{}\n", exercise.captions.title, exercise.captions.subtitle));
    }
  }

  void add(std::string_view text) { text_.append(text); }
  void add(const Route& route) {
    json_ ? writer_.append_json(route, text_) : writer_.append_table(route, text_);
  }
  void add_column_names() { add(writer_.column_names()); }
  void add_levels(const Levels& levels) { writer_.append_levels(levels, text_); }

  std::string finish() {
    if (json_) add("}\n");
    return std::string(text_.view());
  }

 private:
  void add_answer(const Exercise& exercise) {
    const auto& [answer, targets] = exercise.walkthrough.finding;
    const std::vector<Route>& routes = exercise.walkthrough.routes;
    const std::string numbers = answer.empty() ? "null" : joined(answer, ",");
    add(R"({"answer":)" + (exercise.has_several_numbers ? '[' + numbers + ']' : numbers));
    if (exercise.captions.headings.empty()) {
      if (routes.empty()) return;
      add(R"(,"route":)");
      return add(routes[0]);
    }
    for (std::size_t number = 0; number < routes.size(); ++number) {
      add(fmt::format(R"({}"{}":)", number == 0 ? R"(,"routes":{)" : ",", targets[number]));
      add(routes[number]);
    }
    add("}");
  }

  bool json_;
  RouteWriter writer_;
  Text text_;
};

}  // namespace

std::string show_routes(const Exercise& exercise, bool json) {
  Page page(exercise, json);
  const std::vector<std::string>& headings = exercise.captions.headings;
  for (std::size_t number = 0; !json && number < exercise.walkthrough.routes.size(); ++number) {
    if (!headings.empty()) page.add(fmt::format("\n{}\n", headings[number]));
    page.add(exercise.walkthrough.routes[number]);
  }
  return page.finish();
}

std::string show_all_routes(const Exercise& exercise, bool json) {
  const auto [count, first] = cheapest_routes(exercise.puzzle(), exercise.is_goal);
  const bool is_exact = count != CheapestRoutes::kTooMany;
  Page page(exercise, json);
  if (json) {
    page.add(
        fmt::format(R"(,"count":{},"all_routes":[)", is_exact ? std::to_string(count) : "null"));
  } else {
    page.add(fmt::format(
        "{}{}{}\n", is_exact ? "" : "at least ", counted(count, "cheapest route"),
        count > first.size() ? fmt::format("; the first {} follow", first.size()) : ""));
  }
  for (std::size_t number = 0; number < first.size(); ++number) {
    page.add(!json ? fmt::format("\nroute {}\n", number + 1) : number > 0 ? "," : "");
    page.add(first[number]);
  }
  if (json) page.add("]");
  return page.finish();
}

std::string show_states(const Exercise& exercise, bool json) {
  const Puzzle& puzzle = exercise.puzzle();
  PlainSearch search(puzzle);
  const std::span states = search.settle();
  Page page(exercise, json);
  if (json) {
    page.add(R"(,"states":[)");
    for (const Reached* state : states) {
      page.add(fmt::format(R"({}{{"levels":[{}],"cost":{}}})", state->number > 0 ? "," : "",
                           joined(puzzle.in_use(*state->levels), ","), state->cost));
    }
    page.add("]");
    return page.finish();
  }
  const std::size_t width = std::max<std::size_t>(std::to_string(states.back()->cost).size(), 7);
  page.add(fmt::format("{} can be reached\n{:>{}}", counted(states.size(), "state"),
                       puzzle.cost == Cost::moves ? "moves" : "poured", width));
  page.add_column_names();
  for (const Reached* state : states) {
    page.add(fmt::format("{:>{}}", state->cost, width));
    page.add_levels(*state->levels);
  }
  return page.finish();
}

Marking show_replay(const Exercise& exercise, std::string_view moves, bool json) {
  const Puzzle& puzzle = exercise.puzzle();
  const auto [route, complaint] = read_route(exercise, moves);
  const std::vector<std::int64_t>& least = exercise.walkthrough.finding.answer;
  const bool is_legal = complaint.empty();
  const bool reaches_goal = is_legal && exercise.is_goal(puzzle.in_use(route.end()));
  Page page(exercise, json);
  if (json) {
    page.add(fmt::format(R"(,"legal":{},"reaches_goal":{},"cost":{})", is_legal, reaches_goal,
                         route.cost));
  } else {
    page.add(route);
    page.add(is_legal ? review(puzzle, route, exercise.is_goal, reaches_goal ? least[0] : 0)
                      : complaint);
    page.add("\n");
  }
  return {page.finish(), complaint, reaches_goal && route.cost == least[0]};
}

}  // namespace jugbase::cli
