#include "bustle.hpp"

#include "content/bind.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace kith::bench {
namespace {

constexpr int guards = 24;
constexpr int players = 3;
constexpr int seconds_between_lines = 6;
constexpr int opening_second = 20;
constexpr std::array lines{"Good morning.",      "What do you do for a living?", "Any news?",
                           "Where do you live?", "How are you feeling?",         "What time is it?"};

/// Evenly spaced among those of a tier who walk of their own accord.
std::vector<PersonId> walkers_at(const World& world, Tier tier, std::size_t count) {
    std::vector<PersonId> all;
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (const Life& life = world.people.lives[who.index]; life.body && life.tier == tier &&
                                                              life.control == Control::own_mind &&
                                                              world.people.persons[who.index].age >= 18)
            all.push_back(who);
    std::vector<PersonId> some;
    for (std::size_t i = 0; i < count; ++i)
        some.push_back(all.at(i * all.size() / count));
    return some;
}

PlaceId home_near(const World& world, PersonId who) {
    const Point here = world.crowd->location(world.people.lives[who.index].body).position;
    const auto distance_m = [&](const Place& place) {
        return place.is_sealed && world.rules[place.kind].is_home ? glm::distance(place.position, here)
                                                                  : farthest_m;
    };
    const std::vector<Place>& places = world.places.places;
    return PlaceId(std::ranges::min_element(places, {}, distance_m) - places.begin());
}

nlohmann::json costs_of(const Simulation& city) {
    return nlohmann::json::parse(city.query("costs").text);
}

std::string_view row_of(const std::string& phase, const std::string& module) {
    if (phase == "move_bodies")
        return "moving_ms";
    if (phase == "stream_regions")
        return "interiors_ms";
    if (module == "squad" || module == "agents" || module == "sieges")
        return "combat_ms";
    if (module == "language")
        return "conversation_ms";
    if (phase == "perceive" || module == "sight")
        return "perceiving_ms";
    return module == "world" ? "tiers_and_deciding_ms" : "agency_ms";
}

} // namespace

void Bustle::Spent::add(double seconds) {
    total_ms += 1000 * seconds;
    worst_ms = std::max(worst_ms, 1000 * seconds);
}

Bustle::Bustle(Simulation& city) : city_(city) {
    const World& world = city.world();
    for (const PersonId who : walkers_at(world, last_steered_tier, guards))
        send(city,
             fmt::format(R"({{"command":"set_class","person":{},"class":"patrolling_guard"}})", who.index));
    for (const PersonId who : walkers_at(world, 1, players)) {
        const Chat& chat =
            chats_.emplace_back(Chat{fmt::format("Player {}", chats_.size()), world.people.handle_of(who)});
        send(city, fmt::format(R"({{"command":"join","name":"{}","position":{}}})", chat.player,
                               to_json(world.crowd->location(world.people.lives[who.index].body).position)));
        say_line(chat, "Hello.");
    }
    const Point start = muster(city);
    send(city, fmt::format(R"({{"command":"join","name":"Captain","position":{}}})", to_json(start)));
    send(city, R"({"command":"enlist","person":"Captain","side":"squad"})");
    while (world.tiers.hurried > 0)
        city.step(ticks_per_second);
    home_ = home_near(world, world.people.players.at(0));
    send(city, R"({"command":"watch","costs":true})");
}

void Bustle::give_order(const char* text) {
    for (const char* command : {"route_speech", "overhear", "order"})
        send(city_, fmt::format(R"({{"command":"{}","speaker":"Captain","text":"{}"}})", command, text));
}

void Bustle::say_line(const Chat& chat, const char* text) {
    send(city_, fmt::format(R"({{"command":"say","speaker":"{}","hearer":{},"text":"{}"}})", chat.player,
                            chat.hearer, text));
}

void Bustle::tick() {
    const int second = ticks_ / ticks_per_second;
    const int within = ticks_++ % ticks_per_second;
    if (const char* order = within == 0 ? order_at(second) : nullptr)
        orders_.add(seconds_for([&] { give_order(order); }));
    if (const std::size_t turn = second % seconds_between_lines;
        within == ticks_per_second / 2 && turn < chats_.size())
        lines_.add(seconds_for(
            [&] { say_line(chats_[turn], lines.at(second / seconds_between_lines % lines.size())); }));
    if (second == opening_second && within == 1)
        opening_.add(seconds_for(
            [&] { send(city_, fmt::format(R"({{"command":"open_interior","place":{}}})", home_.index)); }));
    city_.step(1);
}

std::vector<Figure> Bustle::shares() const {
    std::map<std::string_view, double> rows{{"orders_ms", orders_.total_ms},
                                            {"conversation_ms", lines_.total_ms},
                                            {"interiors_ms", opening_.total_ms}};
    const nlohmann::json costs = costs_of(city_);
    for (const nlohmann::json& part : costs.at("parts"))
        rows[row_of(part.at("phase"), part.at("module"))] += part.at("total_ms").get<double>();
    std::vector<Figure> figures;
    figures.reserve(rows.size() + 2);
    for (const auto& [row, total_ms] : rows)
        figures.push_back({std::string(row), total_ms / ticks_});
    figures.push_back({"longest_order_ms", orders_.worst_ms});
    figures.push_back({"longest_line_ms", lines_.worst_ms});
    return figures;
}

BustleFigures measure_a_minute(Simulation& city, Bustle& bustle) {
    constexpr int counts = 6;
    const World& world = city.world();
    BustleFigures figures;
    for (int second = 0; second < 60; ++second) {
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            const std::size_t before = allocations();
            const double seconds = seconds_for([&] { bustle.tick(); });
            figures.allocations.push_back(static_cast<double>(allocations() - before));
            figures.step_ms.push_back(1000 * seconds);
        }
        figures.entering_ms =
            std::max(figures.entering_ms,
                     costs_of(city).at("phases").at("stream_regions").at("worst_ms").get<double>());
        if (second % (60 / counts) != 0)
            continue;
        for (std::size_t tier = 0; tier < tier_count; ++tier)
            figures.tiers.at(tier) += double{1} * world.tiers.counts.at(tier) / counts;
        for (const OwnedBody& steered : world.crowd->owners()) {
            figures.steered += 1.0 / counts;
            figures.walking += world.people.lives[steered.owner].task.is_travelling ? 1.0 / counts : 0;
        }
    }
    if (world.places.opened.empty())
        throw std::runtime_error("the building did not open");
    return figures;
}

} // namespace kith::bench
