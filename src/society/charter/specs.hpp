/// A society, as a pack writes it.
#pragma once

#include "core/fields.hpp"

namespace kith::society {

/// Whom a goal, a group or a happening is about.
enum class About : std::uint8_t {
    nobody,
    partner,
    family,
    acquaintance,
    neighbour,
    townsperson,
    rival,
    doer,
    foe,
    ruler
};

constexpr std::array<std::string_view, 10> choices_of(About) {
    return {"nobody",      "partner", "family", "acquaintance", "neighbour",
            "townsperson", "rival",   "doer",   "foe",          "ruler"};
}

/// What sets something off in someone.
struct PromptSpec {
    Text per_year;
    std::vector<Text> remembers;
    std::uint32_t within_days = 28;
    About about = About::nobody;
    Text when;
    std::uint32_t rest_days = 0;
};

struct PaymentSpec {
    Text good;
    Text amount;
    Text from;
    Text to;
    std::vector<Text> at;
};

struct DueSpec : PaymentSpec {
    Text when;
};

enum class Verb : std::uint8_t {
    nothing,
    die,
    leave,
    marry,
    part,
    bear_child,
    move_out,
    buy_home,
    open_business,
    change_career,
    lose_job,
    resign,
    confine,
    accuse,
    feud,
    end_feud,
    disband,
};

constexpr std::array<std::string_view, 17> choices_of(Verb) {
    return {"nothing",  "die",      "leave",         "marry",         "part",     "bear_child",
            "move_out", "buy_home", "open_business", "change_career", "lose_job", "resign",
            "confine",  "accuse",   "feud",          "end_feud",      "disband"};
}

enum class Whom : std::uint8_t { me, other, members };

constexpr std::array<std::string_view, 3> choices_of(Whom) {
    return {"me", "other", "members"};
}

enum class Audience : std::uint8_t { family, friends, members, town };

constexpr std::array<std::string_view, 4> choices_of(Audience) {
    return {"family", "friends", "members", "town"};
}

struct DeedSpec {
    Whom who = Whom::me;
    Text when;
    Text chance;
    Verb verb = Verb::nothing;
    Text amount;
    Text action;
    std::vector<Text> at;
    Text of;
    std::optional<PaymentSpec> pay;
    Table<Text> set;
    Table<Text> add;
    Table<Text> regard;
    Text fact;
    bool is_alone = false;
    Text seen;
    Text traces;
    std::vector<Audience> tells;
};

using DeedSpecs = Table<DeedSpec>;

enum class Venue : std::uint8_t { home, their_home, remembered, among };

constexpr std::array<std::string_view, 4> choices_of(Venue) {
    return {"home", "their_home", "remembered", "among"};
}

struct StepSpec {
    Text text;
    Text when;
    Text action;
    Venue venue = Venue::among;
    std::vector<Text> at;
    float hour = 19.5F;
    float hours = 1;
    std::uint32_t times = 1;
    std::uint32_t every_days = 2;
    bool is_together = false;
    bool finds_them = false;
    DeedSpecs does;
};

struct GoalSpec : PromptSpec {
    Text text;
    Text fact;
    Text group;
    int priority = 1;
    std::uint32_t patience_days = 42;
    Text gives_up;
    Table<StepSpec> steps;
    Text succeeds;
    Text consents;
    DeedSpecs success;
    DeedSpecs failure;
    DeedSpecs given_up;
};

struct HappeningSpec : PromptSpec {
    bool is_of_town = false;
    DeedSpecs does;
};

struct GroupSpec : PromptSpec {
    Text text;
    Text fact;
    std::array<std::uint32_t, 2> size{2, 5};
    bool asks_neighbours = false;
    std::vector<Text> skills;
    Text accepts;
    float wavers = 0;
    Text stays;
};

struct AccountsSpec {
    Text treasury;
    Text market;
    Text made;
    Text used;
    Text from_outside;
    Text to_outside;
};

struct WareSpec {
    Text price;
    Text opening;
    float cover_days = 10;
    float elasticity = 0.5F;
    float spoils = 0;
    Text imports;
    Text exports;
};

struct RecipeSpec {
    Text makes;
    Text per_hour;
    Table<float> from;
};

struct TradeSpec {
    bool is_public = false;
    std::vector<Text> recipes;
    Table<Text> sells;
};

struct FirmsSpec {
    Text opening;
    Text hires;
    Text fires;
    Text fails;
    Text draws;
    Text grant;
};

struct WorkSpec {
    Text looks;
    Text prefers;
    Text takes_on;
    float practice_hours = 5.5F;
};

struct EconomySpec {
    Text money;
    Text labour;
    AccountsSpec accounts;
    Text treasury;
    Text market;
    float margin = 0.03F;
    float price_days = 6;
    float stock_days = 2.5F;
    Table<WareSpec> wares;
    Table<RecipeSpec> recipes;
    Table<TradeSpec> trades;
    FirmsSpec firms;
    WorkSpec work;
    Table<DueSpec> dues;
};

struct LivesSpec {
    float owned_homes = 0.5F;
    int infancy_years = 5;
    Text infancy;
    std::vector<Text> heritable;
    float heredity = 0.8F;
    float reputation_days = 300;
    std::uint32_t feud_days = 500;
};

struct CrimeSpec {
    Text text;
    std::vector<Text> facts;
    std::uint32_t lapses_days = 28;
    DeedSpecs penalty;
};

struct LawSpec {
    Table<CrimeSpec> crimes;
    std::vector<Text> constables;
    std::vector<Text> gaol;
    Text held;
    Text reports;
    Text testimony;
    Text finds;
    float evidence = 1;
    Text arrests;
    std::uint32_t remand_days = 2;
    Text convicts;
};

struct PolicySpec {
    Text text;
    float start = 0;
    Text feels;
};

struct FactionSpec {
    Text text;
    Text appeal;
    Table<Text> policies;
};

enum class Filling : std::uint8_t { election, succession };

constexpr std::array<std::string_view, 2> choices_of(Filling) {
    return {"election", "succession"};
}

struct OfficeSpec {
    Text text;
    Filling by = Filling::election;
    float term_years = 0;
    bool rules = false;
    Text stands;
    Text votes;
};

struct PoliticsSpec {
    Table<PolicySpec> policies;
    Table<FactionSpec> factions;
    Table<OfficeSpec> offices;
    float opinion_days = 40;
    float loyalty = 8;
};

struct TimesSpec {
    Text text;
    Text when;
    Text until;
    Text fact;
    Text ends;
};

/// Whom an earlier event must have in common with a later one, to have led to it.
enum class Sharing : std::uint8_t { subject, both, nobody };

constexpr std::array<std::string_view, 3> choices_of(Sharing) {
    return {"subject", "both", "nobody"};
}

struct AnnalSpec {
    float weight = 1;
    std::vector<Text> follows;
    std::uint32_t within_days = 56;
    Sharing shared = Sharing::subject;
};

struct ChronicleSpec {
    Table<AnnalSpec> events;
    std::uint32_t most = 12000;
    std::uint32_t most_departed = 3000;
    std::uint32_t most_samples = 512;
    float half_life_years = 12;
};

struct SocietySpec {
    Where where;
    bool is_on = false;
    Table<Text> census;
    Table<Text> figures;
    Table<TimesSpec> times;
    EconomySpec economy;
    LivesSpec lives;
    Table<HappeningSpec> happenings;
    Table<GoalSpec> goals;
    Table<GroupSpec> groups;
    LawSpec law;
    PoliticsSpec politics;
    ChronicleSpec chronicle;
};

constexpr std::uint32_t largest_group = 32;

void describe(Fields<PaymentSpec>& fields);
void describe(Fields<DueSpec>& fields);
void describe(Fields<DeedSpec>& fields);
void describe(Fields<GoalSpec>& fields);
void describe(Fields<HappeningSpec>& fields);
void describe(Fields<GroupSpec>& fields);
void describe(Fields<EconomySpec>& fields);
void describe(Fields<SocietySpec>& fields);

} // namespace kith::society
