#pragma once

// The two seccomp filters. Both last for good, pass to children, and throw if they cannot be set.
namespace jugbase {

/// Leaves this process only the system calls that compilers, solutions and a supervisor need. Any
/// other, such as one that a later kernel adds, fails as if it did not exist.
void allow_only_harmless_calls();

/// Takes away what only a supervisor needs: signalling other processes, and leaving its sight.
void forbid_supervising();

}  // namespace jugbase
