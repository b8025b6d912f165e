#include "cli/views.hpp"

#include <fmt/core.h>

#include "cli/framework/json.hpp"
#include "puzzle/judge_text.hpp"

namespace jugbase::cli {
namespace {

std::vector<int> vessel_levels(const Problem& problem, const Input& input, Pair jugs) {
  const std::array levels = problem.levels(input, jugs);
  return {levels.data(), levels.data() + problem.vessels()};
}

std::string explanation(const Task& task, const Input& input, const Route& route) {
  const Problem& problem = task.problem;
  std::string text;
  const auto line = [&text](std::string_view number, std::string_view move, const auto& columns) {
    text += fmt::format("{:>5}  {:<9}", number, move);
    for (const auto& column : columns) text += fmt::format("{:>6}", column);
    text += '\n';
  };
  line("", "", problem.layout.fields.first(problem.vessels()));
  line("", "start", vessel_levels(problem, input, {}));
  route.walk([&, number = 0](Move move, Pair levels) mutable {
    line(std::to_string(++number), task.judge.notation.name_of(move),
         vessel_levels(problem, input, levels));
  });
  return text;
}

}  // namespace

View judge_view(const Task& task) {
  return [task](const Input& input, const Answer& answer, std::string& text) {
    print_answer(task, input, answer, text);
  };
}

View summary_view(const Task& task) {
  return [task](const Input&, const Answer& answer, std::string& text) {
    text += summary(task, answer) + '\n';
  };
}

View explain_view(const Task& task) {
  return [task](const Input& input, const Answer& answer, std::string& text) {
    const std::string moves =
        answer[0] == kNone ? ""
                           : explanation(task, input, route_of(task.problem, input, answer[0]));
    text += headline(task, input, answer[0]) + '\n' + moves;
  };
}

View json_view(const Task& task, bool with_routes) {
  return [task, with_routes](const Input& input, const Answer& answer, std::string& text) {
    const Problem& problem = task.problem;
    Json object{{"input", input_json(problem, input)}, {"answer", answer_json(problem, answer)}};
    if (with_routes && answer[0] != kNone) {
      route_of(problem, input, answer[0]).walk([&](Move move, Pair levels) {
        object["route"].push_back({{"move", task.judge.notation.name_of(move)},
                                   {"levels", vessel_levels(problem, input, levels)}});
      });
    }
    text += json_line(object);
  };
}

}  // namespace jugbase::cli
