#pragma once

#include "query/table_reader.hpp"

// --steps, which is what large batches use.
namespace jugbase::cli {

std::string count_line(Cell count);

/// Prints a count_line for each case on standard input.
void print_counts(TableReader& table);

}  // namespace jugbase::cli
