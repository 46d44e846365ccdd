#include "world/state/agenda.hpp"

#include <algorithm>

namespace kith {

std::span<const Engagement> Agenda::of(PersonId who) const {
    return {std::ranges::lower_bound(engagements, who, {}, &Engagement::who),
            std::ranges::upper_bound(engagements, who, {}, &Engagement::who)};
}

const Engagement* Agenda::next(PersonId who, Minute minute) const {
    for (const Engagement& engagement : of(who))
        if (engagement.to > minute)
            return &engagement;
    return nullptr;
}

void Agenda::add(const Engagement& engagement) {
    const auto order = [](const Engagement& one) { return std::pair(one.who, one.from); };
    engagements.insert(std::ranges::upper_bound(engagements, order(engagement), {}, order), engagement);
}

void Agenda::drop(PersonId who, Minute ended_by) {
    const auto first = std::ranges::lower_bound(engagements, who, {}, &Engagement::who);
    const auto end = std::ranges::upper_bound(engagements, who, {}, &Engagement::who);
    engagements.erase(std::remove_if(first, end, [&](const Engagement& one) { return one.to <= ended_by; }),
                      end);
}

void describe(Fields<Engagement>& fields) {
    constexpr double last_minute = 1e12;
    fields.add("who", &Engagement::who, "Whose it is.").required();
    fields.add("host", &Engagement::host, "With whom.");
    fields.add("place", &Engagement::place, "Where.").required();
    fields.add("activity", &Engagement::activity, "What their schedule calls for meanwhile.");
    fields.add("action", &Engagement::action, "The only one that it is for.");
    fields.add("leaves", &Engagement::leaves, "When they set out.")
        .unit("minutes")
        .range(-last_minute, last_minute);
    fields.add("from", &Engagement::from, "When it begins.").unit("minutes").range(-last_minute, last_minute);
    fields.add("to", &Engagement::to, "When it ends.").unit("minutes").range(-last_minute, last_minute);
}

void describe(Fields<Agenda>& fields) {
    fields.add("engagements", &Agenda::engagements, "By person, and then by time.");
}

} // namespace kith
