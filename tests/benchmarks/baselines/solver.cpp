// Answers each case on standard input by running the problem's default solver for it, and prints
// the numbers of the answer.

#include "solvers/solver.hpp"
#include "block_io.hpp"
#include "puzzle/catalog.hpp"
#include "support/text.hpp"

int main(int /*argc*/, char** argv) {  // NOLINT(bugprone-exception-escape): a crash will do
  using namespace jugbase;
  const Problem& problem = find_task(argv[1]).value().problem;
  Oracle oracle(problem);
  for (Input input{}; (input[0] = baseline::read_number()) != 0; baseline::make_room()) {
    for (std::size_t field = 1; field < problem.layout.fields.size(); ++field) {
      input[field] = baseline::read_number();
    }
    baseline::written = put(put_list(baseline::written, oracle.answer(input), ' '), '\n');
  }
  baseline::flush();
}
