#include "world/life/situation.hpp"

#include <algorithm>

namespace kith {

namespace {

/// True if the appointment is due.
bool make_room(ScheduleBlock& block, const Engagement* next, Minute minute) {
    if (next == nullptr || next->leaves >= block.ends)
        return false;
    const bool is_due = minute >= next->leaves;
    const ActivityId activity = next->activity ? next->activity : free_time;
    block =
        is_due ? ScheduleBlock{activity, next->to} : ScheduleBlock{block.activity, next->leaves, activity};
    return is_due;
}

} // namespace

ScheduleBlock scheduled_for(const Person& person, Minute minute, const Rulebook& rules) {
    const ActivityId duty = person.job ? rules.jobs[person.job.index].activity : ActivityId();
    ScheduleBlock block = rules.schedules[person.schedule.index].at(
        minute + person.shift_minutes, rules.clock, duty, person.commute_minutes);
    block.ends -= person.shift_minutes;
    return block;
}

Situation::Situation(const World& of_world, PersonId person_id, Outbox& to_outbox)
    : world(of_world), person(world.people.persons[person_id.index]), who(person_id),
      life(world.people.lives[who.index]), outbox(&to_outbox),
      owned(world.direction.ownership_of(who).properties) {
    const Rulebook& rules = world.rules;
    const std::size_t gauges = rules.gauges.size();
    const float* row = world.people.gauges.data() + who.index * 2 * gauges;
    std::fill_n(slots.begin(), slot::first_gauge, 0.0F);
    std::copy_n(row, gauges, slots.begin() + slot::first_gauge);
    std::copy_n(row + gauges, gauges, urgent_hours.begin());
    std::fill_n(applies.begin(), gauges, true);
    world.ledger.read_purse(who, std::span(slots).subspan(rules.first_good));
    std::copy(rules.constants.begin(), rules.constants.end(), slots.begin() + rules.first_variable);
    std::copy(world.common.begin(), world.common.end(), slots.begin() + rules.first_common);
    std::ranges::copy(world.locality.values_at(world.places[person.home].venue, rules.local_count),
                      slots.begin() + rules.first_local);

    slots[slot::age] = person.age;
    slots[slot::household] = person.household;
    slots[slot::has_partner] = static_cast<bool>(person.partner);
    slots[slot::has_job] = static_cast<bool>(person.job);
    slots[slot::job] = static_cast<float>(person.job ? person.job.index : rules.jobs.size());
    slots[slot::wage] = person.job ? rules.jobs[person.job.index].wage_per_hour : 0;
    sense_direction();
    sense_task();
    sense_time();
}

void Situation::sense_direction() {
    slots[slot::importance] = person.importance;
    slots[slot::is_player] = life.control == Control::player;
    for (std::size_t fate = 0; person.protections != 0 && fate < choices_of(Fate()).size(); ++fate)
        slots[slot::first_protection + fate] = person.is_protected_from(static_cast<Fate>(fate));
    slots[slot::player_distance] = world.pack.sight.reach_m;
    if (const BodyId seen = life.sees && life.body ? world.people.lives[life.sees.index].body : BodyId()) {
        slots[slot::player_in_sight] = 1;
        slots[slot::player_distance] = static_cast<float>(
            glm::distance(world.crowd->location(life.body).position, world.crowd->location(seen).position));
    }
}

void Situation::set_gauge(std::size_t index, float value) {
    const GaugeRule& rule = world.rules.gauges[index];
    if (!is_owned(index))
        gauge(index) = std::clamp(value, rule.low, rule.high);
}

float Situation::speed_m_s() const {
    constexpr float slowest = 0.05F;
    constexpr float fastest = 12;
    float speed = person.speed_m_s * (life.task.action ? world.rules[life.task.action].spec->pace : 1);
    if (const Part* part = life.control != Control::own_mind ? world.direction.find(who) : nullptr)
        speed *= part->pace;
    for (const Expression& factor : world.rules.speed_factors)
        speed = std::min(speed * std::max(evaluate(factor), 0.0F), fastest);
    return std::clamp(speed, slowest, fastest);
}

float Situation::set_out() {
    const float speed = speed_m_s();
    life.top_speed_m_s = std::max(life.top_speed_m_s, speed);
    return speed;
}

void Situation::sense_time() {
    const Rulebook& rules = world.rules;
    if (const Minute current = rules.clock.minute_at(now()); current != minute || now() >= block_ends) {
        if (world.inner != nullptr)
            world.inner->sense(who, now(), life.sees, minute < 0, slots);
        minute = current;
        const Weather weather = rules.climate.at(minute, rules.clock, world.seed);
        ScheduleBlock block = scheduled_for(person, minute, rules);
        slots[slot::appointment_due] = make_room(block, world.agenda.next(who, minute), minute);
        const Minute ends = rules.clock.is_held_at(now()) ? minute + minutes_per_day : block.ends;
        // Each at their own moment within the minute, or thousands would wake on its first tick.
        block_ends = rules.clock.tick_at(ends, now()) +
                     Random(world.seed, who.index, "punctuality").below(rules.clock.ticks_in(1));
        slots[slot::scheduled] = block.activity.index;
        slots[slot::minutes_left] = static_cast<float>(block.ends - minute);
        slots[slot::scheduled_next] = block.next.index;
        slots[slot::on_duty] = person.job && rules.jobs[person.job.index].activity == block.activity;
        slots[slot::hour] = static_cast<float>(minute % minutes_per_day) / 60;
        slots[slot::day] = static_cast<float>(Clock::day_of(minute) + 1);
        slots[slot::weekday] = static_cast<float>(rules.clock.weekday_at(minute));
        slots[slot::season] = static_cast<float>(rules.clock.season_at(minute));
        slots[slot::weather] = static_cast<float>(weather.kind);
        slots[slot::temperature] = weather.temperature_c;
    }
    for (const Variable& variable : world.direction.variables)
        slots[rules.first_variable + variable.id.index] = variable.at(now());
    sense_conditions();
}

void Situation::sense_task() {
    const Task& task = life.task;
    const Places& places = world.places;
    const Object& object = places[task.object];
    const bool is_there = !task.is_travelling || places[task.from].venue == object.venue;
    const ActionRule* action = task.action && !task.is_travelling ? &world.rules[task.action] : nullptr;
    const PlaceKindId kind = is_there ? places[object.venue].kind : PlaceKindId();

    slots[slot::activity] = (life.role && action == nullptr ? world.rules[life.role].activity
                             : task.is_travelling           ? travelling
                             : action != nullptr            ? action->activity
                                                            : idling)
                                .index;
    slots[slot::asleep] = action != nullptr && action->spec->is_asleep;
    slots[slot::walking] = task.is_travelling;
    slots[slot::outdoors] = !is_there || object.is_outdoors;
    slots[slot::at_home] = is_there && object.venue == places[person.home].venue;
    slots[slot::at_work] = is_there && person.post && object.venue == places[person.post].venue;
    slots[slot::last_trip] = static_cast<float>(life.setback.result);
    slots[slot::place_kind] = static_cast<float>(kind ? kind.index : world.pack.places.size());
    const Rulebook& rules = world.rules;
    std::ranges::copy(
        world.locality.values_at(is_there ? object.venue : places[task.from].venue, rules.local_count),
        slots.begin() + rules.first_local + rules.local_count);
    if (minute >= 0)
        sense_conditions();
}

void Situation::sense_conditions() {
    for (const Effect& condition : world.rules.gauge_conditions)
        applies[condition.gauge] = evaluate(condition.value) != 0;
    // Someone who has a class for good has no mind to see to their needs.
    if (life.control == Control::behaviour && !life.role)
        for (std::size_t i = 0; i < world.rules.gauges.size(); ++i)
            applies[i] = applies[i] && !world.rules.gauge_specs[i].urgent;
}

void Situation::store_gauges(People& people) const {
    const std::size_t gauges = world.rules.gauges.size();
    float* row = people.gauges.data() + who.index * 2 * gauges;
    std::copy_n(slots.begin() + slot::first_gauge, gauges, row);
    std::copy_n(urgent_hours.begin(), gauges, row + gauges);
    people.lives[who.index].settled = life.settled;
}

} // namespace kith
