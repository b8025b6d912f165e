#include "jugbase/table.hpp"

#include <fmt/core.h>

#include "puzzle/judge_text.hpp"
#include "puzzle/verdict.hpp"
#include "query/table_reader.hpp"

namespace jugbase {

struct Table::State {
  TableReader table;

  explicit State(const std::filesystem::path& path) : table(path) {}

  std::pair<Input, Answer> look_up(const std::vector<int>& numbers) {
    const Problem& problem = table.problem();
    if (numbers.size() != problem.layout.fields.size()) {
      throw Error(fmt::format("a {} case has {} numbers, not {}", problem.name,
                              problem.layout.fields.size(), numbers.size()));
    }
    Input input{};
    std::ranges::copy(numbers, input.begin());
    Answer answer;
    problem.answer(input, table.row(table.locate(input)), answer);
    return {input, answer};
  }
};

Table::Table(const std::filesystem::path& path) : state_(std::make_unique<State>(path)) {}
Table::Table(Table&&) noexcept = default;
Table& Table::operator=(Table&&) noexcept = default;
Table::~Table() = default;

std::string_view Table::problem() const { return state_->table.problem().name; }

int Table::limit() const { return state_->table.limit(); }

std::vector<int> Table::answer(const std::vector<int>& input) {
  Answer answer = state_->look_up(input).second;
  if (!answer.empty() && answer[0] < kNone) {
    throw Error(fmt::format("the recorded program gave no count: {}", failure_name(answer[0])));
  }
  return answer;
}

std::string Table::text(const std::vector<int>& input) {
  const auto [numbers, answer] = state_->look_up(input);
  if (state_->table.recorded()) return summary({state_->table.problem()}, answer) + '\n';
  std::string text;
  print_answer({state_->table.problem()}, numbers, answer, text);
  return text;
}

}  // namespace jugbase
