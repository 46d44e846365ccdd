/// What the story decrees: who matters, who is safe, who works where, what is so and what never happened.
#include "world/directing/directing.hpp"
#include "world/directing/population.hpp"
#include "world/life/acting.hpp"
#include "world/life/tiering.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

struct SetImportance {
    std::string person;
    float importance = 0;
};

void describe(Fields<SetImportance>& fields) {
    fields.add("person", &SetImportance::person, "A name or an id.").required();
    fields.add("importance", &SetImportance::importance, "They count as nearer, by `tiers.importance`.")
        .range(0, 1)
        .required();
}

Reply apply(const SetImportance& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const PersonId who = find.person(command.person);
    if (find.failure())
        return *find.failure();
    rouse(world, who, outbox);
    world.people.persons[who.index].importance = command.importance;
    review_tier(world, who, outbox);
    return {};
}

struct Protect {
    std::string person;
    std::vector<Fate> from;
};

void describe(Fields<Protect>& fields) {
    fields.add("person", &Protect::person, "A name or an id.").required();
    fields
        .add("from", &Protect::from, "All that they are now safe from. An empty list lifts every protection.")
        .required();
}

Reply apply(const Protect& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const PersonId who = find.anyone(command.person);
    if (find.failure())
        return *find.failure();
    if (world.people.lives[who.index].is_present())
        rouse(world, who, outbox);
    std::uint8_t& protections = world.people.persons[who.index].protections = 0;
    for (const Fate fate : command.from)
        protections |= 1U << static_cast<unsigned>(fate);
    return {};
}

struct SetJob {
    std::string person;
    std::optional<std::string> job;
    std::optional<std::string> workplace;
};

void describe(Fields<SetJob>& fields) {
    fields.add("person", &SetJob::person, "A name or an id.").required();
    fields.add("job", &SetJob::job, "One of the pack's jobs. Leave it out for none.");
    fields.add("workplace", &SetJob::workplace, "By default, the nearest with a free post.");
}

Reply apply(const SetJob& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const PersonId who = find.person(command.person);
    const JobId job = command.job ? find.entry<JobId>(*command.job, world.pack.jobs, "job") : JobId();
    const PlaceId workplace = command.workplace ? find.place(*command.workplace) : PlaceId();
    if (find.failure())
        return *find.failure();
    const std::optional<Appointment> appointment =
        job ? find_post(world, who, job, workplace) : Appointment();
    if (!appointment)
        return {Outcome::refused,
                fmt::format("no post as '{}' is free{}; free one, or add a '{}' with 'spawn_object'",
                            *command.job, workplace ? " there" : "",
                            world.pack.jobs[job.index].value.uses.text)};
    if (!change_job(world, who, *appointment, outbox))
        return {Outcome::refused,
                fmt::format("'{}' is protected from job_change; lift that with 'protect' first",
                            world.people.names[who.index])};
    return {};
}

struct SetVariable {
    std::string variable;
    float value = 0;
    bool interrupts = true;
};

void describe(Fields<SetVariable>& fields) {
    fields.add("variable", &SetVariable::variable, "One of the pack's `variables`.").required();
    fields.add("value", &SetVariable::value, "What expressions now read as `story.NAME`.")
        .range(-1e9, 1e9)
        .required();
    fields.add("interrupt", &SetVariable::interrupts,
               "Whether distant people think again soon, rather than when they next would.");
}

Reply apply(const SetVariable& command, World& world, Outbox&) {
    Lookup find(world);
    const auto id = find.entry<VariableId>(command.variable, world.pack.variables, "variable");
    if (find.failure())
        return *find.failure();
    if (set_variable(world, id, command.value) && command.interrupts)
        reconsider_plans(world);
    return {};
}

struct EraseFact {
    std::uint64_t number = 0;
};

void describe(Fields<EraseFact>& fields) {
    fields.add("number", &EraseFact::number, "As `emit`, an event or the query `facts` gave it.").required();
}

Reply apply(const EraseFact& command, World& world, Outbox&) {
    if (!world.facts.erase(command.number))
        return {
            Outcome::not_found,
            fmt::format("there is no fact {}; the query 'facts' lists those that are kept", command.number)};
    return {};
}

} // namespace

bool set_variable(World& world, VariableId id, float value) {
    std::vector<Variable>& variables = world.direction.variables;
    auto variable = std::find_if(variables.begin(), variables.end(),
                                 [&](const Variable& other) { return other.id == id; });
    if (variable == variables.end())
        variable = variables.insert(variable, {id, {{0, world.pack.variables[id.index].value.start}}});
    if (variable->at(world.now) == value)
        return false;
    add_to_history(variable->changes, {world.now, value});
    return true;
}

void add_story_commands(Door& door) {
    door.add<SetImportance>("set_importance", "Says how much someone matters to the story.");
    door.add<Protect>("protect", "Says what cannot befall someone, through any system or command.");
    door.add<SetJob>("set_job", "Gives someone a job, or takes theirs away.");
    door.add<SetVariable>("set_variable", "Sets a number that expressions read.");
    door.add<EraseFact>("erase_fact", "Strikes a fact from the record. What it caused stays.");
}

} // namespace kith
