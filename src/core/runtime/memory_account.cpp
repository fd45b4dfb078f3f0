#include "core/runtime/memory_account.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/runtime/machine.hpp"

namespace getting100 {
namespace {

/// Below this much memory the machine's limits are not read, which would slow every small puzzle.
constexpr std::size_t memory_always_there = 4 << 20;

/// Blocks this large ask for huge pages: random access to them is bound by address translation.
constexpr std::size_t huge_page = 2 << 20;

thread_local MemoryAccount::Task* current_task = nullptr;

/// The small blocks that one thread has freed, kept for its next allocations: a free list for each size. A
/// search of six numbers makes and drops thousands of them, which is more than malloc keeps at hand.
class SpareBlocks {
 public:
  /// Null if the system has no memory.
  void* allocate(std::size_t bytes) {
    if (bytes > largest_block) return ::operator new(bytes, std::nothrow);
    const std::size_t units = units_for(bytes);
    if (lists_[units] == nullptr) return ::operator new(units * unit, std::nothrow);
    room_ += units * unit;
    return std::exchange(lists_[units], lists_[units]->next);
  }

  void free(void* block, std::size_t bytes) {
    const std::size_t units = units_for(bytes);
    if (bytes > largest_block || room_ < units * unit) return ::operator delete(block);
    room_ -= units * unit;
    if (lists_[units] == nullptr) close_at_thread_end();
    lists_[units] = ::new (block) Link{lists_[units]};
  }

 private:
  struct Link {
    Link* next;
  };
  static constexpr std::size_t unit = 16;
  static constexpr std::size_t largest_block = 2048;

  static std::size_t units_for(std::size_t bytes) {
    return std::max<std::size_t>((bytes + unit - 1) / unit, 1);
  }

  /// This class has no destructor, because a static Solver frees its tables after the thread's objects end.
  void close_at_thread_end() {
    struct Closer {
      SpareBlocks* spare;
      Closer(const Closer&) = delete;
      Closer& operator=(const Closer&) = delete;
      explicit Closer(SpareBlocks* blocks) : spare(blocks) {}
      ~Closer() {
        spare->room_ = 0;
        for (Link*& list : spare->lists_) {
          while (list != nullptr) ::operator delete(std::exchange(list, list->next));
        }
      }
    };
    thread_local const Closer closer(this);
  }

  std::array<Link*, largest_block / unit + 1> lists_{};
#ifdef GETTING100_SANITIZE_ADDRESSES
  std::size_t room_ = 0;  // the sanitizer must see each block freed
#else
  std::size_t room_ = 1 << 20;  // for more blocks, in bytes
#endif
};

thread_local SpareBlocks spare_blocks;

}  // namespace

MemoryAccount::Task::Task(MemoryAccount& account, std::atomic<std::size_t>& to_release)
    : account_(&account), to_release_(&to_release), outer_(std::exchange(current_task, this)) {}

MemoryAccount::Task::~Task() {
  current_task = outer_;
  *to_release_ += freed_;
}

MemoryAccount::MemoryAccount(std::size_t limit, std::function<void(std::size_t)> on_growth)
    : limit_(limit), on_growth_(std::move(on_growth)) {}

std::size_t MemoryAccount::max_memory() {
  if (limit_ == 0) limit_ = default_max_memory();
  return limit_;
}

void MemoryAccount::charge(std::size_t bytes) {
  Task* const task = current_task != nullptr && current_task->account_ == this ? current_task : nullptr;
  const std::size_t reused = task != nullptr ? std::min(bytes, task->freed_) : 0;
  const std::size_t more = bytes - reused;
  const std::size_t total = used_.fetch_add(more, std::memory_order_relaxed) + more;
  if ((limit_ != 0 || total > memory_always_there) && total > max_memory()) {
    used_.fetch_sub(more, std::memory_order_relaxed);
    throw MemoryLimit();
  }
  if (task != nullptr) task->freed_ -= reused;
  if (on_growth_ && total > reported_ + reported_ / 8) on_growth_(reported_ = total);
}

void MemoryAccount::release(std::size_t bytes) {
  if (current_task != nullptr && current_task->account_ == this) {
    current_task->freed_ += bytes;
  } else {
    used_.fetch_sub(bytes, std::memory_order_relaxed);
  }
}

void* MemoryAccount::do_allocate(std::size_t bytes, std::size_t /*alignment*/) {
  charge(bytes + allocator_overhead);
  void* block = nullptr;
  if (bytes < huge_page) {
    block = spare_blocks.allocate(bytes);
  } else if (void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
             pages != MAP_FAILED) {
    block = pages;
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
  }
  if (block != nullptr) return block;
  release(bytes + allocator_overhead);
  throw std::bad_alloc();
}

void MemoryAccount::do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) {
  release(bytes + allocator_overhead);
  if (bytes < huge_page) {
    spare_blocks.free(block, bytes);
  } else {
    munmap(block, bytes);
  }
}

}  // namespace getting100
