#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <sstream>

#include "build/table_writer.hpp"
#include "puzzle/input_order.hpp"
#include "query/table_reader.hpp"
#include "tester/sandbox/scratch_folder.hpp"

namespace jugbase {

inline std::vector<Input> all_inputs(const Problem& problem, int limit) {
  std::vector<Input> inputs;
  InputStream stream(problem, limit);
  while (const auto input = stream.next()) inputs.push_back(*input);
  return inputs;
}

inline std::string contents(const std::filesystem::path& path) {
  return (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
}

inline Answer look_up(TableReader& table, const Input& input) {
  const Row answer = table.answer(input);
  return {answer.begin(), answer.end()};
}

template <typename Function>
std::string error_of(const Function& function) {
  try {
    function();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

/// Builds tables in a folder of its own.
class WithTables : public testing::Test {
 protected:
  /// The right table, but for the `planted` cells.
  std::filesystem::path build(const Problem& problem, int limit,
                              const std::map<Input, Cell>& planted = {}, int threads = 1) {
    const auto make_solver = [&](const Problem&) -> RowFiller {
      return [&, solve = solvers_for(problem).front().make(problem)](const Capacities& capacities,
                                                                     std::span<Cell> row) {
        solve(capacities, row);
        for (const auto& [input, cell] : planted) {
          if (problem.layout.row_of(input) == problem.layout.row_of(capacities)) {
            row[problem.cell_of(input)] = cell;
          }
        }
      };
    };
    std::filesystem::path path = new_path();
    AtomicFile file(path);
    write_table({problem, limit, make_solver, "test", "1"}, file, threads);
    return path;
  }

  std::filesystem::path new_path() { return folder_.path() / std::to_string(++files_); }

 private:
  ScratchFolder folder_;
  int files_ = 0;
};

}  // namespace jugbase
