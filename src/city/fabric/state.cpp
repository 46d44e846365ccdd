#include "city/fabric/state.hpp"

#include <algorithm>

namespace kith::fabric {

void describe(Fields<Building>& fields) {
    fields.add("place", &Building::place, "Its venue.").required();
    fields.add("centre", &Building::centre, "As x and z.").range(-2e9, 2e9);
    fields.add("area", &Building::area_m2, "Of its ground.").unit("m²").range(0, 1e12);
    fields.add("storeys", &Building::storeys, "How many.");
    fields.add("condition", &Building::condition, "From 0 to 1.").range(0, 1);
    fields.add("grade", &Building::grade, "How fine it is.").range(0, 1);
    fields.add("value", &Building::value, "Of its land.").range(0, 1e6);
    fields.add("wealth", &Building::wealth, "Of its adults.").range(0, 1e20);
    fields.add("residents", &Building::residents, "How many.");
    fields.add("staff", &Building::staff, "How many.");
    fields.add("empty_days", &Building::empty_days, "Since anyone lived or traded there.");
    fields.add("state", &Building::state, "Of decay.");
    fields.add("squatted", &Building::is_squatted, "Whether squatters have it.");
    fields.add("harm", &Building::harm, "By fighting, and not yet made good.").range(0, 1);
    fields.add("event", &Building::annal, "What last befell it.");
    fields.add("lot", &Building::lot, "Its outline, if it was built while the world ran.").range(-2e9, 2e9);
}

void describe(Fields<Line>& fields) {
    fields.add("parent", &Line::parent, "The building that it comes from.");
    fields.add("length", &Line::length_m, "By the streets.").unit("m").range(0, 1e10);
    fields.add("condition", &Line::condition, "From 0 to 1.").range(0, 1);
    fields.add("capacity", &Line::capacity, "The most that it carries.").range(0, 1e20);
    fields.add("demand", &Line::demand, "Of its own building.").range(0, 1e9);
    fields.add("load", &Line::load, "With all beyond it.").range(0, 1e20);
    fields.add("supply", &Line::supply, "The share that gets through.").range(0, 1);
    fields.add("broken", &Line::is_broken, "Whether it carries nothing.");
    fields.add("event", &Line::annal, "Of its breaking.");
}

void describe(Fields<Load>& fields) {
    fields.add("good", &Load::good, "Which.");
    fields.add("amount", &Load::amount, "How much.").range(0, 1e18);
}

void describe(Fields<Labour>& fields) {
    fields.add("hours", &Labour::hours, "That it takes.").range(0, 1e9);
    fields.add("materials", &Labour::materials, "That it takes.");
}

void describe(Fields<Project>& fields) {
    fields.add("number", &Project::number, "From 1.");
    fields.add("kind", &Project::kind, "Of works.");
    fields.add("place", &Project::place, "Where it is.").required();
    fields.add("client", &Project::client, "Who pays.");
    fields.add("stages", &Project::stages, "What each takes.");
    fields.add("stage", &Project::stage, "That it has come to.");
    fields.add("hours", &Project::hours, "Worked at that.").range(0, 2e9);
    fields.add("on_site", &Project::on_site, "Materials that wait there.");
    fields.add("used", &Project::used, "Those that have been built in.");
    fields.add("cost", &Project::cost, "So far.").range(0, 1e18);
    fields.add("crew", &Project::crew, "Of the latest shift.");
    fields.add("shift_ends", &Project::shift_ends, "When that does.").unit("ticks");
    fields.add("began", &Project::began, "The day.").range(0, 1e9);
    fields.add("last_worked", &Project::last_worked, "The day.").range(0, 1e9);
    fields.add("event", &Project::annal, "Of its beginning.");
    fields.add("scaffold", &Project::scaffold, "That its crew works at.");
    fields.add("condition", &Project::condition, "Of its building, when it was reckoned.").range(0, 1);
}

void describe(Fields<Fire>& fields) {
    fields.add("place", &Fire::place, "That burns.").required();
    fields.add("heat", &Fire::heat, "From 0 to 1.").range(0, 1);
    fields.add("hands", &Fire::hands, "Those who have been called.");
    fields.add("event", &Fire::annal, "Of its beginning.");
}

void describe(Fields<Still>& fields) {
    fields.add("day", &Still::day, "The society's.").range(0, 1e9);
    fields.add("cells", &Still::cells, "Four bytes for each building.");
}

void describe(Fields<Totals>& fields) {
    fields.add("finished", &Totals::finished, "Projects, by kind.");
    fields.add("used", &Totals::used, "Materials that have been built in.");
    fields.add("wages", &Totals::wages, "Paid to crews.").range(0, 1e18);
    fields.add("hours", &Totals::hours, "Worked on site.");
    fields.add("fires", &Totals::fires, "Buildings that have caught fire.");
    fields.add("burnt", &Totals::burnt, "The condition that those lost.");
    fields.add("breaks", &Totals::breaks, "Of lines.");
}

void describe(Fields<Records>& fields) {
    fields.add("founded", &Records::is_founded, "Whether it has been.");
    fields.add("middle", &Records::middle, "Of the buildings that it was founded with.").range(-2e9, 2e9);
    fields.add("usual_distance", &Records::usual_distance_m, "Their mean distance from that.").range(1, 1e10);
    fields.add("first_room", &Records::first_room, "In homes, then.");
    fields.add("buildings", &Records::buildings, "Every venue.");
    fields.add("networks", &Records::networks, "Their lines.");
    fields.add("projects", &Records::projects, "Those under way.");
    fields.add("fires", &Records::fires, "Those that burn.");
    fields.add("last_project", &Records::last_project, "The number of the latest.");
    fields.add("crowding", &Records::crowding, "Of the homes that are fit.").range(0, 1e9);
    fields.add("totals", &Records::totals, "Since it was founded.");
    fields.add("stills", &Records::stills, "For a time-lapse.");
    fields.add("days_between_stills", &Records::days_between_stills, "It doubles as they are thinned.")
        .range(1, 1e9);
    fields.add("day", &Records::day, "From its founding.").range(0, 1e9);
    fields.add("turn", &Records::turn, "Of the day's round.");
    fields.add("turns", &Records::turns, "In that.");
    fields.add("cursor", &Records::cursor, "The next building.");
    fields.add("next_turn", &Records::next_turn, "When that is.").unit("ticks");
    fields.add("next_hour", &Records::next_hour, "When crews are next counted.").unit("ticks");
    fields.add("next_blaze", &Records::next_blaze, "When fires next burn on.").unit("ticks");
}

Amount amount_in(std::span<const Load> loads, GoodId good) {
    const auto found = std::ranges::find(loads, good, &Load::good);
    return found != loads.end() ? found->amount : 0;
}

void add_to(std::vector<Load>& loads, GoodId good, Amount amount) {
    const auto found = std::ranges::find(loads, good, &Load::good);
    (found != loads.end() ? *found : loads.emplace_back(Load{good})).amount += amount;
    std::erase_if(loads, [](const Load& load) { return load.amount <= 0; });
}

} // namespace kith::fabric
