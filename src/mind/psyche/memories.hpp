/// The memory stream: keeping, merging, forgetting and recalling.
#pragma once

#include "mind/psyche/inside.hpp"

namespace kith::psyche {

/// Their memory of some lore, or of any distortion of the same; null if they have none.
Memory* memory_of(const Inside& self, LoreId lore);

/// False if it only merged with one that they had.
bool keep(const Inside& self, Memory memory);
/// Forgets what has not come to mind for too long.
void let_fade(const Inside& self);
void forget_if(const Inside& self, const std::function<bool(const Memory&)>& is_forgotten);

struct Recollection {
    std::size_t memory = 0; ///< In the stream.
    float recency = 0;
    float importance = 0;
    float relevance = 0;
    float score = 0;
};

/// The best so many, given how relevant each memory is from 0 to 1. It changes nothing.
std::vector<Recollection> recall(const Inside& self, std::span<const float> relevance, std::size_t most);

/// Who did a thing, and who underwent it. Either may be nobody.
PersonId doer_of(const Nature& nature, const Fact& fact);
PersonId undergoer_of(const Nature& nature, const Fact& fact);
/// Whether someone knows of it for having had a part in it.
bool is_party_to(const Nature& nature, const Fact& fact, PersonId who);

} // namespace kith::psyche
