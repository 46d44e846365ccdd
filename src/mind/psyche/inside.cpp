#include "mind/psyche/inside.hpp"

#include "mind/psyche/bonds.hpp"
#include "mind/psyche/feelings.hpp"
#include "mind/psyche/traits.hpp"

namespace kith::psyche {

float Inside::slot(SlotIndex index, PersonId other) const {
    const Nature::Slots& slots = nature.slots;
    if (index < slots.big_five)
        return trait_of(*this, who, TraitId(index - slots.traits));
    if (index < slots.emotions)
        return own().big_five[index - slots.big_five];
    if (index < slots.mood)
        return level_of(*this, EmotionId(index - slots.emotions));
    if (index == slots.mood)
        return mood_of(*this);
    if (index < slots.other)
        return sees ? static_cast<float>(bond_with(*this, sees)[static_cast<Regard>(index - slots.player)])
                    : 0;
    if (!other)
        return 0;
    if (index < slots.is_kin)
        return static_cast<float>(bond_with(*this, other)[static_cast<Regard>(index - slots.other)]);
    return index == slots.is_kin ? surroundings.are_kin(who, other) : friction_with(*this, other).total;
}

float Inside::weigh(const Formula& formula, PersonId other, std::span<const float> circumstances) const {
    constexpr std::size_t about_the_other = 8;
    std::array<float, most_slots + about_the_other + most_circumstances> slots;
    if (formula.reads_body)
        surroundings.sense_body(who, slots);
    for (const SlotIndex index : formula.inner)
        slots[index] = slot(index, other);
    std::ranges::copy(circumstances, slots.begin() + nature.slots.friction + 1);
    return formula.expression.evaluate(slots);
}

} // namespace kith::psyche
