/// The teller's side of a talk: what they bring up, and how true it is.
#pragma once

#include "mind/psyche/inside.hpp"

namespace kith::psyche {

/// Of confidence: what is believed less is not passed on.
constexpr int repeated_from = 30;

struct Utterance {
    LoreId lore; ///< Held, for the caller to release. None if they say nothing of note.
    std::uint8_t confidence = 0;
};

/// When a talk is, which for distant people is a little while ago.
struct Occasion {
    PersonId hearer;
    PlaceId place;
    Tick tick = 0;
    std::int64_t minute = 0;
    float talks = 1; ///< That it stands for.
};

bool has_news(const Inside& self, std::int64_t minute);
bool is_secret(const Inside& self, LoreId lore);

/// `has_heard` is the hearer's answer to "have you heard?".
Utterance bring_up(const Inside& self, const Occasion& occasion,
                   const std::function<bool(LoreId)>& has_heard);

/// Something untrue that they believe of the hearer, and would put to them; or none.
LoreId accusation_against(const Inside& self, PersonId hearer);

} // namespace kith::psyche
