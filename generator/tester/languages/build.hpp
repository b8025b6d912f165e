#pragma once

#include <optional>

#include "tester/sandbox/sandbox.hpp"

namespace jugbase {

/// A solution that is ready to run.
struct Build {
  Access access;  ///< Its runs make their folders beside the writable one.
  Launch launch;
  std::optional<Launch> driver{};  ///< The same program under a driver, for the fast runner.
  Limits limits{};                 ///< For one case.
  std::string source_name{};       ///< What tools call their copy of the source.
  std::string note{};              ///< What it took to compile, if that was not the usual.
  bool is_function = false;        ///< A caller is its main program, and answers whole rows.
  bool checked = false;            ///< It has the sanitizers.
  std::string warnings{};          ///< The compiler's, if it is checked.
};

}  // namespace jugbase
