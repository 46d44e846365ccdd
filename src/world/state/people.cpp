#include "world/state/people.hpp"

#include "content/words.hpp"

#include <algorithm>

namespace kith {

PersonId People::find(Handle handle) const {
    const PersonId who(row_in(handle));
    return who.index < size() && handle_of(who) == handle && lives[who.index].control != Control::gone
               ? who
               : PersonId();
}

PersonId People::find(std::string_view name) const {
    if (const PersonId who = find(read_exactly<Handle>(name).value_or(no_handle)))
        return who;
    for (const PersonId player : players)
        if (names[player.index] == name)
            return player;
    PersonId first;
    for (PersonId who(0); who.index < size(); ++who.index) {
        if (names[who.index] != name || lives[who.index].control == Control::gone)
            continue;
        if (lives[who.index].control == Control::away)
            return who;
        first = first ? first : who;
    }
    return first;
}

void describe(Fields<Person>& fields) {
    fields.add("home", &Person::home, "Where they live.").required();
    fields.add("bed_rank", &Person::bed_rank, "Their number among its residents.");
    fields.add("next_kin", &Person::next_kin, "The next of their household.").required();
    fields.add("partner", &Person::partner, "Their partner.");
    fields.add("post", &Person::post, "The object that they work at.");
    fields.add("post_slot", &Person::post_slot, "Their slot at it.");
    fields.add("speed", &Person::speed_m_s, "Their usual walk.").unit("m/s");
    fields.add("job", &Person::job, "Their job.");
    fields.add("schedule", &Person::schedule, "Their schedule.");
    fields.add("shift", &Person::shift_minutes, "How far ahead of it they live.").unit("minutes");
    fields.add("commute", &Person::commute_minutes, "The walk to work.").unit("minutes");
    fields.add("age", &Person::age, "Their age.").unit("years");
    fields.add("household", &Person::household, "Its size, with them.");
    fields.add("importance", &Person::importance, "To the story.");
    fields.add("generation", &Person::generation, "How many had the row before them.");
    fields.add("protections", &Person::protections, "The fates that cannot befall them, as bits.");
}

void describe(Fields<Task>& fields) {
    fields.add("action", &Task::action, "What is being done.");
    fields.add("travelling", &Task::is_travelling, "Whether they are on the way.");
    fields.add("planned", &Task::is_planned, "Whether it came from an itinerary.");
    fields.add("from", &Task::from, "Where the trip began.");
    fields.add("object", &Task::object, "Where it is done.");
    fields.add("slot", &Task::slot, "The slot that it holds.");
    fields.add("companion", &Task::companion, "With whom.");
    fields.add("commitment", &Task::commitment, "The pick behind it.");
    fields.add("origin", &Task::origin, "Where it began, if not at an object.");
    fields.add("paid_for", &Task::is_paid_for, "Whether its starting price is paid.");
    fields.add("declined", &Task::is_declined, "Whether the game handed its ticket back.");
    fields.add("ticket", &Task::ticket, "Its open ticket.");
    fields.add("grace", &Task::grace, "How long that may overrun.").unit("ticks");
    fields.add("departs", &Task::departs, "When the trip began.").unit("ticks");
    fields.add("arrives", &Task::arrives, "When it ends.").unit("ticks");
    fields.add("duration", &Task::duration, "The time to spend there.").unit("ticks");
    fields.add("deadline", &Task::deadline, "When it stops regardless.").unit("ticks");
}

void describe(Fields<Interrupted>& fields) {
    fields.add("commitment", &Interrupted::commitment, "The pick behind it.");
    fields.add("duration", &Interrupted::duration, "What is left of it.").unit("ticks");
    fields.add("paid_for", &Interrupted::is_paid_for, "Whether its starting price is paid.");
    fields.add("lapses", &Interrupted::lapses, "When it is forgotten.").unit("ticks");
}

void describe(Fields<Invitation>& fields) {
    fields.add("action", &Invitation::action, "To what.");
    fields.add("from", &Invitation::from, "From whom.");
    fields.add("until", &Invitation::until, "When it lapses.").unit("ticks");
}

void describe(Fields<Setback>& fields) {
    fields.add("result", &Setback::result, "How the last trip ended.");
    fields.add("place", &Setback::place, "The last place that was not reached.");
    fields.add("avoided_until", &Setback::avoided_until, "When it may be tried again.").unit("ticks");
    fields.add("action", &Setback::action, "What failed there, if the trip did not.");
}

void describe(Fields<Life>& fields) {
    fields.add("task", &Life::task, "What they are doing.");
    fields.add("interrupted", &Life::interrupted, "What they will go back to.");
    fields.add("invitation", &Life::invitation, "What they are asked to join.");
    fields.add("setback", &Life::setback, "Their last trip.");
    fields.add("settled", &Life::settled, "The tick as of which all this is true.").unit("ticks");
    fields.add("wakes", &Life::wakes, "When they next think.").unit("ticks");
    fields.add("body", &Life::body, "Their body in the crowd.");
    fields.add("top_speed", &Life::top_speed_m_s, "The fastest that they have set out.").unit("m/s");
    fields.add("legs_ahead", &Life::legs_ahead, "The length of their itinerary.");
    fields.add("role", &Life::role, "The action whose behaviour moves them.");
    fields.add("intended", &Life::intended, "What they mean to do today.");
    fields.add("tier", &Life::tier, "Their tier.").range(0, itinerary_tier);
    fields.add("pin", &Life::pin, "The tier that they are held at.").range(0, itinerary_tier);
    fields.add("control", &Life::control, "Who says what they do.");
    fields.add("stuck", &Life::is_stuck, "Whether they have ever been stuck.");
    fields.add("placement", &Life::placement, "How many bodies they have been given.");
    fields.add("sees", &Life::sees, "The player whom they see.");
    fields.add("looks_next", &Life::looks_next, "When they may look again.").unit("ticks");
}

void describe(Fields<Leg>& fields) {
    fields.add("begins", &Leg::begins_s, "When they set out.").unit("s");
    fields.add("object", &Leg::object, "Where to.").required();
    fields.add("action", &Leg::action, "What for.");
    fields.add("travel", &Leg::travel_s, "How long the way is.").unit("s");
}

void describe(Fields<People>& fields) {
    fields.add("names", &People::names, "What each is called.");
    fields.add("persons", &People::persons, "Who each is.");
    fields.add("lives", &People::lives, "What each is doing.");
    fields.add("diaries", &People::diaries, "What each did, and will do.");
    fields.add("gauges", &People::gauges, "Their needs and properties.");
    fields.add("departed", &People::departed, "Rows of those who are gone, and may be told of.").required();
    fields.add("vacant", &People::vacant, "Rows that are free.").required();
    fields.add("players", &People::players, "The players who are present.").required();
}

} // namespace kith
