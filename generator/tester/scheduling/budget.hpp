#pragma once

#include <algorithm>
#include <atomic>

namespace jugbase {

/// Tells the time, and whether the user has pressed Ctrl-C. Tests replace it with a script. Threads
/// may share it.
class Clock {
 public:
  virtual ~Clock() = default;
  [[nodiscard]] virtual double seconds() const = 0;
  [[nodiscard]] virtual bool interrupted() const = 0;
};

/// Says when work is to end. The clock must outlive it, and threads may share it.
class Budget {
 public:
  /// With an `allowed` time of 0 it is never spent.
  Budget(const Clock& clock, double allowed)
      : clock_(&clock), allowed_(allowed > 0 ? allowed : 1e18), start_(clock.seconds()) {}

  [[nodiscard]] double seconds() const { return clock_->seconds() - start_; }
  [[nodiscard]] double seconds_left() const { return allowed_ - seconds(); }

  /// Whether everything must end at once, even a case that is running.
  [[nodiscard]] bool halted() const { return cancelled_ || clock_->interrupted(); }

  /// Whether it is too late to start anything new.
  [[nodiscard]] bool spent() const { return halted() || seconds_left() < 0; }

  /// Whether the grace is over too. That is a little more time, for finishing runs and explaining a
  /// fault. It is short enough to end at most a second late, or a tenth of a long budget.
  [[nodiscard]] bool past_grace() const {
    return halted() || seconds_left() < -0.6 * std::max(allowed_ / 10, 1.0);
  }

  [[nodiscard]] bool interrupted() const { return clock_->interrupted(); }
  [[nodiscard]] const char* why_spent() const {
    return interrupted() ? "interrupted" : "time ran out";
  }

  /// With true, halts the running jobs, since nobody needs them. With false, lets jobs run again.
  void cancel(bool cancelled) { cancelled_ = cancelled; }

  /// Gives back time that should not count. No job may be running.
  void refund(double seconds) { start_ += seconds; }

 private:
  const Clock* clock_;
  double allowed_;
  double start_;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace jugbase
