#include "squad/doctrine.hpp"

#include <fmt/core.h>

namespace kith::squad {
namespace {

GoodId good_named(const Text& name, const WorldPack& world, const Vocabulary& vocabulary) {
    return name.empty() ? GoodId() : vocabulary.find<GoodId>(name, world.goods, "goods", "there is no good");
}

void compile_supplies(Doctrine& doctrine, const SquadPack& pack, const WorldPack& world,
                      const Vocabulary& vocabulary) {
    const CombatSpec& combat = pack.combat;
    doctrine.medkit = good_named(combat.medkit, world, vocabulary);
    if (!combat.spent.empty())
        if (const auto sink = vocabulary.find(combat.spent, names_of(world.ledger.sinks), "ledger.sinks",
                                              "there is no sink"))
            doctrine.spent = {Account::Holder::sink, static_cast<std::uint32_t>(*sink)};
    for (const auto& [name, weapon] : pack.weapons)
        doctrine.ammunition.push_back(good_named(weapon.ammunition, world, vocabulary));
    for (const auto& [name, grenade] : pack.grenades)
        doctrine.grenade_goods.push_back(good_named(grenade.good, world, vocabulary));
}

void compile_sides(Doctrine& doctrine, const SquadPack& pack, const WorldPack& world,
                   const Vocabulary& vocabulary) {
    const std::size_t count = pack.sides.size();
    doctrine.enmity.resize(count * count);
    for (std::size_t own = 0; own < count; ++own) {
        const auto& [name, side] = pack.sides[own];
        for (const Text& written : side.against) {
            const auto other = vocabulary.find<SideId>(written, pack.sides, "sides", "there is no side");
            if (other.index == own)
                vocabulary.diagnostics().error(
                    written.where, fmt::format("'{}' is against itself", name.text), "name another side");
            else if (other)
                doctrine.enmity[own * count + other.index] = doctrine.enmity[other.index * count + own] =
                    true;
        }
        for (const std::string& weapon : {side.weapon, side.less_lethal})
            if (!weapon.empty())
                vocabulary.find<WeaponId>({weapon, name.where}, pack.weapons, "weapons",
                                          "there is no weapon");
        for (const auto& [good, amount] : side.kit)
            good_named(good, world, vocabulary);
    }
}

void compile_drills(Doctrine& doctrine, const SquadPack& pack, std::span<const std::string_view> intents,
                    const Vocabulary& vocabulary) {
    Diagnostics& diagnostics = vocabulary.diagnostics();
    for (const auto& [name, drill] : pack.drills) {
        doctrine.throws.push_back(
            drill.throws.empty()
                ? GrenadeId()
                : vocabulary.find<GrenadeId>(drill.throws, pack.grenades, "grenades", "there is no grenade"));
        if (drill.does == Act::hurl && drill.throws.empty())
            diagnostics.error(name.where, fmt::format("'{}' throws nothing", name.text), "give it 'throws'");
        vocabulary.phrase("drills." + name.text, drill.says, {"target", "named", "direction", "detail"});
    }
    for (const std::string_view intent : intents)
        if (!pack.sides.empty() && lookup(pack.drills, intent) == nullptr)
            diagnostics.warning(
                pack.sides.front().name.where,
                fmt::format("the intent '{}' has no drill, so such orders are refused", intent),
                "add one of that name to 'drills'");
    for (const auto& [name, formation] : pack.formations)
        if (formation.slots.empty())
            diagnostics.error(name.where, fmt::format("'{}' has no slots", name.text),
                              "give it at least one");
}

void compile_judgements(Doctrine& doctrine, const SquadPack& pack, const psyche::Nature& nature,
                        const Vocabulary& vocabulary) {
    Diagnostics& diagnostics = vocabulary.diagnostics();
    Symbols symbols;
    for (std::uint8_t index = 0; const std::string_view name : choices_of(Cue())) {
        const Cue cue{index++};
        const bool is_truth = (cue >= Cue::moving && cue <= Cue::aimed) ||
                              (cue >= Cue::foe_moving && cue <= Cue::foe_in_sector);
        symbols.push_back({std::string(name), is_truth ? ValueType::truth : ValueType::number});
    }
    for (const auto& [name, source] : pack.combat.judgements)
        if (const auto index = vocabulary.find(name, choices_of(Judgement()), "", "there is no judgement"))
            doctrine.judgements[*index] =
                Expression::compile(source, ValueType::number, symbols, diagnostics);
    for (const auto& [name, source] : pack.radio.manners)
        doctrine.manners.push_back(Expression::compile(source, ValueType::number, symbols, diagnostics));
    for (const auto& [name, source] : pack.combat.character)
        if (const auto index = vocabulary.find(name, choices_of(Quality()), "", "there is no quality"))
            doctrine.character[*index] = compile_formula(source, nature.symbols, nature, vocabulary);
}

} // namespace

Doctrine compile_doctrine(const SquadPack& pack, const cognition::Folk& folk,
                          std::span<const std::string_view> intents, const Vocabulary& vocabulary) {
    const WorldPack& world = folk.world.pack;
    const CombatSpec& combat = pack.combat;
    Doctrine doctrine;
    if (!combat.health.empty())
        if (const auto slot = vocabulary.find_gauge(combat.health, "there is no property"))
            doctrine.health = *slot - slot::first_gauge;
    if (!pack.sides.empty() && !doctrine.health && !vocabulary.diagnostics().failed())
        vocabulary.diagnostics().error(pack.sides.front().name.where,
                                       "there are sides, but no 'combat.health'",
                                       "let the pack extend 'squad', or name a property there");
    if (!combat.fear.empty())
        doctrine.fear = vocabulary.find<psyche::EmotionId>(combat.fear, folk.pack.emotions, "emotions",
                                                           "there is no emotion");
    if (!combat.formation.empty())
        doctrine.formation = vocabulary.find<FormationId>(combat.formation, pack.formations, "formations",
                                                          "there is no formation");
    compile_supplies(doctrine, pack, world, vocabulary);
    compile_sides(doctrine, pack, world, vocabulary);
    compile_drills(doctrine, pack, intents, vocabulary);
    compile_judgements(doctrine, pack, folk.nature, vocabulary);
    for (const auto& [name, text] : pack.radio.lines)
        if (vocabulary.find(name, choices_of(Line()), "", "there is no line"))
            vocabulary.phrase(
                "radio." + name.text, text,
                {"team", "manner", "target", "named", "detail", "direction", "drill", "count", "storey"});
    const auto fact = [&](std::string_view name) { return id_named<FactKindId>(world.facts, name); };
    doctrine.facts = {fact("shot_at"), fact("wounded"), fact("treated"), fact("arrested"), fact("freed")};
    return doctrine;
}

} // namespace kith::squad
