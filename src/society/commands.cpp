#include "society/commands.hpp"

#include "society/affairs/goals.hpp"
#include "society/affairs/groups.hpp"
#include "society/affairs/politics.hpp"
#include "society/affairs/prompts.hpp"
#include "world/lookup.hpp"

#include <fmt/core.h>

namespace kith::society {
namespace {

struct Cast {
    std::optional<std::string> person;
    std::optional<std::string> other;
};

/// Fails unless they are free to act, and the other is given when, and only when, it is about someone.
Scene cast_scene(const Realm& realm, const Cast& cast, const Prompt& prompt, Lookup& find) {
    Scene scene{cast.person ? find.person(*cast.person) : PersonId(),
                cast.other ? find.person(*cast.other) : PersonId()};
    if (scene.me && !realm.is_free_agent(scene.me))
        find.fail(Outcome::refused, fmt::format("'{}' does not follow their own mind; release them first",
                                                realm.world.people.names[scene.me.index]));
    if (cast.other.has_value() == (prompt.spec->about == About::nobody))
        find.fail(Outcome::malformed, cast.other ? "that is about nobody else; leave out 'other'"
                                                 : "that is about someone else; name them in 'other'");
    if (scene.other && scene.other == scene.me)
        find.fail(Outcome::malformed, "'person' and 'other' are the same; name someone else");
    if (!is_decent(realm, prompt, scene))
        find.fail(Outcome::refused, "that is only between adults");
    return scene;
}

struct AdoptGoal : Cast {
    std::optional<std::string> goal;
    std::optional<std::string> place;
    std::optional<std::string> job;
};

void describe(Fields<AdoptGoal>& fields) {
    fields.add("person", &Cast::person, "A name or an id.").required();
    fields.add("goal", &AdoptGoal::goal,
               "One of `society.goals`. With none, they give up the one that they have.");
    fields.add("other", &Cast::other, "Whom it is about.");
    fields.add("place", &AdoptGoal::place, "For its steps that are `where: remembered`.");
    fields.add("job", &AdoptGoal::job, "For `change_career`.");
}

Reply apply(const AdoptGoal& command, Realm& realm) {
    Lookup find(realm.world);
    const PersonId who = find.person(command.person.value_or(""));
    const GoalId id = command.goal ? find.entry<GoalId>(*command.goal, realm.spec.goals, "goal") : GoalId();
    if (find.failure())
        return *find.failure();
    if (!id) {
        give_up_goal(realm, who);
        return {};
    }
    const Goal& goal = realm.charter.goals[id.index];
    Scene scene = cast_scene(realm, command, goal.prompt, find);
    const PlaceId place = command.place ? find.place(*command.place) : PlaceId();
    scene.place = place ? realm.world.places[place].venue : place;
    scene.job = command.job ? find.entry<JobId>(*command.job, realm.world.pack.jobs, "job") : JobId();
    const Group* group = goal.group ? realm.group_numbered(realm.citizen(who).group) : nullptr;
    if (goal.group && (group == nullptr || group->kind != goal.group))
        find.fail(Outcome::refused,
                  fmt::format("that goal is for a group, and they are in no '{}'", goal.spec->group.text));
    if (find.failure())
        return *find.failure();
    scene.group = group != nullptr ? group->number : 0;
    adopt_goal(realm, id, scene, {{group != nullptr ? group->annal : 0}});
    return {};
}

struct Happen : Cast {
    std::string happening;
};

void describe(Fields<Happen>& fields) {
    fields.add("happening", &Happen::happening, "One of `society.happenings`. Its `when` is not read.")
        .required();
    fields.add("person", &Cast::person, "Whom it befalls, unless it is the town's.");
    fields.add("other", &Cast::other, "Whom it is about.");
}

Reply apply(const Happen& command, Realm& realm) {
    Lookup find(realm.world);
    const std::size_t index = find.among(command.happening, names_of(realm.spec.happenings), "happening");
    if (find.failure())
        return *find.failure();
    const Happening& happening = realm.charter.happenings[index];
    if (happening.is_of_town == command.person.has_value())
        find.fail(Outcome::malformed, command.person ? "that befalls the town; leave out 'person'"
                                                     : "that befalls someone; name them in 'person'");
    const Scene scene = cast_scene(realm, command, happening.prompt, find);
    if (!find.failure() && !can_perform(realm, happening.deeds, scene))
        find.fail(Outcome::refused,
                  fmt::format("'{}' cannot happen to them; they are protected from it, or lack what it takes",
                              command.happening));
    if (find.failure())
        return *find.failure();
    put_to_rest(realm, happening.prompt, scene.me);
    perform(realm, happening.deeds, scene, {});
    return {};
}

struct SetPolicy {
    std::string policy;
    float value = 0;
};

void describe(Fields<SetPolicy>& fields) {
    fields.add("policy", &SetPolicy::policy, "One of `society.politics.policies`.").required();
    fields.add("value", &SetPolicy::value, "It stands until a ruler next takes office.")
        .range(-1e9, 1e9)
        .required();
}

Reply apply(const SetPolicy& command, Realm& realm) {
    Lookup find(realm.world);
    const std::size_t index = find.among(command.policy, names_of(realm.spec.politics.policies), "policy");
    if (find.failure())
        return *find.failure();
    realm.records.policies[index].value = command.value;
    realm.publish();
    return {};
}

struct Appoint {
    std::string office;
    std::string person;
};

void describe(Fields<Appoint>& fields) {
    fields.add("office", &Appoint::office, "One of `society.politics.offices`.").required();
    fields.add("person", &Appoint::person, "An adult, by name or id. A player will do.").required();
}

Reply apply(const Appoint& command, Realm& realm) {
    Lookup find(realm.world);
    const std::size_t index = find.among(command.office, names_of(realm.spec.politics.offices), "office");
    const PersonId who = find.person(command.person);
    if (who && !realm.is_adult(who))
        find.fail(Outcome::refused,
                  fmt::format("'{}' is a child; name an adult", realm.world.people.names[who.index]));
    if (find.failure())
        return *find.failure();
    install(realm, index, who, realm.charter[Notice::succeeded], 0);
    return {};
}

template <class Command>
CommandType command_of(Realm& realm, std::string_view name, std::string_view doc) {
    return command_type<Command>(name, doc, [&realm](const Command& command) {
        const std::optional<Reply> lack = lack_of_society(realm);
        return lack ? *lack : apply(command, realm);
    });
}

} // namespace

std::optional<Reply> lack_of_society(const Realm& realm) {
    if (realm.spec.is_on && realm.records.is_founded)
        return std::nullopt;
    return Reply{Outcome::refused,
                 "this world has no society; extend the pack 'society', and leave 'society.on' true"};
}

std::vector<CommandType> society_commands(Realm& realm) {
    return {
        command_of<AdoptGoal>(realm, "adopt_goal", "Gives someone a goal, whatever would usually prompt it."),
        command_of<Happen>(realm, "happen", "Makes one of the society's happenings happen now."),
        command_of<SetPolicy>(realm, "set_policy", "Sets a policy, as a ruler would."),
        command_of<Appoint>(realm, "appoint", "Puts someone in an office, for a full term.")};
}

} // namespace kith::society
