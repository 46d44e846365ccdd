/// The conversation section of a pack after compiling.
#pragma once

#include "cognition/folk.hpp"
#include "language/pattern.hpp"
#include "language/specs.hpp"

#include <map>

namespace kith::language {

using namespace cognition;

/// What a judgement may read beside the hearer's own symbols, as `talk.NAME`.
enum class Circumstance : std::uint8_t {
    reputation,
    appearance,
    backup,
    stakes,
    rank, ///< This and the rest are truths.
    reason,
    contradicted,
    cowed,
    companion,
    lover,
};

constexpr std::array<std::string_view, 10> choices_of(Circumstance) {
    return {"reputation", "appearance",   "backup", "stakes",    "rank",
            "reason",     "contradicted", "cowed",  "companion", "lover"};
}

/// The facts that conversation records, if the pack has them.
enum class Deed : std::uint8_t {
    traded,
    gave_a_present,
    insulted,
    threatened,
    stole,
    attacked,
    announcement,
    reported,
    claimed,
    doubted,
    agreed,
    promised,
    kept_a_promise,
    broke_a_promise,
    wants_help,
    joined,
    parted_ways,
    fell_in_love,
    fell_out_of_love,
    spoke_up,
};

constexpr std::array<std::string_view, 20> choices_of(Deed) {
    return {"traded",   "gave_a_present", "insulted",       "threatened",       "stole",
            "attacked", "announcement",   "reported",       "claimed",          "doubted",
            "agreed",   "promised",       "kept_a_promise", "broke_a_promise",  "wants_help",
            "joined",   "parted_ways",    "fell_in_love",   "fell_out_of_love", "spoke_up"};
}

struct Ware {
    GoodId good;
    const Entry<WareSpec>* entry = nullptr;
    std::vector<JobId> sold_by;
    std::optional<Account> stocked_from;

    Amount price() const { return entry->value.price; }
};

struct CompiledCue {
    const CueSpec* spec = nullptr;
    Patterns says;
};

struct Customs {
    std::vector<Ware> wares;
    GoodId money;
    ActionId listening;
    ActionId following;
    ActionId fleeing;
    std::array<Formula, choices_of(Judgement()).size()> judgements;
    std::vector<Formula> manners;
    std::array<FactKindId, choices_of(Deed()).size()> deeds;

    std::vector<CompiledCue> cues;
    Patterns forbidden;
    Patterns priced;
    Patterns quoted;
    Patterns reason;
    Patterns rank;
    Patterns at_hour;
    Patterns afternoon;
    std::vector<Patterns> spans;

    FactKindId operator[](Deed deed) const { return deeds[static_cast<std::size_t>(deed)]; }
    /// Null for a good that is no ware.
    const Ware* ware_of(GoodId good) const;
};

/// To be called once the psyche has compiled. The result points into `spec`.
Customs compile_customs(const ConversationSpec& spec, const Folk& folk, const Vocabulary& vocabulary);

} // namespace kith::language
