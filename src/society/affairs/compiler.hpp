/// What the parts of a charter are compiled with.
#pragma once

#include "society/affairs/charter.hpp"

namespace kith::society {

struct Compiler {
    const SocietySpec& spec;
    Folk& folk;
    const Vocabulary& vocabulary;
    Charter& charter;

    const WorldPack& pack() const { return folk.world.pack; }
    Diagnostics& diagnostics() const { return vocabulary.diagnostics(); }

    Formula formula(const Text& source, float otherwise = 0) const;
    FactKindId fact(const Text& name) const;
    std::vector<FactKindId> facts(std::span<const Text> names) const;
    std::vector<PlaceKindId> place_kinds(std::span<const Text> names) const;
    /// One that is done at an appointment.
    ActionId errand(const Text& name) const;
    /// Nothing if the pack has removed something that it names.
    std::optional<Payment> payment(const Text& name, const PaymentSpec& payment) const;
    Deeds deeds(const DeedSpecs& specs, bool is_of_town = false) const;
    /// Lists a line as `society.KEY.NAME`.
    void phrase(std::string_view key, const Text& name, const Text& pattern) const;
};

void compile_economy(const Compiler& compiler);
/// Happenings, goals and groups.
void compile_conduct(const Compiler& compiler);

} // namespace kith::society
