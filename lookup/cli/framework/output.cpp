#include "cli/framework/output.hpp"

#include <unistd.h>

#include <tuple>

#include "support/descriptor.hpp"

namespace jugbase {

void print(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) throw_errno("write to standard output");
}

void remark(std::string_view line) {
  std::ignore = write_all(STDERR_FILENO, std::string(line) + '\n');  // Nowhere is left to complain.
}

void OutputBuffer::flush() {
  print(text_.view());
  text_.clear();
}

}  // namespace jugbase
