#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <stop_token>

namespace jugbase {

/// The cores that this process may use.
int available_cores();

/// Runs `work(thread, stop)` on `threads` threads, and waits for them. The first exception asks
/// the others to stop, and is then thrown here.
void run_on_threads(int threads,
                    const std::function<void(std::size_t, const std::stop_token&)>& work);

/// Takes jobs from `next()` until it returns nullopt, runs `work(thread, job)` on `threads`
/// threads, and hands the results to `consume` in the order of the jobs. Calls of `next` and
/// `consume` never overlap, and only a few results for each thread are held at once.
void map_in_order(int threads, auto next, auto work, auto consume) {
  const std::uint64_t window = 32 * static_cast<std::uint64_t>(threads);
  std::mutex mutex;
  std::condition_variable_any room;
  std::map<std::uint64_t, decltype(work(std::size_t{}, *next()))> waiting;
  std::uint64_t started = 0;
  std::uint64_t consumed = 0;

  run_on_threads(threads, [&](std::size_t thread, const std::stop_token& stop) {
    std::unique_lock lock(mutex);
    while (room.wait(lock, stop, [&] { return started < consumed + window; }) &&
           !stop.stop_requested()) {
      const auto job = next();
      if (!job) return;
      const std::uint64_t number = started++;
      lock.unlock();
      auto result = work(thread, *job);
      lock.lock();
      waiting.emplace(number, std::move(result));
      // Whoever finishes the oldest job passes it on, so no thread is kept just for that.
      for (; const auto oldest = waiting.extract(consumed); ++consumed) consume(oldest.mapped());
      room.notify_all();
    }
  });
}

}  // namespace jugbase
