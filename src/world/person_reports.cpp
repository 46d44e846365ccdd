#include "world/person_reports.hpp"

#include "content/bind.hpp"
#include "world/life/itinerary.hpp"
#include "world/life/orders.hpp"
#include "world/life/senses.hpp"
#include "world/life/tickets.hpp"
#include "world/life/whereabouts.hpp"
#include "world/lookup.hpp"
#include "world/state/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

using Name = std::optional<std::string>;

Name action_name(const World& world, ActionId action) {
    return action ? Name(world.pack.actions[action.index].name.text) : std::nullopt;
}

std::string_view activity_of(const World& world, ActionId action) {
    return world.rules.activities[(action ? world.rules[action].activity : idling).index];
}

std::string venue_name(const World& world, ObjectId object) {
    return world.places[world.places[object].venue].name;
}

struct Sighting {
    Handle id = no_handle;
    std::string name;
    Tier tier = 0;
    Point position{};
    std::string activity;
};

template <class Report>
void describe_sighting(Fields<Report>& fields) {
    fields.add("id", &Sighting::id, "What commands and the typed arrays know them by.");
    fields.add("name", &Sighting::name, "Their name.");
    fields.add("tier", &Sighting::tier, "From 0 to 4.");
    fields.add("position", &Sighting::position, "In a sealed place it is the door.").unit("m");
    fields.add("activity", &Sighting::activity, "That of the action, or `travel` or `idle`.");
}

void describe(Fields<Sighting>& fields) {
    describe_sighting(fields);
}

Sighting sighting_of(const World& world, PersonId who) {
    const Presence presence = presence_of(world, who);
    return {world.people.handle_of(who), world.people.names[who.index], world.people.lives[who.index].tier,
            world.people.lives[who.index].body ? rough_position_of(world, who, presence)
                                               : location_of(world, who, presence).position,
            std::string(presence.is_travelling && !world.people.lives[who.index].role
                            ? world.rules.activities[travelling.index]
                            : activity_of(world, presence.action))};
}

struct Everyone {
    std::vector<Sighting> people;
};

void describe(Fields<Everyone>& fields) {
    fields.add("people", &Everyone::people, "Those who are present.");
}

struct PersonReport : Sighting {
    std::string status;
    Name action;
    std::string place;
    Point destination{};
    Name object;
    Name companion;
    WalkResult last_trip = WalkResult::arrived;
    std::string scheduled;
    float speed_m_s = 0;
    int age = 0;
    Name home;
    Name job;
    Name workplace;
    Name partner;
    std::vector<std::string> household;
    bool is_stuck = false;
    Control control = Control::own_mind;
    bool is_moved_by_game = false;
    float importance = 0;
    std::vector<Fate> protections;
    std::optional<std::uint64_t> ticket;
    Name sees;
    Table<float> properties;
    Table<Amount> goods;
};

void describe(Fields<PersonReport>& fields) {
    describe_sighting(fields);
    fields.add("status", &PersonReport::status, "What they are doing, in words.");
    fields.add("action", &PersonReport::action, "What they are doing, or going to do.");
    fields.add("place", &PersonReport::place, "Where that is done.");
    fields.add("destination", &PersonReport::destination, "The same as a point.").unit("m");
    fields.add("object", &PersonReport::object, "The kind of object whose slot they hold.");
    fields.add("companion", &PersonReport::companion, "With whom.");
    fields.add("last_trip", &PersonReport::last_trip, "How their last trip ended.");
    fields.add("scheduled", &PersonReport::scheduled, "The activity that their schedule calls for.");
    fields.add("speed", &PersonReport::speed_m_s, "How fast they would walk now.").unit("m/s");
    fields.add("age", &PersonReport::age, "Their age.").unit("years");
    fields.add("home", &PersonReport::home, "Where they live; null for a player.");
    fields.add("job", &PersonReport::job, "Their trade.");
    fields.add("workplace", &PersonReport::workplace, "Where they ply it.");
    fields.add("partner", &PersonReport::partner, "Their partner.");
    fields.add("household", &PersonReport::household, "Those whom they live with.");
    fields.add("stuck", &PersonReport::is_stuck, "Whether they have ever counted as stuck.");
    fields.add("control", &PersonReport::control, "Who says what they do.");
    fields.add("moved_by_game", &PersonReport::is_moved_by_game, "Whether the game owns their body.");
    fields.add("importance", &PersonReport::importance, "To the story.");
    fields.add("protected_from", &PersonReport::protections, "What cannot befall them.");
    fields.add("ticket", &PersonReport::ticket, "The one that the game has yet to answer.");
    fields.add("sees", &PersonReport::sees, "The player whom they have in sight.");
    fields.add("properties", &PersonReport::properties, "Needs and properties, as expressions spell them.");
    fields.add("goods", &PersonReport::goods, "What they own.");
}

std::string status_of(const Situation& self) {
    const World& world = self.world;
    const Life& life = self.life;
    const Task& task = life.task;
    const auto line = [&](const char* key, std::string place) {
        return say(world, key,
                   {blank_for(world, "person", self.who),
                    blank_for(world, "companion", task.companion),
                    {"action", label_of(world, life.action())},
                    {"place", std::move(place)}});
    };
    const std::string room = world.places.name_of(world.places[task.object].place);
    const std::string venue = venue_name(world, task.object);
    if (life.control == Control::away)
        return line("status.away", {});
    if (life.role && !task.action)
        return line("status.in_role", venue_name(world, object_near(world, self.who)));
    if (!task.action && task.is_travelling)
        return line("status.walking", room);
    if (!task.action && life.control != Control::own_mind)
        return line(life.control == Control::player      ? "status.played"
                    : life.control == Control::behaviour ? "status.standing"
                                                         : "status.taken",
                    venue);
    if (const WalkResult trip = life.setback.result; !task.action && trip != WalkResult::arrived)
        return line(trip == WalkResult::partial || trip == WalkResult::unreachable ? "status.no_way"
                                                                                   : "status.gave_up",
                    world.places.name_of(life.setback.place));
    if (task.is_travelling)
        return line(task.companion ? "status.going_with" : "status.going", room);
    return line(task.companion ? "status.doing_with" : "status.doing", venue);
}

Reply person_reply(Situation& self) {
    const World& world = self.world;
    const Person& person = self.person;
    const Task& task = self.life.task;
    const auto name = [&](PersonId id) { return id ? Name(world.people.names[id.index]) : std::nullopt; };
    const ObjectKindId object =
        task.slot || self.life.tier == itinerary_tier ? world.places[task.object].kind : ObjectKindId();

    PersonReport report{
        sighting_of(world, self.who),
        status_of(self),
        action_name(world, self.life.action()),
        world.places.name_of(world.places[task.object].place),
        world.places.site_of(task.object).position,
        object ? Name(world.pack.objects[object.index].name.text) : std::nullopt,
        name(task.companion),
        self.life.setback.result,
        std::string(world.rules.activities[static_cast<std::size_t>(self.slots[slot::scheduled])]),
        self.speed_m_s(),
        person.age,
        self.life.control <= Control::director ? Name(world.places.name_of(person.home)) : std::nullopt,
        person.job ? Name(world.pack.jobs[person.job.index].name.text) : std::nullopt,
        person.post ? Name(venue_name(world, person.post)) : std::nullopt,
        name(person.partner)};
    for (PersonId kin = person.next_kin; kin != self.who; kin = world.people.persons[kin.index].next_kin)
        report.household.push_back(world.people.names[kin.index]);
    report.is_stuck = self.life.is_stuck || !self.outbox->stuck.empty();
    report.control = self.life.control;
    report.is_moved_by_game = world.direction.ownership_of(self.who).body;
    report.importance = person.importance;
    for (std::size_t fate = 0; fate < choices_of(Fate()).size(); ++fate)
        if (person.is_protected_from(static_cast<Fate>(fate)))
            report.protections.push_back(static_cast<Fate>(fate));
    if (task.ticket != 0)
        report.ticket = ticket_id(self.who, task);
    report.sees = name(self.life.sees);
    for (std::size_t i = 0; i < world.rules.gauges.size(); ++i)
        report.properties.push_back({world.rules.gauge_specs[i].name, self.gauge(i)});
    for (GoodId good(0); good.index < world.pack.goods.size(); ++good.index)
        report.goods.push_back({world.pack.goods[good.index].name, purse_of(self, good)});
    return Reply::of(std::move(report));
}

struct DiaryEntry {
    Tick tick = 0;
    std::uint32_t day = 0;
    std::string time;
    Name arrives;
    Name action;
    std::string activity;
    std::string place;
    std::string doing;
};

void describe(Fields<DiaryEntry>& fields) {
    fields.add("tick", &DiaryEntry::tick, "When they set out, to the second.");
    fields.add("day", &DiaryEntry::day, "From 1.");
    fields.add("time", &DiaryEntry::time, "The time of day at which they set out.");
    fields.add("arrives", &DiaryEntry::arrives, "When they got there; null if they have not.");
    fields.add("action", &DiaryEntry::action, "Null for idling.");
    fields.add("activity", &DiaryEntry::activity, "What it counts as.");
    fields.add("place", &DiaryEntry::place, "The building or ground.");
    fields.add("doing", &DiaryEntry::doing, "It in words.");
}

struct Diary {
    std::string name;
    std::vector<DiaryEntry> done;
    std::vector<DiaryEntry> planned;
    std::string note;
};

void describe(Fields<Diary>& fields) {
    fields.add("name", &Diary::name, "Whose it is.");
    fields.add("done", &Diary::done, "Since midnight at least; the last is what they are doing.");
    fields.add("planned", &Diary::planned, "At tier 4, the rest of the itinerary.");
    fields.add("note", &Diary::note, "Says so if it has been cut short.");
}

Diary diary_of(const Situation& self) {
    const World& world = self.world;
    const Clock& clock = world.rules.clock;
    std::vector<Leg> legs = world.people.diaries[self.who.index];
    strike_out(legs, self.unpaid);
    Diary diary{world.people.names[self.who.index]};
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Leg& leg = legs[i];
        if (i > 0 && leg.action == legs[i - 1].action && leg.object == legs[i - 1].object &&
            leg.travel_s == 0)
            continue;
        const bool has_failed = leg.travel_s == Leg::no_way;
        const bool is_under_way =
            self.life.task.is_travelling && !self.life.role && i + 1 + self.life.legs_ahead == legs.size();
        const std::string place = venue_name(world, leg.object);
        const Minute minute = clock.minute_at(leg.begins());
        (leg.begins() <= world.now ? diary.done : diary.planned)
            .push_back({leg.begins(), Clock::day_of(minute) + 1, Clock::time_of_day(minute),
                        has_failed || is_under_way ? std::nullopt
                                                   : Name(Clock::time_of_day(clock.minute_at(
                                                         leg.begins() + leg.travel_s * ticks_per_second))),
                        action_name(world, leg.action), std::string(activity_of(world, leg.action)), place,
                        has_failed ? say(world, "status.failing") : label_of(world, leg.action)});
    }
    if (legs.size() >= world.pack.limits.diary &&
        Clock::day_of(clock.minute_at(legs[0].begins())) == Clock::day_of(self.minute) &&
        legs[0].begins() > 0)
        diary.note = "earlier entries are forgotten; raise 'limits.diary'";
    return diary;
}

std::string diaries_json(const World& world) {
    std::string json;
    for (PersonId who(0); who.index < world.people.size(); ++who.index) {
        if (!world.people.lives[who.index].is_present())
            continue;
        Outbox unsent;
        json += (json.empty() ? "" : ",") + to_json(diary_of(glimpse(world, who, unsent)));
    }
    return R"({"diaries":[)" + json + "]}";
}

struct Why {
    std::string status;
    Name action;
    std::optional<float> picked_at;
    Table<float> passed_over;
    Name interrupted;
    std::optional<Tick> decided_at;
    Choice options;
};

void describe(Fields<Why>& fields) {
    fields.add("status", &Why::status, "What they are doing, in words.");
    fields.add("action", &Why::action, "The running action.");
    fields.add("picked_at", &Why::picked_at,
               "Its score when it was picked; null if it is from an itinerary.");
    fields.add("passed_over", &Why::passed_over, "Actions that then scored more, and lost the draw.");
    fields.add("interrupted", &Why::interrupted, "An action that they mean to go back to.");
    fields.add("decided_at", &Why::decided_at, "The tick of the decision, if `watch` has kept it.");
    fields.add("options", &Why::options,
               "Every action as it scores now, best first; none while minds are off.");
}

/// A task may have come from an itinerary since, and be of the same action by chance.
bool is_from(const Decision& decision, const Task& task) {
    return decision.resumes ||
           std::any_of(decision.options.begin(), decision.options.end(), [&](const ScoredOption& option) {
               return option.option == decision.action && option.score == task.commitment.picked.score;
           });
}

Reply why_reply(Situation& self) {
    const World& world = self.world;
    const Life& life = self.life;
    const Task* role = role_of(world, self.who, life);
    const Task& task = role != nullptr ? *role : life.task;
    Why why{status_of(self), action_name(world, task.action)};
    if (task.action && !task.is_planned)
        why.picked_at = task.commitment.picked.score;
    for (const Option& passed : task.commitment.passed_over)
        if (passed.score > 0)
            why.passed_over.push_back({world.pack.actions[passed.key].name, passed.score});
    if (world.now < life.interrupted.lapses)
        why.interrupted = action_name(world, ActionId(life.interrupted.commitment.picked.key));
    if (const Watch::Record* kept = world.watch.find(world.people, self.who);
        kept != nullptr && !kept->decisions.empty() && why.picked_at &&
        why.action == kept->decisions.back().action && life.follows_own_mind() &&
        is_from(kept->decisions.back(), task))
        why.decided_at = kept->decisions.back().tick;
    Senses senses(self, Senses::Tense::present);
    if (world.decider != nullptr)
        why.options = world.decider->explain(senses);
    return Reply::of(std::move(why));
}

} // namespace

QueryPath about_one(std::string_view path, std::string_view doc, const World& world,
                    std::function<Reply(Situation&, std::span<const std::string>)> answer) {
    return {path, doc, [&world, answer = std::move(answer)](std::span<const std::string> arguments) {
                Lookup find(world);
                const PersonId who = find.anyone(arguments[0]);
                if (find.failure())
                    return *find.failure();
                Outbox unsent;
                Situation self = glimpse(world, who, unsent);
                return answer(self, arguments.subspan(1));
            }};
}

QueryPath query_of(const Aspect& aspect, const World& world) {
    return about_one(aspect.path, aspect.doc, world, [answer = aspect.answer](Situation& self, auto) {
        Senses senses(self, Senses::Tense::present);
        return Reply{Outcome::done, answer(senses)};
    });
}

std::vector<QueryPath> person_queries(const World& world) {
    const auto everyone = [&world](std::span<const std::string>) {
        Everyone report;
        report.people.reserve(world.people.size());
        for (PersonId who(0); who.index < world.people.size(); ++who.index)
            if (world.people.lives[who.index].is_present())
                report.people.push_back(sighting_of(world, who));
        return Reply::of(std::move(report));
    };
    return {
        {"people", "Everyone's name, tier, position and activity.", everyone},
        about_one("people/{person}", "Who someone is and what they are doing, by name or id.", world,
                  [](Situation& self, auto) { return person_reply(self); }),
        about_one("people/{person}/diary", "What they did today: their alibi.", world,
                  [](Situation& self, auto) { return Reply::of(diary_of(self)); }),
        plain_query("diaries", "Everyone's, at about 10 KB each.", [&world] { return diaries_json(world); }),
        about_one("people/{person}/why", "Why they do it: every option, its score and the reasons.", world,
                  [](Situation& self, auto) { return why_reply(self); }),
    };
}

} // namespace kith
