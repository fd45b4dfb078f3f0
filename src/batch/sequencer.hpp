// Puts what several threads print back into the order of their tickets, in bounded memory.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "cli/output/console.hpp"

namespace getting100::cli {

/// A line for standard error, and how many bytes of results come before it.
struct Message {
  std::size_t position;
  std::string line;
};

struct Printed {
  std::string_view results;
  const std::vector<Message>* messages;
};

class Sequencer {
 public:
  Sequencer(Console& console, std::size_t most_waiting) : console_(&console), most_waiting_(most_waiting) {}

  void wait_for_turn(std::uint64_t ticket);
  /// Writes the first part of a ticket's output if it is that ticket's turn, and says whether it did.
  bool write_early(std::uint64_t ticket, Printed printed);
  /// Takes the rest, and writes it now or when its turn comes.
  void finish(std::uint64_t ticket, Printed printed);

  void show_progress(std::string_view detail);
  /// Nothing more is written, and nobody waits.
  void cancel();

 private:
  struct Waiting {
    std::string results;
    std::vector<Message> messages;
  };

  void write(Printed printed);

  Console* console_;
  std::size_t most_waiting_;
  std::mutex mutex_;
  std::condition_variable turn_changed_;
  std::uint64_t turn_ = 0;
  std::map<std::uint64_t, Waiting> waiting_;
  bool cancelled_ = false;
};

}  // namespace getting100::cli
