#include "squad/references.hpp"

#include "squad/doorways.hpp"
#include "squad/moving.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

using Candidates = std::vector<const Thing*>;

constexpr int top_storey = 1000;

bool has(const Words& words, const std::string& word) {
    return std::ranges::count(words, word) > 0;
}

/// A reference, taken apart.
struct Wording {
    Words all;   ///< But for filler.
    Words nouns; ///< The one that says what it is comes first, and the rest say which.
    Words directions;
    std::optional<int> ordinal;
    std::optional<int> storey;
    std::optional<float> bearing;
    std::optional<float> compass;
    bool is_pointed = false;
    bool names_speaker = false;
    bool names_squad = false;
    bool names_way_in = false;
    bool names_way_out = false;
    bool is_onward = false;
};

Wording take_apart(const ReferenceSpec& spec, std::string_view text) {
    Wording wording;
    bool is_past_link = false;
    for (const std::string& word : words_of(spec, text)) {
        wording.names_way_out = wording.names_way_out || has(spec.way_out, word);
        wording.is_onward = wording.is_onward || has(spec.onward, word);
        if (has(spec.filler, word) || has(spec.way_out, word) || has(spec.onward, word))
            continue;
        if (has(spec.links, word)) {
            is_past_link = !wording.nouns.empty() || !wording.directions.empty();
            continue;
        }
        wording.all.push_back(word);
        if (word == spec.storey) {
            if (!wording.storey && wording.ordinal)
                wording.storey = *wording.ordinal > 0 ? *wording.ordinal - 1 : top_storey;
            if (wording.all.size() > 1 &&
                lookup(spec.ordinals, wording.all[wording.all.size() - 2]) != nullptr)
                wording.ordinal =
                    wording.all.size() > 2 && lookup(spec.ordinals, wording.all.front()) != nullptr
                        ? std::optional(*lookup(spec.ordinals, wording.all.front()))
                        : std::nullopt;
        } else if (const int* storey = lookup(spec.storeys, word)) {
            wording.storey = *storey;
        } else if (const int* ordinal = lookup(spec.ordinals, word)) {
            wording.ordinal = *ordinal;
        } else if (const float* bearing = lookup(spec.bearings, word)) {
            wording.bearing = *bearing;
            wording.directions.push_back(word);
        } else if (const float* compass = lookup(spec.compass, word)) {
            wording.compass = *compass;
            wording.directions.push_back(word);
        } else if (has(spec.pointing, word)) {
            wording.is_pointed = true;
        } else if (has(spec.speaker, word)) {
            wording.names_speaker = true;
        } else if (has(spec.squad, word)) {
            wording.names_squad = true;
        } else if (has(spec.way_in, word)) {
            wording.names_way_in = true;
        } else {
            wording.nouns.insert(is_past_link ? wording.nouns.end() : wording.nouns.begin(), word);
        }
    }
    return wording;
}

/// 0 straight along the gaze, and 2 opposite it.
double off_gaze(const Thing& thing, const Viewpoint& view) {
    const Point looking = view.gaze ? *view.gaze - view.eye : Point(view.look.x, 0, view.look.y);
    const double lengths = glm::length(looking) * glm::distance(view.eye, thing.sight);
    return lengths > 0 ? 1 - glm::dot(looking, thing.sight - view.eye) / lengths : 0;
}

/// Keeps those that do best by some measure.
template <class Measure>
void keep_best(Candidates& candidates, const Measure& measure) {
    if (candidates.empty())
        return;
    const auto best = measure(
        **std::ranges::max_element(candidates, {}, [&](const Thing* thing) { return measure(*thing); }));
    std::erase_if(candidates, [&](const Thing* thing) { return measure(*thing) < best; });
}

class Reference {
public:
    Reference(const Battle& battle, std::span<const Thing> things, Wording wording, const Viewpoint& view,
              const Party& party)
        : battle_(battle), things_(things), wording_(std::move(wording)), view_(view), party_(party),
          centre_(midst_of(battle, party.members)) {}

    std::optional<Target> resolve() const {
        if (wording_.names_way_in) {
            const auto way = std::ranges::find(battle_.forces.ways_in, view_.side, &WayIn::side);
            return way != battle_.forces.ways_in.end() ? std::optional(way->door) : std::nullopt;
        }
        Candidates candidates =
            those([&](const Thing& thing) { return !thing.name.empty() && thing.name == wording_.all; });
        if (candidates.empty())
            candidates = by_words();
        if (candidates.empty() && !wording_.nouns.empty())
            candidates = most_like(those([](const Thing&) { return true; }));
        if (candidates.empty())
            return wording_.nouns.empty() || wording_.is_pointed ? by_place() : std::nullopt;
        if (wording_.is_onward)
            keep_best(candidates, [&](const Thing& thing) { return onwardness(thing); });
        if (wording_.storey)
            keep_best(candidates,
                      [&](const Thing& thing) { return -std::abs(storey_of(thing) - *wording_.storey); });
        const Thing* chosen =
            wording_.ordinal ? by_ordinal(std::move(candidates), *wording_.ordinal) : likeliest(candidates);
        return chosen != nullptr ? std::optional(chosen->target) : std::nullopt;
    }

private:
    template <class Test>
    Candidates those(const Test& passes) const {
        Candidates found;
        for (const Thing& thing : things_)
            if (passes(thing))
                found.push_back(&thing);
        return found;
    }

    int storey_of(const Thing& thing) const {
        return static_cast<int>(battle_.layout.storey_at(thing.target.at));
    }
    bool is_seen(const Thing& thing) const { return is_in_view(battle_, thing, view_.eye); }

    /// Best for what they have yet to deal with, on their own floor.
    int onwardness(const Thing& thing) const {
        const Point& here = battle_[party_.members.front()].at;
        const LevelPlace* room =
            thing.target.sort == Sort::room ? battle_.layout.place_at(thing.target.at) : nullptr;
        const DoorId door =
            thing.target.sort == Sort::door ? battle_.world.ways.find_door(thing.target.name) : DoorId();
        const bool is_done = room != nullptr
                                 ? room == battle_.layout.place_at(here) ||
                                       was_cleared(battle_, view_.side, *room, battle_.now())
                                 : door && battle_.world.ways.doors[door.index].state == DoorState::open;
        const bool is_near = room == nullptr ||
                             battle_.layout.building_at(here) == battle_.layout.building_at(thing.target.at);
        return (is_done ? 0 : 4) + (is_near ? 2 : 0) +
               (storey_of(thing) == static_cast<int>(battle_.layout.storey_at(here)) ? 1 : 0);
    }

    static int fit_of(const Thing& thing, const Words& words) {
        int fit = 0;
        for (const std::string& word : words)
            fit += has(thing.name, word) || has(thing.kinds, word) ? 2 : has(thing.about, word) ? 1 : 0;
        return fit;
    }

    Candidates by_words() const {
        // "The back", or "the back of the house", is whatever has that in its name.
        const bool is_a_side =
            !wording_.directions.empty() && !wording_.names_squad && !wording_.names_speaker &&
            (wording_.nouns.empty() || wording_.all.front() == wording_.directions.front());
        Words heads = wording_.nouns;
        if (is_a_side)
            heads.insert(heads.begin(), wording_.directions.front());
        for (const std::string& head : heads) {
            const bool is_direction = has(wording_.directions, head);
            Candidates found = those([&](const Thing& thing) {
                return (has(thing.name, head) || has(thing.kinds, head)) &&
                       (!is_direction || std::ranges::all_of(wording_.nouns, [&](const std::string& noun) {
                           return fit_of(thing, {noun}) > 0;
                       }));
            });
            if (found.empty())
                continue;
            // The kitchen is a kitchen, and the kitchen window is not.
            keep_best(found, [&](const Thing& thing) {
                return has(thing.kinds, head) || thing.name.back() == head;
            });
            keep_best(found, [&](const Thing& thing) {
                return fit_of(thing, wording_.nouns) + fit_of(thing, wording_.directions);
            });
            const bool is_unsettled =
                found.size() > 1 && wording_.nouns.size() > 1 && !wording_.is_pointed &&
                fit_of(*found.front(), wording_.nouns) == fit_of(*found.front(), {head});
            return is_unsettled ? most_like(std::move(found)) : found;
        }
        return {};
    }

    Candidates most_like(Candidates candidates) const {
        const auto score = [&](const Thing& thing) {
            const auto given = std::ranges::find(view_.likeness, thing.target.name, &Likeness::name);
            return given != view_.likeness.end() ? given->score : -1;
        };
        std::erase_if(candidates, [&](const Thing* thing) {
            return score(*thing) < battle_.pack.references.least_likeness;
        });
        keep_best(candidates, score);
        return candidates;
    }

    /// Left and right go by the way that they face, and behind by the way that they came.
    std::optional<Vec2> way() const {
        constexpr float rearward_degrees = 135;
        if (wording_.compass)
            return turned({0, -1}, *wording_.compass);
        if (!wording_.bearing)
            return std::nullopt;
        const Vec2 front = wording_.names_speaker                           ? view_.look
                           : std::abs(*wording_.bearing) > rearward_degrees ? party_.heading
                                                                            : party_.facing;
        return turned(front, *wording_.bearing);
    }

    const Thing* likeliest(const Candidates& candidates) const {
        constexpr double unseen_m = 40;
        constexpr double looking_away_m = 400;
        constexpr double wrong_way_m = 60;
        constexpr double out_of_the_fight_m = 100;
        const std::optional<Vec2> wanted = way();
        return *std::ranges::min_element(candidates, {}, [&](const Thing* thing) {
            const bool is_out = thing->target.who && battle_[thing->target.who].condition != Condition::fit;
            return (is_seen(*thing) ? 0 : unseen_m) + (is_out ? out_of_the_fight_m : 0) +
                   (wording_.is_pointed
                        ? looking_away_m * off_gaze(*thing, view_) + apart(view_.eye, thing->sight) / 10
                        : apart(centre_, thing->sight)) -
                   (wanted ? wrong_way_m * glm::dot(direction(centre_, thing->sight), *wanted) : 0);
        });
    }

    /// Along the row that the speaker sees and is looking at, from the left unless they say otherwise.
    const Thing* by_ordinal(Candidates row, int ordinal) const {
        constexpr float one_wall_m = 2;
        keep_best(row, [&](const Thing& thing) { return is_seen(thing); });
        if (!is_seen(*row.front())) {
            // They know the building, and mean the wall that faces them.
            const auto depth_m = [&](const Thing* thing) {
                return static_cast<float>(glm::dot(from_above(thing->sight - view_.eye), Point2(view_.look)));
            };
            const float nearest_m = depth_m(*std::ranges::min_element(row, {}, depth_m));
            const float deepest_m = depth_m(*std::ranges::max_element(row, {}, depth_m));
            std::erase_if(row, [&](const Thing* thing) {
                return depth_m(thing) > std::max((nearest_m + deepest_m) / 2, nearest_m + one_wall_m);
            });
        }
        const int storey = storey_of(
            **std::ranges::min_element(row, {}, [&](const Thing* thing) { return off_gaze(*thing, view_); }));
        std::erase_if(row, [&](const Thing* thing) { return storey_of(*thing) != storey; });
        Point middle{};
        for (const Thing* thing : row)
            middle += thing->sight / static_cast<double>(row.size());
        const Vec2 right = right_of(direction(view_.eye, middle, view_.look));
        std::ranges::stable_sort(
            row, {}, [&](const Thing* thing) { return glm::dot(direction(view_.eye, thing->sight), right); });
        if ((wording_.bearing.value_or(0) > 0) != (ordinal < 0))
            std::ranges::reverse(row);
        const auto index = static_cast<std::size_t>(std::abs(ordinal));
        return index >= 1 && index <= row.size() ? row[index - 1] : nullptr;
    }

    /// For words that name no thing.
    std::optional<Target> by_place() const {
        constexpr float some_way_m = 10;
        if (wording_.storey) {
            Candidates rooms = those(
                [](const Thing& thing) { return thing.target.sort == Sort::room && !thing.about.empty(); });
            keep_best(rooms,
                      [&](const Thing& thing) { return -std::abs(storey_of(thing) - *wording_.storey); });
            keep_best(rooms, [&](const Thing& thing) {
                return -walk_m(battle_, centre_, thing.target.at)
                            .value_or(battle_.pack.references.reach_m * 10);
            });
            if (rooms.empty())
                return std::nullopt;
            Target storey = rooms.front()->target;
            storey.is_storey = true;
            return storey;
        }
        if (const auto out = wording_.names_way_out
                                 ? way_out(battle_, view_.side, battle_[party_.members.front()].at)
                                 : std::nullopt)
            return Target{.at = stepped(battle_, before(*out, 1), out->inward * (-some_way_m / 2))};
        const Point speaker = view_.speaker ? battle_[view_.speaker].at : centre_;
        if (const std::optional<Vec2> towards = way())
            return Target{
                .at = stepped(battle_, wording_.names_speaker ? speaker : centre_, *towards * some_way_m)};
        if (const std::optional<Point> gaze = wording_.is_pointed ? view_.gaze : std::nullopt) {
            const Candidates solids = those(
                [&](const Thing& thing) { return apart(thing.target.at, *gaze) < thing.target.radius_m; });
            return solids.empty() ? Target{.at = *gaze} : solids.front()->target;
        }
        if (wording_.nouns.empty() && (wording_.names_speaker || wording_.names_squad))
            return Target{.at = wording_.names_speaker ? speaker : centre_};
        return std::nullopt;
    }

    const Battle& battle_;
    std::span<const Thing> things_;
    Wording wording_;
    const Viewpoint& view_;
    const Party& party_;
    Point centre_;
};

} // namespace

std::optional<Target> resolve(const Battle& battle, std::span<const Thing> things, std::string_view words,
                              const Viewpoint& view, const Party& party) {
    return Reference(battle, things, take_apart(battle.pack.references, words), view, party).resolve();
}

std::optional<Target> looked_at(const Battle& battle, std::span<const Thing> things, Sort sort,
                                const Viewpoint& view) {
    constexpr double ten_degrees_off = 0.015;
    const Thing* best = nullptr;
    for (const Thing& thing : things)
        if (view.gaze && thing.target.sort == sort &&
            (!thing.target.who || thing.target.who != view.speaker) &&
            off_gaze(thing, view) < (best != nullptr ? off_gaze(*best, view) : ten_degrees_off) &&
            is_in_view(battle, thing, view.eye))
            best = &thing;
    return best != nullptr ? std::optional(best->target) : std::nullopt;
}

} // namespace kith::squad
