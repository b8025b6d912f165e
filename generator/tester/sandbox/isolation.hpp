#pragma once

#include <filesystem>
#include <vector>

#include "support/descriptor.hpp"

// Landlock keeps a program from the user's files. A seccomp filter keeps it from all that Landlock
// leaves open. Neither needs a namespace or a privilege.
namespace jugbase {

/// What a program may use beside the system's compilers and libraries.
struct Access {
  std::filesystem::path writable;  ///< Its working folder.
  std::vector<std::filesystem::path> readable{};
  bool confined = true;  ///< If not, it has all the rights of the user.
};

/// The folders under `prefix` that hold programs and libraries.
std::vector<std::filesystem::path> installed_parts(const std::filesystem::path& prefix);

/// Throws, with the cause and the cure, unless this system can confine programs.
void require_isolation();

/// Confinement for each child of a supervisor.
class Isolation {
 public:
  /// Also takes from this process, for good, what neither it nor its children need.
  explicit Isolation(const Access& access);

  /// Confines the calling process, a new child. Throws if it cannot.
  void enter() const;

 private:
  std::vector<Descriptor> readable_;
  std::vector<Descriptor> writable_;
};

}  // namespace jugbase
