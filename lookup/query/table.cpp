#include "jugbase/table.hpp"

#include <fmt/format.h>

#include "puzzle/judge_text.hpp"
#include "puzzle/verdict.hpp"
#include "query/table_reader.hpp"

namespace jugbase {

struct Table::State {
  TableReader table;
  AnswerPrinter printer{{table.problem()}};
  Text text;

  explicit State(const std::filesystem::path& path) : table(path) {}

  [[nodiscard]] Input input_of(std::span<const int> numbers) const {
    const Problem& problem = table.problem();
    if (numbers.size() != problem.layout.fields.size()) {
      throw Error(fmt::format("a {} case has {} numbers, not {}", problem.name,
                              problem.layout.fields.size(), numbers.size()));
    }
    const auto number = [numbers](std::size_t at) { return at < numbers.size() ? numbers[at] : 0; };
    return {number(0), number(1), number(2), number(3)};
  }

  std::vector<int> answer(std::span<const int> numbers) {
    const Row found = table.answer(input_of(numbers));
    if (!found.empty() && found[0] == kYes) return {0};
    if (!found.empty() && is_failure(found[0])) {
      throw Error(fmt::format("the recorded program gave no answer: {}", word_for(found[0])));
    }
    return found.size() == 1 ? std::vector{found[0]} : std::vector(found.begin(), found.end());
  }
};

Table::Table(const std::filesystem::path& path) : state_(std::make_unique<State>(path)) {}
Table::Table(Table&&) noexcept = default;
Table& Table::operator=(Table&&) noexcept = default;
Table::~Table() = default;

std::string_view Table::problem() const { return state_->table.problem().name; }

int Table::limit() const { return state_->table.limit(); }

std::vector<int> Table::answer(const std::vector<int>& input) { return state_->answer(input); }

[[gnu::flatten]] std::vector<int> Table::answer(std::initializer_list<int> input) {
  return state_->answer(input);
}

std::string Table::text(const std::vector<int>& input) {
  const Input numbers = state_->input_of(input);
  const Row answer = state_->table.answer(numbers);
  if (state_->table.recorded()) return summary({state_->table.problem()}, answer) + '\n';
  state_->text.clear();
  state_->printer.print(numbers, answer, state_->text);
  return std::string(state_->text.view());
}

}  // namespace jugbase
