#include "core/measure/packed_items.hpp"

#include <algorithm>
#include <bit>

namespace roughcut {

PackedItems::PackedItems(const Dataset& data) {
  auto used = static_cast<Index>(std::bit_width(data.classCount()));
  classBits_ = (Word{1} << used) - 1;
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    Index any = 1;
    for (const Index code : data.codes(attribute)) any |= code;
    const auto bits = static_cast<Index>(std::bit_width(any));
    if (used + bits > kWordBits) {
      highBits_.push_back(0);
      lowBits_.push_back(0);
      used = 0;
    }
    const Word field = ((Word{1} << bits) - 1) << used;
    used += bits;
    fields_.push_back({static_cast<Index>(width() - 1), field});
    highBits_.back() |= std::bit_floor(field);
    lowBits_.back() |= field - std::bit_floor(field);
  }
  const std::size_t stride = width();
  words_.resize(data.size() * stride);
  for (Index item = 0; item < data.size(); ++item) words_[item * stride] = data.classes()[item];
  for (Index attribute = 0; attribute < data.attributeCount(); ++attribute) {
    const int shift = std::countr_zero(fields_[attribute].bits);
    std::size_t at = fields_[attribute].word;
    for (const Index code : data.codes(attribute)) {
      words_[at] |= Word{code} << shift;
      at += stride;
    }
  }
}

void PackedItems::masksOf(std::span<const Index> attributes, std::vector<Mask>& masks) const {
  masks.assign(width(), {});
  for (const Index attribute : attributes) {
    const auto [word, bits] = fields_[attribute];
    masks[word] = {word, masks[word].bits | bits};
  }
  std::erase_if(masks, [](Mask mask) { return mask.bits == 0; });
}

}  // namespace roughcut
