#pragma once

#include "tester/scheduling/job.hpp"

namespace jugbase {

/// Does a job on this thread. Throws only if the plain build cannot be run at all.
Outcome do_job(const Job& job, const Problem& problem, Runner& runner, const Budget& budget);

}  // namespace jugbase
