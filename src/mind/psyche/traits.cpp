#include "mind/psyche/traits.hpp"

#include <cmath>

namespace kith::psyche {
namespace {

constexpr float most_of_a_trait = 100;
constexpr float middle_of_a_trait = 50;

/// People differ more in what they prize than in temper, so values have no bands.
float drawn(const Inside& self, Handle whose, TraitId trait) {
    const Nature& nature = self.nature;
    Random random(self.seed, whose, "trait", nature.traits[trait.index].key);
    if (trait.index >= nature.facets || nature.band_weights <= 0) {
        const std::uint32_t first = random.below(51);
        return static_cast<float>(first + random.below(51));
    }
    float left = random.unit() * nature.band_weights;
    int from = 0;
    const Table<BandSpec>& bands = self.pack().personality.bands;
    for (const auto& [name, band] : bands) {
        left -= band.weight;
        if (left < 0 || &band == &bands.back().value)
            return static_cast<float>(from +
                                      static_cast<int>(random.below(std::max(band.up_to - from, 0) + 1)));
        from = band.up_to + 1;
    }
    return middle_of_a_trait;
}

float shifted(float value, const Psyche& psyche, TraitId trait) {
    const auto shift = std::ranges::find(psyche.shifts, trait, &Shift::trait);
    return shift != psyche.shifts.end() ? std::clamp(value + shift->set + shift->drift, 0.0F, most_of_a_trait)
                                        : value;
}

Shift& shift_of(Psyche& psyche, TraitId trait) {
    const auto shift = std::ranges::find(psyche.shifts, trait, &Shift::trait);
    return shift != psyche.shifts.end() ? *shift : psyche.shifts.emplace_back(Shift{trait});
}

} // namespace

float trait_of(const Inside& self, PersonId whose, TraitId trait) {
    return shifted(drawn(self, self.surroundings.handle_of(whose), trait), self.all.rows[whose.index], trait);
}

float born_trait_of(const Inside& self, PersonId whose, TraitId trait) {
    const std::vector<Shift>& shifts = self.all.rows[whose.index].shifts;
    const auto shift = std::ranges::find(shifts, trait, &Shift::trait);
    return drawn(self, self.surroundings.handle_of(whose), trait) + (shift != shifts.end() ? shift->set : 0);
}

std::optional<std::size_t> band_of(const PersonalitySpec& spec, float value) {
    for (std::size_t i = 0; i < spec.bands.size(); ++i)
        if (value < static_cast<float>(spec.bands[i].value.up_to) + 0.5F || i + 1 == spec.bands.size())
            return i;
    return std::nullopt;
}

void set_trait(const Inside& self, TraitId trait, float value) {
    shift_of(self.own(), trait) = {trait, value - drawn(self, self.surroundings.handle_of(self.who), trait)};
    project(self);
}

void drift_trait(const Inside& self, TraitId trait, float by) {
    const float most = self.pack().personality.most_drift;
    float& drift = shift_of(self.own(), trait).drift;
    drift = std::clamp(drift + by, -most, most);
    project(self);
}

void project(const Inside& self) {
    const Handle handle = self.surroundings.handle_of(self.who);
    std::array<float, 5> sums{};
    for (TraitId facet(0); facet.index < self.nature.facets; ++facet.index) {
        const float off = shifted(drawn(self, handle, facet), self.own(), facet) - middle_of_a_trait;
        for (std::size_t i = 0; i < sums.size(); ++i)
            sums[i] += off * self.nature.traits[facet.index].loadings[i];
    }
    for (std::size_t i = 0; i < sums.size(); ++i)
        self.own().big_five[i] =
            static_cast<std::uint8_t>(std::clamp(middle_of_a_trait + sums[i] + 0.5F, 0.0F, most_of_a_trait));
}

Friction friction_with(const Inside& self, PersonId other) {
    Friction friction;
    float widest = 0;
    for (const TraitId facet : self.nature.grudge_facets) {
        const float gap = trait_of(self, other, facet) - trait_of(self, self.who, facet);
        const float beyond = std::max(std::abs(gap) - self.pack().relationships.gap, 0.0F);
        friction.total += beyond;
        if (beyond > widest) {
            widest = beyond;
            friction.widest = facet;
            friction.has_more = gap > 0;
        }
    }
    return friction;
}

} // namespace kith::psyche
