// What every call from Python needs: to run without the GIL, to stop at Ctrl-C, and to raise Python's errors.
#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <thread>

#include "options/options.hpp"

namespace getting100::python {

namespace py = pybind11;

/// Checking for a signal takes the GIL. This is soon enough for Ctrl-C, and seldom enough not to slow other
/// threads.
inline constexpr std::chrono::milliseconds time_between_signal_checks{100};

/// Becomes `getting100.GaveUp`.
class GaveUpError : public std::runtime_error {
 public:
  explicit GaveUpError(const GaveUp& cause) : std::runtime_error("gave up: " + cause.message) {}
};

/// Lets other Python threads run while it lives.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() { take_gil(); }

  /// Runs Python's signal handlers. False once one has raised, as that of Ctrl-C does.
  bool may_go_on() {
    take_gil();
    is_interrupted_ = is_interrupted_ || PyErr_CheckSignals() != 0;
    thread_ = PyEval_SaveThread();
    return !is_interrupted_;
  }

 private:
  void take_gil() {
    try {
      PyEval_RestoreThread(thread_);
    } catch (...) {
      // Python is exiting, and ends a daemon thread by unwinding it, which would abort the process here.
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  PyThreadState* thread_ = PyEval_SaveThread();
  bool is_interrupted_ = false;
};

/// Runs `work` without the GIL, under settings that stop it at Ctrl-C.
template <class Work>
auto unlocked(Settings settings, const Work& work) {
  auto result = [&] {
    WithoutGil released;
    settings.on_progress = [&](std::size_t /*memory*/) { return released.may_go_on(); };
    return work(settings);
  }();
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return result;
}

/// Runs `work`, and turns an InputError into a ValueError with the message that the program would print.
template <class Work>
auto explained(const Setup& setup, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw py::value_error(cause_of(error, setup));
  }
}

}  // namespace getting100::python
