/// Relationships with their evidence, and how facts have spread.
#include "cognition/reports.hpp"
#include "content/words.hpp"
#include "mind/psyche/appraisal.hpp"
#include "mind/psyche/bonds.hpp"
#include "mind/psyche/memories.hpp"

#include <fmt/core.h>

namespace kith::cognition {
namespace {

struct RegardReport {
    int value = 0;
    std::vector<Citation> evidence;
};

void describe(Fields<RegardReport>& fields) {
    fields.add("value", &RegardReport::value, "Up to 100.");
    fields.add("evidence", &RegardReport::evidence,
               "The memories that have moved it, and that they still have.");
}

struct BondReport {
    Named person;
    bool is_kin = false;
    int meetings = 0;
    RegardReport familiarity;
    RegardReport trust;
    RegardReport affinity;
    RegardReport grievance;
};

void describe(Fields<BondReport>& fields) {
    fields.add("person", &BondReport::person, "With whom.");
    fields.add("household", &BondReport::is_kin, "Whether they live together, which is where it began.");
    fields.add("meetings", &BondReport::meetings, "How often they have talked. Each adds a little.");
    fields.add("familiarity", &BondReport::familiarity, "From 0.");
    fields.add("trust", &BondReport::trust, "From -100.");
    fields.add("affinity", &BondReport::affinity, "From -100.");
    fields.add("grievance", &BondReport::grievance, "From 0.");
}

std::vector<Bond> bonds_of(const Folk& folk, const Inside& self) {
    std::vector<Bond> bonds = self.own().bonds;
    const std::vector<Person>& persons = folk.world.people.persons;
    for (PersonId kin = persons[self.who.index].next_kin; kin != self.who; kin = persons[kin.index].next_kin)
        if (std::ranges::count(bonds, kin, &Bond::other) == 0)
            bonds.push_back(bond_with(self, kin));
    std::ranges::stable_sort(bonds, std::greater(), [](const Bond& bond) {
        return static_cast<float>(bond[Regard::familiarity]) + 100 * charge_of(bond);
    });
    return bonds;
}

RegardReport report_regard(const Folk& folk, const Inside& self, const Bond& bond, Regard part) {
    RegardReport report{bond[part]};
    for (const Memory& memory : self.own().memories) {
        const Fact& fact = folk.psyches.lore[memory.lore].fact;
        const auto& moves = reaction_to(self, memory).regard;
        const bool has_moved =
            std::ranges::any_of(moves, [&](const auto& move) { return move.first == part; }) ||
            (part == Regard::affinity && is_judged(self, memory)) ||
            (part == Regard::grievance && fact.kind && fact.kind == folk.nature.kinds.clashed);
        const bool names_them =
            part == Regard::familiarity && !fact.kind &&
            fact.detail.find(folk.world.people.names[bond.other.index]) != std::string::npos;
        if (names_them || (has_moved && memory.confidence > 0 && doer_of(folk.nature, fact) == bond.other))
            report.evidence.push_back(cite(folk, memory.lore));
    }
    return report;
}

Reply report_bonds(const Folk& folk, const Inside& self) {
    std::vector<BondReport> reports;
    for (const Bond& bond : bonds_of(folk, self)) {
        const auto of = [&](Regard part) { return report_regard(folk, self, bond, part); };
        reports.push_back({named(folk.world, bond.other), folk.are_kin(self.who, bond.other), bond.meetings,
                           of(Regard::familiarity), of(Regard::trust), of(Regard::affinity),
                           of(Regard::grievance)});
    }
    return Reply::of(Table<std::vector<BondReport>>{{{"relationships"}, std::move(reports)}});
}

struct AcquaintanceReport {
    std::uint64_t pairs = 0;
    double density = 0;
};

void describe(Fields<AcquaintanceReport>& fields) {
    fields.add("pairs", &AcquaintanceReport::pairs, "Those who are each familiar with the other.");
    fields.add("density", &AcquaintanceReport::density, "Their share of all pairs.");
}

Reply report_acquaintance(const Folk& folk) {
    AcquaintanceReport report;
    double count = 0;
    for (PersonId who(0); who.index < folk.world.people.size(); ++who.index) {
        if (!folk.world.people.lives[who.index].is_present())
            continue;
        ++count;
        for (const Bond& bond : bonds_of(folk, folk.inside(who)))
            report.pairs += bond.other > who && bond[Regard::familiarity] > 0 &&
                            bond_with(folk.inside(bond.other), who)[Regard::familiarity] > 0;
    }
    report.density = count > 1 ? 2 * static_cast<double>(report.pairs) / (count * (count - 1)) : 0;
    return Reply::of(report);
}

struct TellingReport {
    Named teller;
    Named hearer;
    std::string place;
    Point position{};
    Tick tick = 0;
    std::string time;
};

void describe(Fields<TellingReport>& fields) {
    fields.add("teller", &TellingReport::teller, "Who told it.");
    fields.add("hearer", &TellingReport::hearer, "To whom.");
    fields.add("place", &TellingReport::place, "At or near which.");
    fields.add("position", &TellingReport::position, "Of its door.").unit("m");
    fields.add("tick", &TellingReport::tick, "When, to the second.");
    fields.add("time", &TellingReport::time, "The same in words.");
}

struct RumourReport {
    std::uint32_t fact = 0;
    std::optional<std::string> kind;
    std::string text;
    bool is_false = false;
    bool is_secret = false;
    std::size_t told = 0;
    std::vector<std::string> versions;
    std::vector<TellingReport> tellings;
};

void describe(Fields<RumourReport>& fields) {
    fields.add("fact", &RumourReport::fact, "Its number while anyone remembers it.");
    fields.add("kind", &RumourReport::kind, "One of the pack's facts.");
    fields.add("text", &RumourReport::text, "As it began.");
    fields.add("lie", &RumourReport::is_false, "Whether it was made up.");
    fields.add("secret", &RumourReport::is_secret, "Whether it is told only in confidence.");
    fields.add("told", &RumourReport::told, "How often, up to 512.");
    fields.add("versions", &RumourReport::versions, "What it has grown into; only when asked for by number.");
    fields.add("tellings", &RumourReport::tellings, "In order; likewise.");
}

RumourReport summary_of(const Folk& folk, LoreId id) {
    const Lore& lore = folk.psyches.lore[id];
    return {id.index,
            lore.fact.kind ? std::optional(folk.world.pack.facts[lore.fact.kind.index].name.text)
                           : std::nullopt,
            text_of(folk, id),
            lore.is_false,
            lore.is_secret || folk.nature[lore.fact.kind].spec->is_secret,
            lore.tellings.size()};
}

Reply report_rumours(const Folk& folk) {
    constexpr std::size_t most = 40;
    const Lorebook& book = folk.psyches.lore;
    std::vector<LoreId> told;
    for (LoreId id(0); id.index < book.all().size(); ++id.index)
        if (!book[id].tellings.empty())
            told.push_back(id);
    std::ranges::stable_sort(told, std::greater(), [&](LoreId id) { return book[id].tellings.size(); });
    std::vector<RumourReport> reports;
    for (const LoreId id : std::span(told).first(std::min(told.size(), most)))
        reports.push_back(summary_of(folk, id));
    return Reply::of(Table<std::vector<RumourReport>>{{{"rumours"}, std::move(reports)}});
}

Reply report_rumour(const Folk& folk, const std::string& written) {
    const World& world = folk.world;
    const Lorebook& book = folk.psyches.lore;
    const LoreId id(read_exactly<std::uint32_t>(written).value_or(LoreId::none));
    if (!book.is_held(id))
        return {Outcome::not_found, fmt::format("nobody remembers a fact {}; the query 'rumours' lists some",
                                                in_quotes(written))};
    RumourReport report = summary_of(folk, id);
    for (LoreId other(0); other.index < book.all().size(); ++other.index)
        if (book[other].origin == id && std::ranges::count(report.versions, text_of(folk, other)) == 0)
            report.versions.push_back(text_of(folk, other));
    for (const auto& [teller, hearer, place, second] : book[id].tellings)
        report.tellings.push_back(
            {named(world, teller), named(world, hearer), place ? world.places.name_of(place) : "",
             place ? world.places[place].position : Point(), Tick{second} * ticks_per_second,
             when(world, Tick{second} * ticks_per_second)});
    return Reply::of(std::move(report));
}

} // namespace

void add_social_queries(const Folk& folk, std::vector<QueryPath>& queries) {
    queries.push_back(
        about_someone(folk, "people/{person}/relationships",
                      "Their familiarity, trust, affinity and grievance, each with its evidence.",
                      [&folk](const Inside& self, auto) { return report_bonds(folk, self); }));
    queries.push_back({"acquaintance", "How many pairs know each other. It visits everyone.",
                       [&folk](auto) { return report_acquaintance(folk); }});
    queries.push_back({"rumours", "The facts that have been told most often.",
                       [&folk](auto) { return report_rumours(folk); }});
    queries.push_back({"rumours/{fact}", "Who told whom, where and when.",
                       [&folk](auto arguments) { return report_rumour(folk, arguments[0]); }});
}

} // namespace kith::cognition
