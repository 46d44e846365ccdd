/// A speech act: what a line means, in terms that the simulation can weigh. It is the recorded input, so a
/// replay needs neither the line's language nor whatever understood it.
#pragma once

#include "world/state/ledger.hpp"

namespace kith::language {

enum class Act : std::uint8_t {
    remark,
    greet,
    part,
    thank,
    insult,
    flirt,
    agree,
    decline,
    ask,
    tell,
    claim,
    offer,
    request,
    threaten,
    promise,
};

constexpr std::array<std::string_view, 15> choices_of(Act) {
    return {"remark", "greet", "part",  "thank", "insult",  "flirt",    "agree",  "decline",
            "ask",    "tell",  "claim", "offer", "request", "threaten", "promise"};
}

/// What an act is about.
enum class Matter : std::uint8_t {
    anything,
    forbidden,
    // Of questions.
    unknown,
    self,
    name,
    partner,
    age,
    job,
    home,
    doing,
    feeling,
    time,
    news,
    person,
    opinion,
    whereabouts,
    wares,
    work,
    // Of offers.
    buying,
    selling,
    gift,
    // Of requests and promises.
    goods,
    coming,
    following,
    leaving,
    // Of claims.
    rank,
};

constexpr std::array<std::string_view, 26> choices_of(Matter) {
    return {"anything", "forbidden",   "unknown",   "self",    "name",   "partner", "age",
            "job",      "home",        "doing",     "feeling", "time",   "news",    "person",
            "opinion",  "whereabouts", "wares",     "work",    "buying", "selling", "gift",
            "goods",    "coming",      "following", "leaving", "rank"};
}

constexpr std::size_t longest_line = 500; ///< In bytes.
constexpr Amount most_spoken = 1'000'000'000;
constexpr float most_hours = 24 * 365;

struct Speech {
    std::optional<Act> act;
    Matter about = Matter::anything;
    std::optional<std::string> person;
    std::optional<std::string> other;
    std::optional<std::string> place;
    std::optional<std::string> fact;
    std::optional<std::string> action;
    std::optional<std::string> good;
    std::optional<Amount> amount;
    std::optional<Amount> price;
    std::optional<Amount> quoted;
    std::optional<float> hours;
    std::optional<std::uint32_t> memory;
    std::string detail;
    bool is_aside = false;
    bool is_tentative = false;
    bool has_reason = false;
    std::optional<bool> is_lie;
};

/// The command.
struct Say : Speech {
    std::string speaker;
    std::string hearer;
    std::string text;
    float appearance = 0.5F;
};

void describe(Fields<Speech>& fields);
void describe(Fields<Say>& fields);

} // namespace kith::language
