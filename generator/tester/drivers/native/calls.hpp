#pragma once

#include "tester/drivers/native/memory.hpp"
#include "tester/drivers/native/settings.hpp"
#include "tester/drivers/native/streams.hpp"

namespace jugbase::driver {

/// From now on, each system call of the solution that could leave something behind, or that writes
/// to its memory, raises SIGSYS instead of running.
void trap_system_calls();

/// Makes a trapped call in a way that can be undone, and returns its result. Gives up if there is
/// no such way.
Word make_call(Word call, const std::array<Word, 6>& arguments, Memory& memory, Streams& streams,
               Settings& settings);

}  // namespace jugbase::driver
