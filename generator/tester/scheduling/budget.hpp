#pragma once

#include <algorithm>
#include <atomic>

namespace jugbase {

/// The time and the user, which tests replace with a script. Threads share it.
class Clock {
 public:
  virtual ~Clock() = default;
  [[nodiscard]] virtual double seconds() const = 0;
  [[nodiscard]] virtual bool interrupted() const = 0;
};

/// Says when work is to end. Threads share it.
class Budget {
 public:
  /// With an `allowed` time of 0 it is never spent.
  Budget(const Clock& clock, double allowed)
      : clock_(&clock), allowed_(allowed > 0 ? allowed : 1e18), start_(clock.seconds()) {}

  [[nodiscard]] double seconds() const { return clock_->seconds() - start_; }
  [[nodiscard]] double seconds_left() const { return allowed_ - seconds(); }

  /// Everything ends at once, even a case that is running.
  [[nodiscard]] bool halted() const { return cancelled_ || clock_->interrupted(); }

  /// Nothing new starts.
  [[nodiscard]] bool spent() const { return halted() || seconds_left() < 0; }

  /// The grace after the budget is over too. It is for the runs that are under way, and for
  /// explaining a fault. It leaves time to end within a second, or a tenth of the budget.
  [[nodiscard]] bool past_grace() const {
    return halted() || seconds_left() < -0.6 * std::max(allowed_ / 10, 1.0);
  }

  [[nodiscard]] bool interrupted() const { return clock_->interrupted(); }
  [[nodiscard]] const char* why_spent() const {
    return interrupted() ? "interrupted" : "time ran out";
  }

  /// Halts the jobs that are running, whose results nobody needs, or lets new ones run again.
  void cancel(bool cancelled) { cancelled_ = cancelled; }

  /// Takes time off the clock. Not for while jobs run.
  void refund(double seconds) { start_ += seconds; }

 private:
  const Clock* clock_;
  double allowed_;
  double start_;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace jugbase
