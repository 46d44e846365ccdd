#include "squad/radio.hpp"

#include "world/state/wording.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

std::string manner_of(const Battle& battle, const Fighter& speaker) {
    const Cues cues = cues_of(battle, speaker);
    for (std::size_t row = 0; row < battle.doctrine.manners.size(); ++row)
        if (battle.doctrine.manners[row].evaluate(cues) > 0)
            return battle.pack.radio.manners[row].name.text;
    return {};
}

/// A blank with no text would show its number.
Blank text_blank(std::string_view name, const std::string& text) {
    return {name, text.empty() ? "none" : text};
}

} // namespace

void call(Battle& battle, const Fighter& speaker, Line line, Particulars about, const std::string& team) {
    constexpr std::size_t most_calls = 128;
    if (!battle[speaker.side].has_radio)
        return;
    std::vector<Call>& calls = battle.forces.calls;
    const Party* party = battle.party_of(speaker);
    calls.push_back({calls.empty() ? 1 : calls.back().number + 1, battle.now(), speaker.side, speaker.name,
                     !team.empty()      ? team
                     : party != nullptr ? party->name
                                        : speaker.team,
                     manner_of(battle, speaker), line, std::move(about)});
    if (calls.size() > most_calls)
        calls.erase(calls.begin());
}

void call_once(Battle& battle, const Fighter& speaker, Line line, Particulars about) {
    if (std::ranges::none_of(battle.forces.calls, [&](const Call& earlier) {
            return earlier.line == line && earlier.side == speaker.side && earlier.about == about &&
                   battle.is_recent(earlier.tick, battle.pack.radio.repeats_after_s);
        }))
        call(battle, speaker, line, std::move(about));
}

Particulars whereabouts_of(const Battle& battle, const Point& point, const Fighter& speaker) {
    const Party* party = battle.party_of(speaker);
    const Vec2 front = party != nullptr ? party->facing : speaker.look;
    const Vec2 way = direction(speaker.at, point);
    const float ahead = glm::dot(way, front);
    const float right = glm::dot(way, right_of(front));
    const LevelPlace* place = battle.layout.place_at(point);
    return {.target = place != nullptr ? place->name : "",
            .direction = std::abs(ahead) >= std::abs(right) ? (ahead > 0 ? "ahead" : "behind")
                                                            : (right > 0 ? "right" : "left"),
            .storey = battle.layout.storey_at(point)};
}

std::string word(const Battle& battle, const Call& call) {
    const Particulars& about = call.about;
    const Blank target = text_blank("target", about.target);
    // An address, such as "3 Mill Lane", takes no article.
    const bool is_proper = about.is_friend || about.target.find_first_of("0123456789") == 0;
    const Blank named =
        text_blank("named", is_proper ? about.target : say(battle.world, "radio.thing", {target}));
    const Blank detail = text_blank("detail", about.detail);
    const Blank way = text_blank("direction", about.direction);
    std::string team = call.team.empty() ? call.from : call.team;
    if (!team.empty() && team[0] >= 'a' && team[0] <= 'z')
        team[0] = static_cast<char>(team[0] - 'a' + 'A');
    return say(battle.world, "radio." + std::string(choices_of(Line())[static_cast<std::size_t>(call.line)]),
               {text_blank("team", team), text_blank("manner", call.manner), target, named, detail, way,
                text_blank("drill", say(battle.world, "drills." + about.drill, {target, named, detail, way})),
                blank_for("count", about.count), blank_for("storey", about.storey)});
}

} // namespace kith::squad
