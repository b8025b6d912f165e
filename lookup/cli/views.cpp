#include "cli/views.hpp"

#include <fmt/format.h>

#include "cli/framework/json.hpp"

namespace jugbase::cli {
namespace {

using namespace std::literals;

/// No line of a route is longer, in either view.
constexpr std::size_t kStepSize = kSlack + 4 * kNumberSize;

/// At the right of a column of at most 8 places.
char* put_aligned(char* at, int number, std::size_t width) {
  const std::size_t digits =
      1U + static_cast<unsigned>(number > 9) + static_cast<unsigned>(number > 99) +
      static_cast<unsigned>(number > 999) + static_cast<unsigned>(number > 9999);
  put(at, "        "sv);
  return put(at + width - digits, number);
}

}  // namespace

ExplainView::ExplainView(const Task& task) : task_(task), columns_(16, ' ') {
  for (const std::string_view vessel : task.problem.layout.fields.first(task.problem.vessels())) {
    columns_ += fmt::format("{:>6}", vessel);
  }
  columns_ += "\n       start    ";
  for (const Move move : kJugMoves) {
    moves_[number_of(move)] = Snippet(fmt::format("  {:<9}", task.judge.notation.name_of(move)));
  }
}

void ExplainView::print(const Input& input, Row answer, Text& text) const {
  const Problem& problem = task_.problem;
  if (answer[0] == kNone) return text.append(headline(task_, input, kNone) + '\n');
  const Route route = route_of(problem, input, answer[0]);
  char* at = text.room(kStepSize * as_size(route.moves + 4));
  const auto put_levels = [&](Pair jugs) {
    const std::array levels = problem.levels(input, jugs);
    for (const int level : std::span(levels).first(problem.vessels())) {
      at = put_aligned(at, level, 6);
    }
    at = put(at, '\n');
  };
  at = put(put_headline(at, problem, input, route.moves), '\n', std::string_view(columns_));
  put_levels({});
  route.walk([&, number = 0](Move move, Pair jugs) mutable {
    at = put(put_aligned(at, ++number, 5), moves_[number_of(move)]);
    put_levels(jugs);
  });
  text.end_at(at);
}

// A route is mostly numbers, so the JSON library writes only the text between them, once.
JsonView::JsonView(const Task& task, bool with_routes)
    : problem_(&task.problem), with_routes_(with_routes) {
  for (const Move move : kJugMoves) {
    const std::string step =
        Json{{"move", task.judge.notation.name_of(move)}, {"levels", Json::array()}}.dump();
    moves_[number_of(move)] = Snippet(step.substr(0, step.rfind(']')));
  }
}

void JsonView::print(const Input& input, Row answer, Text& text) const {
  const bool has_route = with_routes_ && answer[0] != kNone;
  const Route route = has_route ? route_of(*problem_, input, answer[0]) : Route{};
  char* at = text.room(kStepSize * as_size(route.moves + 2) + kNumberSize * answer.size());
  at = put(put_list(put(at, R"({"input":[)"sv), problem_->numbers(input), ','), R"(],"answer":)"sv);
  if (problem_->has_list_answer() && (answer.empty() || answer[0] >= 0)) {
    at = put(put_list(put(at, '['), answer, ','), ']');
  } else if (answer[0] >= 0) {
    at = put(at, answer[0]);
  } else {
    at = put(at, answer[0] == kNone ? "null" : answer_json(*problem_, answer).dump());
  }
  if (has_route) {
    at = put(at, R"(,"route":[)"sv);
    route.walk([&](Move move, Pair jugs) {
      const std::array levels = problem_->levels(input, jugs);
      at = put(put_list(put(at, moves_[number_of(move)]),
                        std::span(levels).first(problem_->vessels()), ','),
               "]},"sv);
    });
    at[-1] = ']';
  }
  text.end_at(put(at, "}\n"sv));
}

}  // namespace jugbase::cli
