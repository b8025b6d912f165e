#include "cli/views.hpp"

#include "cli/framework/json.hpp"
#include "puzzle/headline.hpp"

namespace jugbase::cli {

using namespace std::literals;

void ExplainView::print(const Input& input, Row answer, Text& text) {
  const Problem& problem = task_.problem;
  if (answer[0] == kNone) return text.append(headline(task_, input, kNone) + '\n');
  walk_of(problem, input, answer[0]).write_route(problem, input, route_);
  text.end_at(put(put_headline(text.room(kHeadlineSize), problem, input, answer[0]), '\n'));
  writer_.append_table(route_, text);
}

// This is nearly all numbers, and the JSON library would take many times as long over them.
void JsonView::print(const Input& input, Row answer, Text& text) {
  const Problem& problem = *problem_;
  const bool has_route = with_routes_ && answer[0] != kNone;
  if (has_route) walk_of(problem, input, answer[0]).write_route(problem, input, route_);
  char* at = text.room(kHeadlineSize + kNumberSize * answer.size());
  at = put(put_list(put(at, R"({"input":[)"sv), problem.numbers(input), ','), R"(],"answer":)"sv);
  if (problem.kind.has_several_numbers() && (answer.empty() || answer[0] >= 0)) {
    at = put(put_list(put(at, '['), answer, ','), ']');
  } else if (answer[0] >= 0) {
    at = put(at, answer[0]);
  } else {
    at = put(at, answer[0] == kNone ? "null" : answer_json(problem, answer).dump());
  }
  text.end_at(has_route ? put(at, R"(,"route":)"sv) : at);
  if (has_route) writer_.append_json(route_, text);
  text.append("}\n");
}

}  // namespace jugbase::cli
