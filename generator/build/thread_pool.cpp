#include "build/thread_pool.hpp"

#include <sched.h>

#include <thread>
#include <vector>

namespace jugbase {

int available_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof(cores), &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void run_on_threads(int threads,
                    const std::function<void(std::size_t, const std::stop_token&)>& work) {
  std::stop_source stop;
  std::exception_ptr failure;
  const auto guarded = [&](const auto& task) {
    try {
      task();
    } catch (...) {
      if (stop.request_stop()) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> pool;
    guarded([&] {
      for (std::size_t number = 1; number < static_cast<std::size_t>(threads); ++number) {
        pool.emplace_back([&, number] { guarded([&] { work(number, stop.get_token()); }); });
      }
      work(0, stop.get_token());
    });
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace jugbase
