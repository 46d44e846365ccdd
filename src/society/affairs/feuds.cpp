#include "society/affairs/feuds.hpp"

#include "society/affairs/annals.hpp"
#include "society/affairs/families.hpp"

namespace kith::society {
namespace {

constexpr std::size_t most_feuds = 64;
constexpr std::size_t largest_side = 32;

bool is_on_side(const Realm& realm, const std::vector<Handle>& side, PersonId who) {
    return std::ranges::count(side, realm.handle_of(who)) > 0;
}

std::vector<Handle> side_of(const Realm& realm, PersonId who, PersonId enemy) {
    std::vector<Handle> side{realm.handle_of(who)};
    for (const PersonId kin : family_of(realm, who))
        if (kin != enemy && !realm.are_family(enemy, kin) && side.size() < largest_side)
            side.push_back(realm.handle_of(kin));
    return side;
}

PersonId first_present(const Realm& realm, const std::vector<Handle>& side) {
    const auto found =
        std::ranges::find_if(side, [&](Handle who) { return static_cast<bool>(realm.present(who)); });
    return found != side.end() ? realm.present(*found) : PersonId();
}

} // namespace

const Feud* feud_between(const Realm& realm, PersonId one, PersonId other) {
    for (const Feud& feud : realm.records.feuds)
        for (const std::size_t side : {0U, 1U})
            if (is_on_side(realm, feud.sides[side], one) && is_on_side(realm, feud.sides[1 - side], other))
                return &feud;
    return nullptr;
}

std::vector<PersonId> rivals_of(const Realm& realm, PersonId who) {
    std::vector<PersonId> rivals;
    for (const Feud& feud : realm.records.feuds)
        for (const std::size_t side : {0U, 1U})
            if (is_on_side(realm, feud.sides[side], who))
                for (const Handle rival : feud.sides[1 - side])
                    if (const PersonId present = realm.present(rival))
                        rivals.push_back(present);
    return rivals;
}

bool can_feud(const Realm& realm, PersonId one, PersonId other) {
    return realm.records.feuds.size() < most_feuds && feud_between(realm, one, other) == nullptr &&
           !realm.are_family(one, other) && side_of(realm, one, other).size() > 1 &&
           side_of(realm, other, one).size() > 1;
}

void begin_feud(Realm& realm, PersonId one, PersonId other, Serial annal) {
    realm.records.feuds.push_back({{side_of(realm, one, other), side_of(realm, other, one)},
                                   realm.records.day,
                                   realm.records.day,
                                   annal});
}

void stir_feud(Realm& realm, PersonId one, PersonId other, Serial annal) {
    if (const Feud* found = feud_between(realm, one, other)) {
        Feud& feud = realm.records.feuds[found - realm.records.feuds.data()];
        feud.stirred = realm.records.day;
        feud.annal = annal;
    }
}

void end_feud(Realm& realm, PersonId one, PersonId other) {
    std::vector<Feud>& feuds = realm.records.feuds;
    if (const Feud* feud = feud_between(realm, one, other))
        feuds.erase(feuds.begin() + (feud - feuds.data()));
}

void inherit_feuds(Realm& realm, PersonId parent, PersonId child) {
    for (Feud& feud : realm.records.feuds)
        for (std::vector<Handle>& side : feud.sides)
            if (is_on_side(realm, side, parent) && side.size() < largest_side &&
                !is_on_side(realm, feud.sides[0], child) && !is_on_side(realm, feud.sides[1], child))
                side.push_back(realm.handle_of(child));
}

void let_feuds_cool(Realm& realm) {
    std::erase_if(realm.records.feuds, [&](const Feud& feud) {
        const PersonId one = first_present(realm, feud.sides[0]);
        const PersonId other = first_present(realm, feud.sides[1]);
        if (!one || !other)
            return true;
        const bool has_cooled =
            realm.records.day - feud.stirred > static_cast<Day>(realm.spec.lives.feud_days);
        if (has_cooled)
            record(realm, {.kind = realm.charter[Notice::feud_died_down],
                           .subject = one,
                           .actor = other,
                           .causes = {feud.annal}});
        return has_cooled;
    });
}

} // namespace kith::society
