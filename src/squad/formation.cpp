#include "squad/formation.hpp"

#include "squad/moving.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

constexpr float file_gap_m = 1;

const FormationSpec* shape_of(const Battle& battle, std::span<const FighterId> able) {
    const FormationId shape = battle[able.front()].stance.shape;
    return shape ? &battle.pack.formations[shape.index].value : nullptr;
}

/// To the right and to the rear, in metres. With no shape they go in file.
Vec2 slot_of(const Battle& battle, std::span<const FighterId> able, std::size_t slot) {
    const float spacing_m = battle[able.front()].stance.spacing_m;
    const FormationSpec* shape = shape_of(battle, able);
    if (shape == nullptr)
        return {0, static_cast<float>(slot) * spacing_m};
    float rearmost = 0;
    for (const auto& [right, rear] : shape->slots)
        rearmost = std::max(rearmost, rear);
    const auto [right, rear] = shape->slots[slot % shape->slots.size()];
    const std::size_t repeat = slot / shape->slots.size();
    return Vec2(right, rear + static_cast<float>(repeat) * (rearmost + 1)) * spacing_m;
}

/// Before its start the path runs on backwards. The heading is eased round corners.
Waypoint on_path(const Battle& battle, const Party& party, float along_m) {
    constexpr float eased_m = 1.5F;
    const std::vector<Point>& path = party.plan.path;
    const Waypoint here = along(path, along_m, party.facing);
    if (along_m < 0)
        return {stepped(battle, here.at, here.heading * along_m), here.heading};
    return {here.at, direction(along(path, along_m - eased_m, {}).at, along(path, along_m + eased_m, {}).at,
                               here.heading)};
}

} // namespace

float depth_of(const Battle& battle, std::span<const FighterId> able) {
    float depth_m = 0;
    for (std::size_t slot = 0; slot < able.size(); ++slot)
        depth_m = std::max(depth_m, slot_of(battle, able, slot).y);
    return depth_m;
}

void form_up(Battle& battle, const Party& party, std::span<const FighterId> able, std::size_t first_slot) {
    constexpr float cut_off_m = 0.4F;
    constexpr float crowded_m = 0.65F;
    constexpr int most_tries = 8;
    // Of two parties, the later gives way.
    Recycled<Point> taken;
    for (const Party* other = battle.forces.parties.data(); other != &party; ++other)
        for (const FighterId id :
             other->side == party.side ? std::span(other->members) : std::span<const FighterId>())
            taken.push_back(battle[id].duty.station);
    for (std::size_t i = 0; i < able.size(); ++i) {
        const Vec2 slot = slot_of(battle, able, first_slot + i);
        const Waypoint base = on_path(battle, party, party.along_m - slot.y);
        const Vec2 aside = right_of(base.heading) * slot.x;
        Point station = stepped(battle, base.at, aside);
        const auto is_crowded = [&] { return is_among(taken, station, crowded_m); };
        bool must_fold = glm::distance(from_above(station), from_above(moved(base.at, aside))) > cut_off_m;
        for (int tries = 0; (must_fold || is_crowded()) && tries < most_tries; ++tries, must_fold = false)
            station = stepped(battle,
                              on_path(battle, party,
                                      party.along_m - file_gap_m * static_cast<float>(first_slot + i + tries))
                                  .at,
                              {});
        taken.push_back(battle[able[i]].duty.station = station);
    }
}

void share_sectors(Battle& battle, const Party& party, std::span<const FighterId> able, float arc_degrees,
                   bool looks_in) {
    const auto count = static_cast<float>(able.size());
    const float width = arc_degrees / count;
    // All the way round, someone looks straight ahead.
    const float first = arc_degrees >= 360 ? 0 : (width - arc_degrees) / 2;
    Point centre{};
    for (const FighterId id : able)
        centre += battle[id].duty.station / static_cast<double>(count);
    Recycled<Vec2> sectors;
    sectors.reserve(able.size());
    for (std::size_t i = 0; i < able.size(); ++i)
        sectors.push_back(turned(party.facing, first + width * static_cast<float>(i)));
    Recycled<FighterId> left(able.begin(), able.end());
    while (!left.empty()) {
        std::pair<std::size_t, std::size_t> best;
        float most = -std::numeric_limits<float>::infinity();
        for (std::size_t member = 0; member < left.size(); ++member)
            for (std::size_t sector = 0; sector < sectors.size(); ++sector) {
                const Vec2 out(from_above(battle[left[member]].duty.station - centre));
                if (const float fit = glm::dot(looks_in ? -out : out, sectors[sector]); fit > most) {
                    most = fit;
                    best = {member, sector};
                }
            }
        Duty& duty = battle[left[best.first]].duty;
        duty.sector = glm::normalize(sectors[best.second]);
        duty.sector_degrees = width;
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(best.first));
        sectors.erase(sectors.begin() + static_cast<std::ptrdiff_t>(best.second));
    }
}

float arc_of(const Battle& battle, std::span<const FighterId> able) {
    const FormationSpec* shape = shape_of(battle, able);
    return shape != nullptr ? shape->arc_degrees : 360;
}

} // namespace kith::squad
