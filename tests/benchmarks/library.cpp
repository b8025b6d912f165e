// Prints the seconds that it takes to open a table and to answer the cases on standard input, each
// of the given count of numbers, through the installed interface. Reading them is not timed.

#include <iostream>

#include "baselines/block_io.hpp"
#include "jugbase/table.hpp"
#include "support/stopwatch.hpp"

int main(int /*argc*/, char** argv) {
  const std::size_t fields = std::stoul(argv[2]);
  std::vector<int> numbers;
  while (const int number = baseline::read_number()) numbers.push_back(number);

  const jugbase::Stopwatch stopwatch;
  jugbase::Table table(argv[1]);
  long sum = 0;
  for (const int* at = numbers.data(); at != numbers.data() + numbers.size(); at += fields) {
    sum += (fields == 3 ? table.answer({at[0], at[1], at[2]})
                        : table.answer({at[0], at[1], at[2], at[3]}))
               .back();
  }
  std::cout << stopwatch.seconds() << ' ' << sum << '\n';
}
