#include "core/rough/partition.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace roughcut {
namespace {

/// Attributes share a key while its range stays within the processor's cache and near the number of items.
std::size_t keyRangeFor(std::size_t itemCount) {
  return std::clamp<std::size_t>(4 * itemCount, 256, 1U << 16U);
}

}  // namespace

Refiner::Refiner(const Dataset& data, Indices labels)
    : data_(&data),
      labels_(std::move(labels)),
      radices_(data.attributeCount()),
      keys_(data.size()),
      firsts_(data.size() + 1) {}

Index Refiner::radix(Index attribute) {
  if (radices_[attribute] == 0) {
    Index greatest = 0;
    for (const Index code : data_->codes(attribute)) greatest = std::max(greatest, code);
    radices_[attribute] = greatest + 1;
  }
  return radices_[attribute];
}

Partition Refiner::whole(Keep keep) const {
  if (data_->size() == 0) return {};
  Partition partition{firstIndices(data_->size()), {0, data_->size()}};
  if (!labels_.empty()) {
    Indices places(std::ranges::max(labels_) + 2);
    for (const Index label : labels_) ++places[label + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    for (Index item = 0; item < labels_.size(); ++item) partition.items[places[labels_[item]]++] = item;
  }
  const bool mixed = labels()[partition.items.front()] != labels()[partition.items.back()];
  return mixed || keep == Keep::all ? partition : Partition{};
}

/// One block of the items whose values hash as another item's do. No other item can be in a conflict.
Partition Refiner::possibleDuplicates() {
  constexpr Index kMultiplier = 0x9E3779B1;
  constexpr Index kBitsPerItem = 16;
  const Index count = data_->size();
  Index* keys = keys_.data();
  std::fill_n(keys, count, 0);
  for (Index attribute = 0; attribute < data_->attributeCount(); ++attribute) {
    const Index* codes = data_->codes(attribute).data();
    for (std::size_t item = 0; item < count; ++item) keys[item] = (keys[item] + codes[item]) * kMultiplier;
  }
  const int shift = std::countl_zero((count + 1) * kBitsPerItem);
  Bitset once(std::size_t{kNone >> shift} + 1);
  Bitset twice = once;
  for (Index item = 0; item < count; ++item) {
    keys[item] >>= shift;
    (once.test(keys[item]) ? twice : once).set(keys[item]);
  }
  Partition duplicates;
  for (Index item = 0; item < count; ++item) {
    if (twice.test(keys[item])) duplicates.items.push_back(item);
  }
  if (!duplicates.empty()) duplicates.starts.push_back(static_cast<Index>(duplicates.items.size()));
  return duplicates;
}

Partition Refiner::blocks(std::span<const Index> attributes, Keep keep) {
  const bool conflicts = keep == Keep::mixed && labels_.empty() && !attributes.empty() &&
                         Bitset(radices_.size(), attributes).count() == radices_.size();
  Partition partition = conflicts ? possibleDuplicates() : whole(keep);
  refine(partition, attributes, keep);
  return partition;
}

void Refiner::refine(const Partition& from, Index attribute, Partition& into, Keep keep) {
  const Index* codes = data_->codes(attribute).data();
  std::ranges::transform(from.items, keys_.begin(), [codes](Index item) { return codes[item]; });
  split(from, data_->column(attribute).codeCount(), into, keep);
}

void Refiner::refine(Partition& partition, std::span<const Index> attributes, Keep keep) {
  for (auto next = attributes.begin(); next != attributes.end() && !partition.empty();) {
    const std::size_t count = partition.items.size();
    const Index* items = partition.items.data();
    Index* keys = keys_.data();
    const bool inOrder = labels_.empty() && partition.blockCount() == 1 && count == data_->size();
    std::fill_n(keys, count, 0);
    std::uint64_t range = 1;
    for (; next != attributes.end() && (range == 1 || range * radix(*next) <= keyRangeFor(count)); ++next) {
      const Index* codes = data_->codes(*next).data();
      const Index base = radix(*next);
      range *= base;
      if (inOrder) {
        for (std::size_t at = 0; at < count; ++at) keys[at] = keys[at] * base + codes[at];
      } else {
        for (std::size_t at = 0; at < count; ++at) keys[at] = keys[at] * base + codes[items[at]];
      }
    }
    split(partition, static_cast<std::size_t>(range), spare_, keep);
    std::swap(partition, spare_);
  }
}

/// A stable counting sort of each block by keys_, which visits only the keys that the block holds. Since
/// labels lie in runs, a part is mixed exactly when its first and last items differ.
void Refiner::split(const Partition& from, std::size_t keyCount, Partition& into, Keep keep) {
  if (slots_.size() < keyCount) slots_.resize(keyCount);
  const auto discard = static_cast<Index>(from.items.size());
  into.items.resize(discard + 1);
  into.starts.assign(1, 0);
  const Index* items = from.items.data();
  const Index* keys = keys_.data();
  const Index* labels = this->labels().data();
  Index* firsts = firsts_.data();
  Index* out = into.items.data();
  Slot* slots = slots_.data();
  Index written = 0;
  for (Index block = 0; block < from.blockCount(); ++block) {
    const Index begin = from.starts[block];
    const Index end = from.starts[block + 1];
    Index partCount = 0;
    for (Index at = begin; at < end; ++at) {
      Slot& slot = slots[keys[at]];
      firsts[partCount] = at;
      partCount += slot.size == 0 ? 1 : 0;
      slot = {slot.size + 1, at};
    }
    // From here on, `place` is where the part's next item goes, and `size` how far that moves it.
    const Index before = written;
    for (Index part = 0; part < partCount; ++part) {
      Slot& slot = slots[keys[firsts[part]]];
      if (keep == Keep::all || labels[items[firsts[part]]] != labels[items[slot.place]]) {
        slot.place = written;
        written += std::exchange(slot.size, 1);
        into.starts.push_back(written);
      } else {
        slot = {0, discard};
      }
    }
    if (written == before) continue;
    for (Index at = begin; at < end; ++at) {
      Slot& slot = slots[keys[at]];
      out[slot.place] = items[at];
      slot.place += slot.size;
    }
    for (Index part = 0; part < partCount; ++part) slots[keys[firsts[part]]].size = 0;
  }
  into.items.resize(written);
}

Count Refiner::total(const Partition& partition) const {
  if (data_->total() == data_->size()) return static_cast<Count>(partition.items.size());
  Count sum = 0;
  for (const Index item : partition.items) sum += data_->counts()[item];
  return sum;
}

Count Refiner::positiveTotal(std::span<const Index> attributes) {
  return data_->total() - total(blocks(attributes));
}

double Refiner::dependency(std::span<const Index> attributes) {
  return data_->size() == 0 ? 0 : static_cast<double>(positiveTotal(attributes)) / data_->total();
}

}  // namespace roughcut
