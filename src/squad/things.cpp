#include "squad/things.hpp"

#include "squad/cover.hpp"
#include "words/splitting.hpp"

#include <algorithm>
#include <cmath>

namespace kith::squad {
namespace {

constexpr float thin_m = 0.35F;

class Gatherer {
public:
    Gatherer(const Battle& battle, const Point& point)
        : battle_(battle), spec_(battle.pack.references), point_(point) {}

    std::vector<Thing> things;

    void add_places() {
        for (const LevelPlace* place : battle_.layout.places_near(point_, spec_.reach_m)) {
            const Point middle = middle_of(*place);
            const bool is_building =
                place->sealed || (!place->parent && battle_.layout.building_at(middle) == place);
            const auto girth_m = static_cast<float>(std::sqrt(area_of(place->outline)));
            const Target target =
                place->sealed ? Target{Sort::thing, place->name, place->door.value_or(middle)}
                              : Target{is_building ? Sort::building : Sort::room, place->name, middle};
            Thing& thing = add(target, raised(middle, standing_eye_m), is_building ? girth_m : thin_m,
                               is_building     ? spec_.building
                               : place->parent ? spec_.room
                                               : Words());
            tag(thing, {place->kind.text});
            if (place->parent)
                append(thing.about, battle_.layout.whole_of(*place).name);
        }
    }

    void add_doors() {
        for (const WayDoor& door : battle_.world.ways.doors) {
            if (door.name.empty() || apart(door.position, point_) > spec_.reach_m)
                continue;
            Thing& thing = add({Sort::door, door.name, door.position},
                               raised(door.position, door.height_m / 2), thin_m, spec_.door);
            for (const float hand : {-1.0F, 1.0F})
                place(thing, moved(door.position, right_of({door.along.x, door.along.z}) * hand));
        }
    }

    void add_landmarks() {
        for (const auto& [name, landmark] : battle_.pack.landmarks) {
            const auto same = std::ranges::find(things, words_of(spec_, name.text), &Thing::name);
            if (same != things.end()) {
                tag(*same, landmark.tags);
                continue;
            }
            Thing& thing = add({Sort::thing, name.text, landmark.position, landmark.radius_m},
                               landmark.position, std::max(landmark.radius_m, thin_m), {});
            tag(thing, landmark.tags);
            place(thing, landmark.position);
        }
    }

    void add_people(SideId side) {
        for (const Contact& contact : battle_.forces.contacts) {
            const Fighter& other = battle_[contact.who];
            if (contact.side == side && other.is_present() &&
                (other.condition != Condition::down || !battle_.are_foes(side, other.side)))
                add_person(other, contact.at, battle_.are_foes(side, other.side) ? spec_.foe : Words());
        }
        for (const Fighter& other : battle_.forces.fighters)
            if (other.side == side && other.is_present())
                add_person(other, other.at, words_of(spec_, other.team));
    }

private:
    Thing& add(const Target& target, const Point& sight, float girth_m, const Words& kinds) {
        Thing& thing =
            things.emplace_back(Thing{target, sight, girth_m, words_of(spec_, target.name), kinds});
        thing.description = target.name;
        if (!kinds.empty())
            thing.description += ", " + kinds.front();
        return thing;
    }

    /// A stranger goes by their first tag, since nobody knows their name.
    void add_person(const Fighter& other, const Point& at, const Words& kinds) {
        const std::string& name = other.team.empty() && !other.tags.empty() ? other.tags.front() : other.name;
        Thing& thing =
            add({Sort::fighter, name, at, 0, battle_.id_of(other)}, raised(at, standing_eye_m), 0, kinds);
        tag(thing, other.tags);
        place(thing, at);
    }

    void append(Words& words, std::string_view text) const {
        std::ranges::move(words_of(spec_, text), std::back_inserter(words));
    }

    void tag(Thing& thing, const Words& tags) const {
        for (const std::string& tag : tags)
            if (!tag.empty()) {
                append(thing.kinds, tag);
                thing.description += ", " + tag;
            }
    }

    void place(Thing& thing, const Point& at) const {
        if (const LevelPlace* in = battle_.layout.place_at(at)) {
            append(thing.about, in->name);
            append(thing.about, battle_.layout.whole_of(*in).name);
        }
    }

    const Battle& battle_;
    const ReferenceSpec& spec_;
    Point point_;
};

} // namespace

Words words_of(const ReferenceSpec& spec, std::string_view text) {
    Words words;
    for (const WrittenWord& written : split_into_words(text)) {
        const auto usual = std::ranges::find_if(spec.synonyms, [&](const auto& entry) {
            return std::ranges::count(entry.value, written.folded) > 0;
        });
        words.push_back(usual != spec.synonyms.end() ? usual->name.text : written.folded);
    }
    return words;
}

std::vector<Thing> things_near(const Battle& battle, SideId side, const Point& point) {
    Gatherer gatherer(battle, point);
    gatherer.add_places();
    gatherer.add_doors();
    gatherer.add_landmarks();
    gatherer.add_people(side);
    return std::move(gatherer.things);
}

bool is_in_view(const Battle& battle, const Thing& thing, const Point& eye) {
    return has_line_to(battle, eye, thing.sight, thing.girth_m);
}

} // namespace kith::squad
