#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <utility>

namespace roughcut {

/// A cache of the few values that were asked for last. Keys need only `==`.
template <class Key, class Value>
class Recent {
 public:
  /// The key's value, made if need be. It lasts until `capacity` other keys have been asked for.
  template <class Make>
  Value& get(const Key& key, std::size_t capacity, Make make) {
    const auto found = std::ranges::find(entries_, key, &Entry::first);
    if (found == entries_.end())
      entries_.emplace_front(key, make());
    else
      entries_.splice(entries_.begin(), entries_, found);
    if (entries_.size() > capacity) entries_.pop_back();
    return entries_.front().second;
  }

 private:
  using Entry = std::pair<Key, Value>;

  std::list<Entry> entries_;
};

}  // namespace roughcut
