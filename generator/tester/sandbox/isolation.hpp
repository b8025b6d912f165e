#pragma once

#include <filesystem>
#include <vector>

#include "support/descriptor.hpp"

// A program is confined in two ways, and neither needs a namespace or a privilege. Landlock limits
// the files that it can use. Seccomp filters refuse the system calls that Landlock does not cover.
namespace jugbase {

/// What a program may use beside the system's compilers and libraries.
struct Access {
  std::filesystem::path writable;  ///< Its working folder.
  std::vector<std::filesystem::path> readable{};
  bool confined = true;  ///< If not, it has all the rights of the user.
};

/// The folders under `prefix` that hold programs and libraries.
std::vector<std::filesystem::path> installed_parts(const std::filesystem::path& prefix);

/// Throws an Error that tells the user what to do, unless this system can confine programs.
void require_isolation();

/// Confines the children of a supervisor. It keeps the paths that they may use open.
class Isolation {
 public:
  /// Permanently restricts the calling process too: it loses all capabilities, and the system calls
  /// that neither it nor its children need.
  explicit Isolation(const Access& access);

  /// A new child calls this between fork and exec, to confine itself. Throws if it cannot.
  void enter() const;

 private:
  std::vector<Descriptor> readable_;
  std::vector<Descriptor> writable_;
};

}  // namespace jugbase
