#include "mind/psyche/bonds.hpp"

#include "mind/psyche/appraisal.hpp"
#include "mind/psyche/traits.hpp"

#include <cmath>

namespace kith::psyche {

Bond bond_with(const Inside& self, PersonId other) {
    const std::vector<Bond>& bonds = self.own().bonds;
    if (const auto bond = std::ranges::find(bonds, other, &Bond::other); bond != bonds.end())
        return *bond;
    return self.surroundings.are_kin(self.who, other) ? Bond{other, self.nature.household} : Bond{other};
}

Bond& keep_bond(const Inside& self, PersonId other) {
    std::vector<Bond>& bonds = self.own().bonds;
    auto bond = std::ranges::find(bonds, other, &Bond::other);
    if (bond == bonds.end()) {
        const auto strength = [&](const Bond& one) {
            const int days = static_cast<std::uint16_t>(self.day - one.last_day);
            return one[Regard::familiarity] + std::abs(one[Regard::trust]) + std::abs(one[Regard::affinity]) +
                   one[Regard::grievance] - days;
        };
        if (bonds.size() >= self.cap(self.pack().relationships.most))
            bonds.erase(std::ranges::min_element(bonds, {}, strength));
        const Bond first = bond_with(self, other);
        // Doubling would waste much of what a distant person weighs.
        if (bonds.size() == bonds.capacity())
            bonds.reserve(bonds.size() + 4);
        bond = bonds.insert(bonds.end(), first);
    }
    bond->last_day = static_cast<std::uint16_t>(self.day);
    return *bond;
}

void add_regard(const Inside& self, PersonId other, Regard part, float amount) {
    constexpr float most = 100;
    const float whole =
        std::floor(std::clamp(amount, -2 * most, 2 * most) +
                   self.random("regard", std::uint64_t{other.index} * 4 + static_cast<int>(part)).unit());
    if (whole == 0 || other == self.who)
        return;
    std::int8_t& regard = keep_bond(self, other).regard[static_cast<std::size_t>(part)];
    regard = static_cast<std::int8_t>(
        std::clamp(static_cast<float>(regard) + whole,
                   part == Regard::trust || part == Regard::affinity ? -most : 0, most));
}

void meet(const Inside& self, PersonId other, PlaceId place) {
    // It takes a few talks to find someone out, and judging it each time would be dear.
    constexpr int talks_to_a_judgement = 3;
    std::uint16_t& counted = keep_bond(self, other).meetings;
    counted += counted < std::numeric_limits<std::uint16_t>::max();
    const int meetings = counted;
    for (const auto& [part, amount] : self.nature.meeting.regard)
        add_regard(self, other, part, self.weigh(amount, other));
    const float grudge = meetings % talks_to_a_judgement == 0 ? self.weigh(self.nature.grudge, other) : 0;
    if (grudge <= 0)
        return;
    add_regard(self, other, Regard::grievance, grudge * talks_to_a_judgement);
    if (const Friction friction = friction_with(self, other); friction.widest && self.nature.kinds.clashed) {
        const std::string quality = "facets." +
                                    self.pack().personality.facets[friction.widest.index].name.text +
                                    (friction.has_more ? ".high" : ".low");
        learn_privately(self, {self.nature.kinds.clashed, self.now, self.who, other, place, quality},
                        Source::lived);
    }
}

float charge_of(const Bond& bond) {
    return static_cast<float>(std::max(
               {std::abs(bond[Regard::trust]), std::abs(bond[Regard::affinity]), bond[Regard::grievance]})) /
           100;
}

} // namespace kith::psyche
