#include "sieges/garrison.hpp"

#include "city/indoors/drawings.hpp"
#include "city/indoors/porter.hpp"
#include "sieges/affrays.hpp"
#include "society/affairs/errands.hpp"
#include "society/affairs/money.hpp"
#include "squad/moving.hpp"
#include "squad/muster.hpp"
#include "squad/wounds.hpp"
#include "world/directing/staging.hpp"
#include "world/state/doors.hpp"
#include "world/ways/adding.hpp"

#include <fmt/core.h>

namespace kith::sieges {
namespace {

void note_officers(const Standoffs& standoffs, Siege& siege) {
    const Point& door = standoffs.world.places[siege.place].position;
    for (const squad::Fighter& fighter : standoffs.battle.forces.fighters)
        if (fighter.side == standoffs.terms.officers && standoffs.battle.body_of(fighter) &&
            squad::apart(fighter.at, door) <= standoffs.spec.arms_within_m &&
            siege.officers.size() < squad::most_fighters &&
            std::ranges::count(siege.officers, fighter.person) == 0)
            siege.officers.push_back(fighter.person);
}

/// One that cannot be opened is tried again, since room may be made for it.
void open_house(Standoffs& standoffs, Siege& siege) {
    const city::Interior* interior = standoffs.indoors.find(siege.place);
    const bool was_held = interior != nullptr && interior->is_held;
    if (!open_interior(standoffs.indoors, siege.place, true).empty())
        return;
    siege.holds_interior = !was_held;
    siege.stage = Stage::opening;
}

std::vector<city::StoreyDrawing> plan_of(const city::House& house) {
    std::vector<city::StoreyDrawing> storeys;
    storeys.reserve(house.storeys.size());
    for (int storey = 0; storey < std::ssize(house.storeys); ++storey)
        storeys.push_back(city::draw_storey(house.studio.style, house.storeys[storey], storey, house.origin));
    return storeys;
}

/// A door is named for the room that it leads into.
std::string name_door(const Standoffs& standoffs, const city::StoreyDrawing& storey,
                      const city::DoorDrawing& door) {
    std::string first =
        door.from ? storey.rooms[door.room].kind.value_or("") + " door" : standoffs.spec.street_door;
    std::ranges::replace(first, '_', ' ');
    std::string name = first;
    for (int number = 2; standoffs.world.ways.find_door(name); ++number)
        name = fmt::format("{} {}", first, number);
    return name;
}

/// Those to the street are barred. A doorway that the game has given a door keeps it.
void hang_doors(Standoffs& standoffs, Siege& siege, std::span<const city::StoreyDrawing> plan) {
    constexpr double same_doorway_m = 0.5;
    World& world = standoffs.world;
    for (const city::StoreyDrawing& storey : plan)
        for (const city::DoorDrawing& door : storey.doors) {
            if (std::ranges::any_of(world.ways.doors, [&](const WayDoor& hung) {
                    return !hung.name.empty() && glm::distance(hung.position, door.position) < same_doorway_m;
                }))
                continue;
            const std::string name = name_door(standoffs, storey, door);
            Diagnostics faults;
            add_door(world, {name},
                     {.position = door.position,
                      .along = Vec3(-door.facing.z, 0, door.facing.x),
                      .width_m = door.size_m[0],
                      .state = door.from ? DoorState::closed : DoorState::locked},
                     faults);
            if (!faults.failed())
                siege.doors.push_back(name);
        }
}

std::uint32_t count_barred(const World& world, const Siege& siege) {
    return static_cast<std::uint32_t>(std::ranges::count_if(siege.doors, [&](const std::string& name) {
        const DoorId door = world.ways.find_door(name);
        return door && world.ways.doors[door.index].state == DoorState::locked;
    }));
}

struct Post {
    double area_m2 = 0;
    NavPoint at;
    Point watches{};
};

/// One in each room, largest first, as far from its door as any piece is used.
std::vector<Post> posts_in(const Standoffs& standoffs, std::span<const city::StoreyDrawing> plan) {
    std::vector<Post> posts;
    for (const city::StoreyDrawing& storey : plan)
        for (std::uint32_t room = 0; room < storey.rooms.size(); ++room) {
            const auto door = std::ranges::find(storey.doors, room, &city::DoorDrawing::room);
            if (door == storey.doors.end())
                continue;
            Outline outline;
            for (const Point& corner : storey.rooms[room].outline)
                outline.push_back(from_above(corner));
            Point spot = at_height(centre_of(outline), door->position.y);
            for (const city::PieceDrawing& piece : storey.pieces)
                if (piece.room == room && piece.spot &&
                    squad::apart(*piece.spot, door->position) > squad::apart(spot, door->position))
                    spot = *piece.spot;
            if (const std::optional<NavPoint> ground = footing(standoffs.battle, spot))
                posts.push_back({area_of(outline), *ground, door->position});
        }
    std::ranges::stable_sort(posts, std::greater(), &Post::area_m2);
    return posts;
}

/// They were somewhere inside while it was sealed, so they are simply found at their posts.
void man_house(Standoffs& standoffs, Siege& siege, const city::House& house) {
    World& world = standoffs.world;
    const std::vector<city::StoreyDrawing> plan = plan_of(house);
    const std::vector<Post> posts = posts_in(standoffs, plan);
    for (std::size_t i = 0; i < siege.holders.size() && !posts.empty(); ++i) {
        Holder& holder = siege.holders[i];
        const PersonId who = standoffs.realm.present(holder.who);
        if (!standoffs.realm.is_free_agent(who) || !is_at(standoffs.realm, who, siege.place))
            continue;
        const Post& post = posts[i % posts.size()];
        set_down(world, who, {post.at, world.places[siege.place].door}, standoffs.realm.outbox);
        holder.is_armed = enlist(standoffs.battle, std::to_string(holder.who),
                                 {.side = standoffs.spec.side.text, .face = post.watches})
                              .outcome == Outcome::done;
    }
    hang_doors(standoffs, siege, plan);
    siege.barred = count_barred(world, siege);
    siege.last_resisted = world.now;
    siege.stage = Stage::armed;
}

bool have_all_come(const Standoffs& standoffs, const Siege& siege) {
    return std::ranges::all_of(siege.holders, [&](const Holder& holder) {
        const PersonId who = standoffs.realm.present(holder.who);
        return !standoffs.realm.is_free_agent(who) || is_at(standoffs.realm, who, siege.place);
    });
}

void follow_fight(Standoffs& standoffs, Siege& siege) {
    for (const std::uint32_t barred = count_barred(standoffs.world, siege); siege.barred > barred;
         --siege.barred)
        note_forced_door(standoffs, siege.place);
    for (const Holder& holder : siege.holders)
        if (const squad::Fighter* fighter = standoffs.fighter_of(holder.who);
            fighter != nullptr && fighter->condition == squad::Condition::fit)
            siege.last_resisted = standoffs.world.now;
}

} // namespace

void stand_to(Standoffs& standoffs, Siege& siege) {
    note_officers(standoffs, siege);
    // The game may have enlisted them itself.
    for (Holder& holder : siege.holders)
        if (const squad::Fighter* fighter = standoffs.fighter_of(holder.who))
            holder.is_armed |= fighter->side == standoffs.terms.side;
    if (siege.stage == Stage::armed)
        return follow_fight(standoffs, siege);
    if (siege.officers.empty() || !standoffs.terms.side || !have_all_come(standoffs, siege))
        return;
    if (siege.stage == Stage::holding)
        return open_house(standoffs, siege);
    const city::Interior* interior = standoffs.indoors.find(siege.place);
    if (interior == nullptr || interior->stage == city::Stage::closed)
        siege.stage = Stage::holding;
    else if (interior->stage == city::Stage::open)
        man_house(standoffs, siege, standoffs.indoors.planned(siege.place)->house());
}

bool is_overcome(const Standoffs& standoffs, const Siege& siege) {
    const squad::Battle& battle = standoffs.battle;
    const auto is_still_clearing = [&](const squad::Party& party) {
        const Recycled<squad::FighterId> able = battle.able_among(party.members);
        return party.plan.doorway && party.stage != squad::Stage::settled && !able.empty() &&
               std::ranges::count(siege.officers, battle[able.front()].person) > 0;
    };
    return siege.stage == Stage::armed && !battle.is_recent(siege.last_resisted, standoffs.spec.mops_up_s) &&
           std::ranges::none_of(battle.forces.parties, is_still_clearing);
}

void disarm(Standoffs& standoffs, const Holder& holder) {
    squad::Battle& battle = standoffs.battle;
    squad::Fighter* fighter = holder.is_armed ? standoffs.fighter_of(holder.who) : nullptr;
    if (fighter == nullptr)
        return;
    for (const auto& [name, issued] : battle[fighter->side].kit)
        if (const auto good = squad::id_named<GoodId>(standoffs.world.pack.goods, name.text))
            hand_over(standoffs.realm, good, largest_transfer,
                      society::account_of(battle.person_of(*fighter)), battle.doctrine.spent);
    set_health(battle, *fighter, std::max(health_of(battle, *fighter), battle.combat().treated_to));
    discharge(battle, *fighter);
}

void give_back_house(Standoffs& standoffs, Siege& siege) {
    World& world = standoffs.world;
    for (const std::string& name : std::exchange(siege.doors, {}))
        if (const DoorId door = world.ways.find_door(name)) {
            set_door(world, door, DoorState::open);
            world.ways.doors[door.index] = {};
        }
    siege.barred = 0;
    if (city::Interior* interior = standoffs.indoors.find(siege.place);
        std::exchange(siege.holds_interior, false) && interior != nullptr)
        interior->is_held = false;
}

} // namespace kith::sieges
