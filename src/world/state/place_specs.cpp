#include "world/state/place_specs.hpp"

namespace kith {

void describe(Fields<ObjectKindSpec>& fields) {
    fields.add("slots", &ObjectKindSpec::slots, "How many can use it at once.").range(1, 1000);
    fields.add("actions", &ObjectKindSpec::actions, "The actions that it offers.");
    fields.add("outdoors", &ObjectKindSpec::is_outdoors,
               "It is under the sky, whatever place it belongs to.");
}

void describe(Fields<PlaceKindSpec>& fields) {
    fields.add("home", &PlaceKindSpec::is_home, "People live in it.");
    fields.add("public", &PlaceKindSpec::is_public, "Anyone may use its objects while it is open.");
    fields.add("outdoors", &PlaceKindSpec::is_outdoors, "It has no roof.");
    fields.add("opens", &PlaceKindSpec::opens, "A time of day; by default midnight.");
    fields.add("closes", &PlaceKindSpec::closes, "One that is earlier than `opens` is on the next day.");
    fields.add("area", &PlaceKindSpec::area_m2, "Floor for each occupant, where the level gives no capacity.")
        .unit("m²")
        .range(0.1, 1e6);
    fields
        .add("share", &PlaceKindSpec::share,
             "The share of the population that such places should hold, in a level that leaves buildings "
             "without a kind or has none.")
        .range(0, 10);
    fields.add("size", &PlaceKindSpec::size, "The occupants of one that is added to a bare level.")
        .range(1, 100000);
    fields
        .add("furniture", &PlaceKindSpec::furniture,
             "Slots for each occupant, by kind of object. A place that the level furnishes gets only what "
             "it lacks altogether, and a home its missing beds.")
        .range(0, 10);
}

void describe(Fields<JobSpec>& fields) {
    fields.add("at", &JobSpec::at, "The kinds of place where it is done.").required();
    fields.add("uses", &JobSpec::uses, "A kind of object. Each of its slots in those places is one post.")
        .required();
    fields
        .add("schedule", &JobSpec::schedules, "One schedule, or several that colleagues share out as shifts.")
        .required();
    fields.add("activity", &JobSpec::activity,
               "The activity for which its holder is on duty; by default `work`.");
    fields.add("wage", &JobSpec::wage_per_hour, "What expressions read as `job.wage`.")
        .unit("per hour")
        .range(0, 1e9);
    fields.add("ages", &JobSpec::ages, "The youngest and oldest who are hired.")
        .unit("years")
        .range(0, 10000);
}

} // namespace kith
