// Keeps the host's rounding mode, flush-to-zero and traps out of a compile, and the compile's flags out of the host's.
#pragma once

#include <cfenv>

namespace spry {

/// The default environment holds for as long as it lives.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment() { enter(); }
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  DefaultFloatEnvironment& operator=(const DefaultFloatEnvironment&) = delete;
  ~DefaultFloatEnvironment() { leave(); }

  /// The host's holds for as long as this lives, and the host keeps what it changes meanwhile.
  class Pause {
   public:
    explicit Pause(DefaultFloatEnvironment& paused) : paused_(paused) { paused_.leave(); }
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause() { paused_.enter(); }

   private:
    DefaultFloatEnvironment& paused_;
  };

 private:
  void enter() {
    std::fegetenv(&host_);
    std::fesetenv(FE_DFL_ENV);
  }
  void leave() const { std::fesetenv(&host_); }

  std::fenv_t host_{};
};

}  // namespace spry
