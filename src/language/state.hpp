/// What is saved of dealings between people and players. Each is named by a handle, which goes stale when
/// they leave for good.
#pragma once

#include "world/state/ledger.hpp"
#include "world/time/clock.hpp"

namespace kith::language {

/// A price that has been named, and would be kept to.
struct Bargain {
    GoodId good;
    Amount amount = 0;
    Amount price = 0;
    bool is_purchase = false; ///< By the person, from the player.
    std::uint8_t rounds = 0;
};

struct Parties {
    Handle person = no_handle;
    Handle player = no_handle;

    friend bool operator==(const Parties&, const Parties&) = default;
};

/// A conversation that is going on.
struct Talk : Parties {
    Tick last_spoke = 0;
    bool has_pinned = false;
    bool is_cowed = false;
    ActionId was_doing;
    std::optional<std::uint32_t> topic; ///< The lore that was last told.
    Handle third = no_handle;           ///< Whoever was last spoken of.
    std::optional<Bargain> bargain;
    std::string quest; ///< On offer.
};

/// What outlasts a conversation, besides memories.
struct Tie : Parties {
    Tick last_spoke = 0;
    std::uint32_t day = 0;
    Amount given_today = 0; ///< By the person, in money's worth.
    bool was_given_today = false;
    bool is_companion = false;
    bool is_lover = false;
    std::string rank; ///< What they believe the player to be, if that carries weight.
    Tick next_remark = 0;
    std::uint32_t remarked_before = 0; ///< What they learned before this second is not brought up.
};

/// By a player, to a person.
struct Promise : Parties {
    std::uint32_t number = 0;
    std::string words;
    GoodId good;
    Amount amount = 0; ///< Still owed.
    bool is_to_return = false;
    Minute due = 0;
    std::string quest;
};

enum class Stage : std::uint8_t { open, taken, done };

constexpr std::array<std::string_view, 3> choices_of(Stage) {
    return {"open", "taken", "done"};
}

struct Quest {
    std::string name;
    Handle giver = no_handle;
    std::string task;
    GoodId good;
    Amount amount = 0;
    Amount reward = 0;
    float hours = 0;
    Stage stage = Stage::open;
};

struct Dealings {
    std::vector<Talk> talks;
    std::vector<Tie> ties;
    std::vector<Promise> promises;
    std::vector<Quest> quests;
    std::uint32_t promised = 0;
};

/// It is in whatever language was spoken, so it is saved but not hashed.
struct Spoken : Parties {
    Tick tick = 0;
    bool is_players = false;
    std::string text;
};

void describe(Fields<Spoken>& fields);
void describe(Fields<Dealings>& fields);

} // namespace kith::language
