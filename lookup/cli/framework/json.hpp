#pragma once

#include <nlohmann/json.hpp>

#include "puzzle/problem.hpp"
#include "puzzle/verdict.hpp"

namespace jugbase {

using Json = nlohmann::ordered_json;

/// One line of ASCII, whatever the strings in `value` hold.
inline std::string json_line(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

inline Json input_json(const Problem& problem, const Input& input) {
  const std::span<const int> numbers = problem.numbers(input);
  return std::vector(numbers.begin(), numbers.end());
}

/// A count, null where there is none, the name of a recorded failure, or a list of numbers.
inline Json answer_json(const Problem& problem, Row answer) {
  if (!answer.empty() && answer[0] == kYes) return true;
  if (!answer.empty() && answer[0] < kNone) return word_for(answer[0]);
  if (problem.kind.has_several_numbers()) return Answer(answer.begin(), answer.end());
  return answer[0] == kNone ? Json() : Json(answer[0]);
}

}  // namespace jugbase
