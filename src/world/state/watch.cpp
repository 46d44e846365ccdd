#include "world/state/watch.hpp"

#include <algorithm>
#include <cmath>

namespace kith {

bool Watch::is_chosen(const People& people, PersonId who) const {
    return std::any_of(chosen.begin(), chosen.end(), [&](Handle person) {
        return row_in(person) == who.index && person == people.handle_of(who);
    });
}

const Watch::Record* Watch::find(const People& people, PersonId who) const {
    const auto found = records.find(who.index);
    return found != records.end() && found->second.person == people.handle_of(who) ? &found->second : nullptr;
}

Watch::Record& Watch::record_of(const People& people, PersonId who) {
    Record& record = records[who.index];
    if (record.person != people.handle_of(who))
        record = {people.handle_of(who)};
    return record;
}

void Watch::choose(const People& people, PersonId who) {
    std::erase(chosen, people.handle_of(who));
    chosen.push_back(people.handle_of(who));
    if (chosen.size() <= most_chosen)
        return;
    const PersonId dropped(row_in(chosen.front()));
    chosen.erase(chosen.begin());
    if (!covers(people, dropped))
        records.erase(dropped.index);
}

void Watch::note_gauges(const People& people, PersonId who, Tick tick, std::span<const float> gauges,
                        Tick least_gap) {
    constexpr std::size_t most_readings = 256;
    constexpr float least_change = 0.03F;
    std::deque<Reading>& readings = record_of(people, who).readings;
    if (!readings.empty() && tick - readings.back().tick < least_gap &&
        std::ranges::equal(gauges, readings.back().gauges,
                           [&](float now, float then) { return std::abs(now - then) < least_change; }))
        return;
    readings.push_back({tick, {gauges.begin(), gauges.end()}});
    if (readings.size() > most_readings)
        readings.pop_front();
}

void Watch::note_decision(const People& people, PersonId who, Decision decision) {
    const std::size_t most = is_chosen(people, who) ? 16 : 3;
    std::deque<Decision>& decisions = record_of(people, who).decisions;
    decisions.push_back(std::move(decision));
    while (decisions.size() > most)
        decisions.pop_front();
}

} // namespace kith
