/// One person over time: their needs, their decisions, and what their schedule calls for.
#include "content/bind.hpp"
#include "world/life/itinerary.hpp"
#include "world/person_reports.hpp"
#include "world/watching/reading.hpp"
#include "world/watching/watching.hpp"

#include <fmt/core.h>

namespace kith {
namespace {

struct ReadingLine {
    Tick tick = 0;
    Minute minute = 0;
    std::vector<float> values;
};

void describe(Fields<ReadingLine>& fields) {
    fields.add("tick", &ReadingLine::tick, "When.");
    fields.add("minute", &ReadingLine::minute, "The same, from the midnight before day 1.");
    fields.add("values", &ReadingLine::values, "In the order of the query `pack`.");
}

struct DecisionLine {
    Tick tick = 0;
    std::string time;
    std::string action;
    std::string cut_short;
    bool resumes = false;
    bool is_advised = false;
    Choice options;
};

void describe(Fields<DecisionLine>& fields) {
    fields.add("tick", &DecisionLine::tick, "When it was made.");
    fields.add("time", &DecisionLine::time, "Of day.");
    fields.add("action", &DecisionLine::action, "What won.");
    fields.add("cut_short", &DecisionLine::cut_short, "The action that it interrupted, if any.");
    fields.add("resumes", &DecisionLine::resumes,
               "Whether they went back to something that was interrupted.");
    fields.add("advised", &DecisionLine::is_advised, "Whether an adviser picked it among the best.");
    fields.add("options", &DecisionLine::options, "Every action as it scored then, best first.");
}

DecisionLine line_of(const Decision& decision, const Clock& clock) {
    return {decision.tick,    Clock::time_of_day(clock.minute_at(decision.tick)),
            decision.action,  decision.cut_short,
            decision.resumes, decision.is_advised};
}

struct History {
    std::vector<ReadingLine> readings;
    std::vector<DecisionLine> decisions;
};

void describe(Fields<History>& fields) {
    fields.add("readings", &History::readings, "Of needs and properties. The last is of now.");
    fields.add("decisions", &History::decisions, "All that are kept, without their options.");
}

History history_of(const World& world, PersonId who, Tick since) {
    const Clock& clock = world.rules.clock;
    History history;
    if (const Watch::Record* kept = world.watch.find(world.people, who)) {
        for (const Reading& reading : kept->readings)
            if (reading.tick >= since)
                history.readings.push_back({reading.tick, clock.minute_at(reading.tick), reading.gauges});
        for (const Decision& decision : kept->decisions)
            history.decisions.push_back(line_of(decision, clock));
    }
    // What a distant person has yet to be settled for is lived through here, a quarter of an hour at a time.
    constexpr Tick most_steps = 96;
    Outbox unsent;
    Situation self(world, who, unsent);
    Tick tick = std::min(std::max(self.now(), since), world.now);
    const Tick stride = std::max(clock.ticks_in(15), (world.now - tick) / most_steps);
    for (;; tick = std::min(tick + stride, world.now)) {
        if (self.life.is_present())
            catch_up(self, tick);
        const auto gauges = std::span(self.slots).subspan(slot::first_gauge, world.rules.gauges.size());
        history.readings.push_back({tick, clock.minute_at(tick), {gauges.begin(), gauges.end()}});
        if (tick == world.now)
            return history;
    }
}

Reply decision_at(const World& world, PersonId who, Tick tick) {
    if (const Watch::Record* kept = world.watch.find(world.people, who))
        for (const Decision& decision : kept->decisions)
            if (decision.tick == tick) {
                DecisionLine line = line_of(decision, world.rules.clock);
                line.options = decision.options;
                return {Outcome::done, to_json(line)};
            }
    return {
        Outcome::not_found,
        fmt::format(
            "no decision of '{}' at tick {} is kept; 'watch' them, and their history lists those that are",
            world.people.names[who.index], tick)};
}

struct BlockLine {
    Minute from = 0;
    Minute to = 0;
    std::string activity;
};

void describe(Fields<BlockLine>& fields) {
    fields.add("from", &BlockLine::from, "From midnight.").unit("minutes");
    fields.add("to", &BlockLine::to, "From midnight.").unit("minutes");
    fields.add("activity", &BlockLine::activity, "What the schedule calls for.");
}

Reply todays_schedule(const World& world, const Person& person) {
    const Minute midnight = Minute{Clock::day_of(world.rules.clock.minute_at(world.now))} * minutes_per_day;
    // Someone who lives behind their schedule would be asked about the minutes before the world began.
    const Minute earliest = std::max<Minute>(midnight, -person.shift_minutes);
    std::vector<BlockLine> blocks;
    for (Minute from = 0; from < minutes_per_day; from = blocks.back().to) {
        const ScheduleBlock block = scheduled_for(person, std::max(midnight + from, earliest), world.rules);
        blocks.push_back({from, std::clamp<Minute>(block.ends - midnight, from + 1, minutes_per_day),
                          std::string(world.rules.activities[block.activity.index])});
    }
    return {Outcome::done, R"({"blocks":)" + to_json(blocks) + '}'};
}

} // namespace

void add_history_queries(std::vector<QueryPath>& queries, const World& world) {
    const auto at_tick = [](Reply (*answer)(const World&, PersonId, Tick)) {
        return [answer](Situation& self, std::span<const std::string> rest) {
            return read_path(rest, [&](PathReader& path) {
                return answer(self.world, self.who, static_cast<Tick>(path.number("tick", 0, last_tick)));
            });
        };
    };
    queries.insert(
        queries.end(),
        {
            about_one("people/{person}/schedule", "What their schedule calls for today.", world,
                      [](Situation& self, auto) { return todays_schedule(self.world, self.person); }),
            about_one("people/{person}/history/{since}",
                      "Their needs from a tick onwards, and the decisions that `watch` has kept.", world,
                      at_tick([](const World& own, PersonId who, Tick since) {
                          return Reply{Outcome::done, to_json(history_of(own, who, since))};
                      })),
            about_one("people/{person}/why/{tick}",
                      "One of those decisions, with every option as it scored then.", world,
                      at_tick(decision_at)),
        });
}

} // namespace kith
