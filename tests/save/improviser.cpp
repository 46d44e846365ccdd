#include "save/improviser.hpp"

#include "content/bind.hpp"
#include "world/life/tickets.hpp"
#include "world/view/legend.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kith::test {

void Improviser::look_at(const Simulation& simulation) {
    const World& world = simulation.world();
    names_ = {{"name", {R"("Pat")", R"("Sam")", R"("Zoë")"}},
              {"time", {R"("7:55")", R"("12:30")", R"("21:00")"}},
              {"name of a key", {R"("last_known")", R"("planks")"}},
              {"text",
               {R"("Hello.")", R"("Any work?")", R"("Yes.")", R"("Come with me, or else!")",
                R"("Follow me.")", R"("Alpha, advance, then form a line.")", R"("Weapons free!")",
                R"("How much for a meal?")", R"("I'll bring you 2 meals in 3 minutes.")"}},
              {"job of a crew", {R"("wall")"}},
              {"happening", {R"("illness")", R"("birth")", R"("death_by_age")", R"("finds_a_ruin")"}},
              {"office", {R"("mayor")"}},
              {"network", {R"("power")", R"("water")"}},
              {"kind of piece", {R"("crate")", R"("rug")"}},
              {"house to deal with", {R"("alder")", R"("willow")", R"("reed")", R"("oak")", R"("yew")"}},
              {"player who owns a house", {R"("player")"}}};
    numbers_ = {{"small", {"0", "1", "2", "3", "4", "20"}}};
    const auto add_name = [&](const std::string& pool, const std::string& name) {
        names_[pool].push_back(to_json(name));
    };
    const auto add_id = [&](const std::string& pool, std::uint64_t id) {
        add_name(pool, std::to_string(id));
        numbers_[pool].push_back(std::to_string(id));
    };

    const Legend legend = simulation.legend();
    for (const Legend::Referent& referent : legend.referents())
        if (const std::vector<std::string>* names = legend.names(referent.noun))
            for (const std::string& name : *names)
                add_name(referent.noun == "drill" ? "drill or intent" : std::string(referent.noun), name);
    Diagnostics faults;
    for (const Text& key : parse_json(simulation.query("modules").text, "modules", faults).keys)
        add_name("module", key.text);

    for (PersonId who(0); who.index < world.people.size(); ++who.index) {
        const Life& life = world.people.lives[who.index];
        if (life.control == Control::gone)
            continue;
        add_id("person", world.people.handle_of(who));
        if (life.control != Control::own_mind)
            add_id("person who is singled out", world.people.handle_of(who));
        if (life.control == Control::player)
            add_id("speaker or player", world.people.handle_of(who));
        else if (life.tier <= 1)
            add_id("hearer", world.people.handle_of(who));
        if (life.task.ticket != 0)
            add_id("ticket", ticket_id(who, life.task));
        if (life.body)
            add_id("object", world.places.handle_of(life.task.object));
    }
    for (std::size_t place = 0; place < world.places.places.size(); ++place)
        add_id("place", place);
    for (const Booking& booking : world.direction.bookings)
        add_id("place that is reserved", booking.place.index);
    for (int i = 0; i < 10; ++i)
        add_id("object", world.places.handle_of(ObjectId(random_.below(world.places.objects.size()))));
    for (const Ray& ray : world.rays.batch)
        add_id("ray", ray.number);

    const Node advice = parse_json(simulation.query("advice").text, "advice", faults);
    for (const Node& request : advice.items.at(0).items) {
        add_id("request", std::stoull(request.find("request")->scalar));
        add_name("option", request.find("fallback")->scalar);
    }
    const Node squad = parse_json(simulation.query("squad").text, "squad", faults);
    for (const Node& fighter : squad.find("fighters")->items)
        add_name("person, whom or by whom, who fights", fighter.find("person")->scalar);
    const Node promises = parse_json(simulation.query("promises").text, "promises", faults);
    for (const Node& promise : promises.items.at(0).items)
        add_id("promise", std::stoull(promise.find("promise")->scalar));
    for (const Observer& observer : world.tiers.observers)
        if (observer.player) {
            const std::string path =
                fmt::format("people/{}/conversations", world.people.handle_of(observer.player));
            const Node talks = parse_json(simulation.query(path).text, "conversations", faults);
            if (const Node* lines = talks.find("lines"); lines != nullptr && !lines->items.empty())
                add_name("draft", lines->items.back().find("text")->scalar);
        }
    if (world.facts.recorded > 0)
        add_id("number of a fact", world.facts.recorded - 1);

    if (const Reply city = simulation.query("city"); city.outcome == Outcome::done)
        for (const Node all = parse_json(city.text, "city", faults);
             const Node& project : all.find("projects")->items)
            add_id("project", std::stoull(project.find("number")->scalar));

    points_.clear();
    for (const NavPoint& site : world.places.sites)
        points_.push_back(site.position);
    for (const Opened& opened : world.places.opened)
        for (int i = 0; i < 10; ++i) {
            const Station& station = opened.stations[random_.below(opened.stations.size())];
            add_id("place that is open", opened.venue.index);
            add_id("piece", station.piece);
            points_.push_back(station.at.position);
        }
}

/// Mostly from the pool that served before, or else from one that is named like the field.
std::string Improviser::draw_word(const Field& field, const std::string& path,
                                  const std::map<std::string, Words>& pools) {
    std::vector<std::string> likely;
    std::vector<std::string> all;
    for (const auto& [pool, words] : pools) {
        all.push_back(pool);
        if (pool.find(field.name) != std::string::npos || (proven_.contains(path) && proven_[path] == pool))
            likely.push_back(pool);
    }
    const std::vector<std::string>& choices = !likely.empty() && random_.chance(0.9F) ? likely : all;
    const Words& words = pools.at(tried_[path] = choices[random_.below(choices.size())]);
    return words[random_.below(words.size())];
}

std::string Improviser::draw_real(const Field& field) {
    constexpr std::array sizes{0.0, 0.02, 0.05, 0.3, 1.0, 3.0, 40.0};
    // A long skip would leave nobody steered.
    const double most = field.name == "hours" ? std::max(0.3, field.low) : field.high;
    return fmt::format("{}", std::clamp(sizes[random_.below(sizes.size())], field.low, most));
}

std::string Improviser::draw_record(const Type& type, const std::string& path) {
    std::vector<std::string> members;
    for (const Field& field : type.fields)
        // A word may be the name of a shipped pack, and a world that took that one up would not load with its
        // own.
        if (field.is_required || (field.name != "pack" && random_.chance(optional_share_)))
            members.push_back(fmt::format(R"("{}":{})", field.name,
                                          draw(field.type(), field, fmt::format("{}.{}", path, field.name))));
    return fmt::format("{{{}}}", fmt::join(members, ","));
}

std::string Improviser::draw(const Type& type, const Field& field, const std::string& path) {
    if (&type == &type_of<Point>()) {
        const Point off(random_.between(-1, 1), 0, random_.between(-1, 1));
        return to_json(field.unit_name == "m" ? points_[random_.below(points_.size())] + off : off);
    }
    switch (type.kind) {
    case Kind::boolean: return random_.chance(0.7F) ? "true" : "false";
    case Kind::integer:
    case Kind::id: return draw_word(field, path, numbers_);
    case Kind::real: return draw_real(field);
    case Kind::string:
    case Kind::text: return draw_word(field, path, names_);
    case Kind::choice: return fmt::format(R"("{}")", type.choices[random_.below(type.choices.size())]);
    case Kind::record: return draw_record(type, path);
    case Kind::optional: return draw(type.element(), field, path);
    case Kind::table: return "{}";
    case Kind::list: break;
    }
    const std::size_t most = &type.element() == &type_of<Point>() ? 3 : 2;
    std::vector<std::string> items(type.fixed_count > 0 ? type.fixed_count : 1 + random_.below(most));
    for (std::string& item : items)
        item = draw(type.element(), field, path);
    return fmt::format("[{}]", fmt::join(items, ","));
}

std::optional<std::string> Improviser::play(const CommandType& type, Simulation& simulation) {
    constexpr int most_tries = 300;
    return play(type, simulation, most_tries, [&](const std::string& command) {
        return simulation.command(command).outcome == Outcome::done;
    });
}

std::optional<std::string> Improviser::play(const CommandType& type, const Simulation& simulation,
                                            int most_tries,
                                            const std::function<bool(const std::string& command)>& send) {
    look_at(simulation);
    for (int i = 0; i < most_tries; ++i) {
        tried_.clear();
        // Some commands refuse a key that does not go with the others.
        optional_share_ = i < most_tries / 2 ? 0.45F : 0.1F;
        const std::string fields = draw_record(*type.type, std::string(type.name));
        const std::string command =
            fmt::format(R"({{"command":"{}"{}{})", type.name, fields == "{}" ? "" : ",", fields.substr(1));
        if (send(command)) {
            for (const auto& [path, pool] : tried_)
                proven_[path] = pool;
            return command;
        }
    }
    return std::nullopt;
}

} // namespace kith::test
