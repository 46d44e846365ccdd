/// Facets and values. Each is drawn from the seed whenever it is wanted, and only changes to it are stored.
#pragma once

#include "mind/psyche/inside.hpp"

namespace kith::psyche {

/// From 0 to 100. `whose` may be someone else, whose manner shows it.
float trait_of(const Inside& self, PersonId whose, TraitId trait);
/// The same, without what their memories have done to it.
float born_trait_of(const Inside& self, PersonId whose, TraitId trait);
/// Among the pack's bands; none if it has no bands.
std::optional<std::size_t> band_of(const PersonalitySpec& spec, float value);

void set_trait(const Inside& self, TraitId trait, float value);
void drift_trait(const Inside& self, TraitId trait, float by);
/// Works the Big Five out again.
void project(const Inside& self);

struct Friction {
    float total = 0;
    TraitId widest;
    bool has_more = false; ///< Of that facet, the other has.
};

/// How far two people differ, beyond the pack's gap, on the facets that breed grudges.
Friction friction_with(const Inside& self, PersonId other);

} // namespace kith::psyche
