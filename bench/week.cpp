/// The `week` scene: the city of `million` lives for a week unwatched. Then a thousand of its people are
/// promoted and asked about their lives, and it is saved.
#include "rush_hour.hpp"
#include "scene.hpp"

#include "core/random.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace kith::bench {
namespace {

using Answer = nlohmann::json;
using Counts = std::map<std::string, double>;

constexpr std::size_t sampled = 1000;

/// The first of these that they have, or nothing.
const char* livelihood_of(const World& world, PersonId who, const Answer& person) {
    constexpr int pension_age = 61;
    if (!person.at("job").is_null())
        return "livelihood_own_job_or_school";
    const std::vector<Person>& persons = world.people.persons;
    for (PersonId kin = persons[who.index].next_kin; kin != who; kin = persons[kin.index].next_kin)
        if (const JobId job = persons[kin.index].job; job && world.rules.jobs[job.index].wage_per_hour > 0)
            return "livelihood_earner_at_home";
    if (person.at("age") >= pension_age)
        return "livelihood_pension";
    return person.at("goods").at("coin") > 0 ? "livelihood_relief_or_savings" : nullptr;
}

void count_life(const Simulation& city, PersonId who, Counts& counts) {
    constexpr int friendly = 20;
    const auto ask = [&](std::string_view aspect) {
        return Answer::parse(
            city.query(fmt::format("people/{}{}", city.world().people.handle_of(who), aspect)).text);
    };
    const Answer person = ask("");
    const Answer bonds = ask("/relationships").at("relationships");
    const auto is_friend = [](const Answer& bond) {
        return bond.at("household") == false && bond.at("affinity").at("value") >= friendly;
    };
    counts["promoted"] += person.at("tier") == 1;
    counts["with_a_home"] += !person.at("home").is_null();
    if (const char* livelihood = livelihood_of(city.world(), who, person)) {
        counts["with_a_livelihood"] += 1;
        counts[livelihood] += 1;
    }
    counts["with_friends"] += std::any_of(bonds.begin(), bonds.end(), is_friend);
    counts["with_a_backstory"] += !ask("/character").at("backstory").empty();
    counts["with_a_diary"] += !city.world().people.diaries[who.index].empty();
    counts["with_memories"] += ask("/memories").at("count") > 0;
    counts["acquaintances_each"] += static_cast<double>(bonds.size()) / sampled;
}

Counts live_a_week(std::uint32_t population) {
    const std::unique_ptr<Simulation> city = found_rush_city({.population = population});
    const World& world = city->world();
    Counts counts{{"population", population}};
    send(*city, R"({"command":"observe","name":"far off","position":[100000,0,0]})");
    send(*city, R"({"command":"skip","hours":168})");
    counts["week_s"] = seconds_for([&] { city->step(world.tiers.skips_until - world.now); });

    std::set<PersonId> sample;
    for (Random random(1, 0, "promotion"); sample.size() < std::min<std::size_t>(sampled, population / 2);)
        if (const PersonId who(random.below(world.people.size())); world.people.lives[who.index].is_present())
            sample.insert(who);
    for (const PersonId who : sample)
        send(*city,
             fmt::format(R"({{"command":"pin_tier","person":{},"tier":1}})", world.people.handle_of(who)));
    city->step(ticks_per_second);
    for (const PersonId who : sample)
        count_life(*city, who, counts);
    counts["peak_mb"] = peak_mb();

    Snapshot snapshot;
    counts["snapshot_s"] = seconds_for([&] { snapshot = city->snapshot(SaveKind::state); });
    counts["encoding_s"] =
        seconds_for([&] { counts["save_mb"] = static_cast<double>(encode_save(snapshot).size()) / 1e6; });
    counts["peak_while_saving_mb"] = peak_mb();
    return counts;
}

} // namespace

Report week_scene() {
    const std::uint32_t population = asked_population(1'000'000);
    Counts small = live_a_week(population / 10);
    Counts large = live_a_week(population);
    const auto saving_s = [](Counts& of) { return (of["snapshot_s"] + of["encoding_s"]) / of["population"]; };
    Report report{"saving a tenth as many, by the head", saving_s(small) / saving_s(large)};
    for (const auto& [key, count] : large)
        report.figures.push_back({key, count, small[key]});
    return report;
}

} // namespace kith::bench
