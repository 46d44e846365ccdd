/// The lines that a pack gives people to answer with.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

namespace kith::language {

inline constexpr auto line_keys = std::to_array<std::string_view>({
    // clang-format off
    "greet", "greet_stranger", "woken", "part", "thanked", "insulted", "snub", "deflect", "puzzled", "nod",
    "name", "age", "partner", "no_partner", "job", "no_job", "home", "doing", "feeling", "mood", "time",
    "unknown", "aside", "again", "no_news", "heard_from", "heard_from_you", "unsure", "in_confidence", "going",
    "stranger", "acquaintance", "kin", "opinion", "opinion_of_you", "last_seen", "lives_at", "not_seen", "here",
    "directions",
    "wares", "ware", "and", "no_wares", "not_for_sale", "too_many", "which_ware", "price", "bid", "counter",
    "final", "sold", "bought", "cannot_pay", "cannot_buy", "you_lack", "no_deal",
    "gift", "trifle", "how_much", "gives", "gives_some", "will_not_give",
    "agrees", "will_come", "will_not", "cannot", "too_busy", "will_think",
    "yields", "hands_over", "flees", "attacks", "defies",
    "believes", "knew", "doubts", "knows_better", "impressed", "contradicted",
    "promise_noted", "promise_reminder", "promise_kept", "still_owed", "too_many_promises",
    "quest", "quest_reward", "quest_taken", "quest_reminder", "quest_done", "quest_paid", "no_work",
    "joins", "will_not_join", "dismissed", "leaves", "reminisces", "complains",
    "courts", "spurns", "jilts",
    // clang-format on
});

/// One of those. Any other fails to compile.
struct LineKey {
    consteval LineKey(const char* key) : name(key) {
        if (std::ranges::find(line_keys, name) == line_keys.end())
            throw std::logic_error("there is no such line");
    }

    std::string_view name;
};

} // namespace kith::language
