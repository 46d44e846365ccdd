/// The rows of people.csv, with their names looked up.
#pragma once

#include "world/founding/survey.hpp"

namespace kith {

/// What a row leaves out is none here.
struct Named {
    const PersonRow* row = nullptr;
    PlaceId home;
    PlaceId workplace;
    JobId job;
    bool wants_work = true;
    ScheduleId schedule;
    PersonId partner;
    std::vector<std::pair<std::size_t, float>> gauges;
    std::vector<std::pair<GoodId, Amount>> goods;
};

using Roster = std::vector<Named>; ///< Row n is person n.

/// Without a survey, as when the level is at fault, names of places go unchecked.
Roster read_roster(const World& world, const Survey* survey, const Vocabulary& vocabulary);

} // namespace kith
