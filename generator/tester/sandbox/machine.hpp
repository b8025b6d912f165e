#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace jugbase {

/// Call this before blaming a program or a compiler that has failed in `folder` and printed
/// `messages`. It throws an Error if the cause may be this machine: its disk is full, or it cannot
/// give `needed_bytes` of memory.
void require_healthy_machine(const std::filesystem::path& folder, std::string_view messages,
                             std::uint64_t needed_bytes);

}  // namespace jugbase
