// A vector whose first few items need no allocation, for work that is done a million times a second.
#pragma once

#include <array>
#include <cstddef>
#include <memory_resource>
#include <vector>

namespace getting100 {

template <class Item, std::size_t few = 16>
class ShortVector {
 public:
  ShortVector() { items_.reserve(few); }

  std::pmr::vector<Item>& operator*() { return items_; }
  std::pmr::vector<Item>* operator->() { return &items_; }

 private:
  alignas(Item) std::array<std::byte, few * sizeof(Item)> room_;
  std::pmr::monotonic_buffer_resource memory_{room_.data(), room_.size(), std::pmr::new_delete_resource()};
  std::pmr::vector<Item> items_{&memory_};
};

}  // namespace getting100
