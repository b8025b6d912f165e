#include "tester/runners/rows.hpp"

namespace jugbase {
namespace {

/// The right answers to the cases that share a row with the first of `rows`.
std::string right_answers(const Task& task, const Cases& rows) {
  const Input first = rows[0];
  return task.judge.function
      .right_answers(task.problem.jugs(first), static_cast<int>(rows.row_length()))
      .substr(as_size(first[Cases::kTarget] - 1), rows.size());
}

}  // namespace

// The line `x y -n` asks for the targets from 1 to n. A row that starts at a later target has no
// such form, so it takes a line for each case.
std::string request_for(const Task& task, const Cases& rows) {
  std::vector<Input> lines;
  for (std::size_t done = 0; done < rows.size();) {
    Input& line = lines.emplace_back(rows[done]);
    const bool starts_row = line[Cases::kTarget] == 1;
    const std::size_t count = starts_row ? std::min(rows.row_length(), rows.size() - done) : 1;
    if (starts_row) line[Cases::kTarget] = -static_cast<int>(count);
    done += count;
  }
  return framed(task, lines);
}

std::string answers_in(std::string_view output) {
  std::string answers;
  answers.reserve(output.size());
  for (std::size_t end = 0; (end = output.find('\n')) != std::string_view::npos;) {
    const std::string_view line = output.substr(0, end);
    if (line == "true") {
      answers += '1';
    } else if (line == "false") {
      answers += '0';
    } else {
      answers += line;  // The answers to a row are ones and zeros already.
    }
    output.remove_prefix(end + 1);
  }
  return answers;
}

std::size_t first_wrong_answer(const Task& task, const Cases& rows, std::string_view answers) {
  const Cases answered = rows.first(answers.size());
  for (std::size_t done = 0; done < answered.size();) {
    const std::string right = right_answers(task, answered.after(done));
    if (const std::string_view given = answers.substr(done, right.size()); given != right) {
      return done +
             static_cast<std::size_t>(std::ranges::mismatch(given, right).in1 - given.begin());
    }
    done += right.size();
  }
  return answered.size();
}

std::vector<Result> results_of(const Task& task, const Cases& rows, std::string_view answers) {
  const Cases answered = rows.first(answers.size());
  std::vector<Result> results;
  results.reserve(answered.size());
  while (results.size() < answered.size()) {
    for (const char right : right_answers(task, answered.after(results.size()))) {
      const char given = answers[results.size()];
      results.push_back({answered[results.size()],
                         given == right ? Verdict::correct : Verdict::wrong_answer,
                         {given == '1' ? kYes : kNone}});
    }
  }
  return results;
}

}  // namespace jugbase
