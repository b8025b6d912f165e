#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace jugbase {

/// For when a program or a compiler has failed in `folder`, with the words `said`. Throws if the
/// cause may be this machine: its disk is full, or it cannot give `needed_bytes` of memory.
void require_healthy_machine(const std::filesystem::path& folder, std::string_view said,
                             std::uint64_t needed_bytes);

}  // namespace jugbase
