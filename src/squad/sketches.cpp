#include "squad/sketches.hpp"

#include "world/drawing/sketch.hpp"

namespace kith::squad {

void draw_battle(const Battle& battle, const drawing::Sketch& sketch) {
    constexpr float sector_m = 3;
    constexpr float tracer_s = 0.25F;
    if (!sketch.has(Layer::senses))
        return;
    for (const Fighter& fighter : battle.forces.fighters) {
        if (fighter.team.empty() || fighter.condition != Condition::fit)
            continue;
        for (const float edge : {-0.5F, 0.5F})
            sketch.line(
                fighter.at,
                moved(fighter.at, turned(fighter.duty.sector, edge * fighter.duty.sector_degrees) * sector_m),
                drawing::teal);
        sketch.circle(fighter.duty.station, 0.15, drawing::blue);
    }
    for (const Shot& shot : battle.forces.shots)
        if (battle.is_recent(shot.tick, tracer_s))
            sketch.line(shot.from, shot.to, shot.hit ? drawing::red : drawing::orange);
    for (const Grenade& grenade : battle.forces.grenades)
        sketch.circle(grenade.at, grenade.bursts <= battle.now() ? battle[grenade.kind].radius_m : 0.15,
                      drawing::grey);
}

} // namespace kith::squad
