#include "agents/sketches.hpp"

#include "agents/teams.hpp"
#include "world/drawing/sketch.hpp"
#include "world/life/situation.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::agents {

using namespace drawing;

namespace {

/// How much of a line from the eye is clear.
double clear_share(const World& world, const Point& eye, const Point& end) {
    double share = 1;
    if (world.is_in_sight(eye, end))
        return share;
    share = 0.5;
    for (int halvings = 2; halvings < 8; ++halvings)
        share += (world.is_in_sight(eye, eye + (end - eye) * share) ? 1.0 : -1.0) / (1 << halvings);
    return share;
}

/// Its reach is that at which the agent would see someone who stood in its own light.
void draw_cone(const World& world, const ClassRule& rule, const Agent& agent, Color color,
               const Sketch& sketch) {
    constexpr double degrees_a_side = 4;
    const SightSpec& sight = *rule.spec->senses->sight;
    const Point feet = position_of(world, agent.who);
    if (!sketch.shows(feet - Point(sight.range_m), feet + Point(sight.range_m)))
        return;
    Outbox unsent;
    const double reach_m =
        sight.range_m * std::clamp(Situation(world, agent.who, unsent).evaluate(rule.light), 0.0F, 1.0F);
    const Point2 ahead(world.crowd->facing(world.people.lives[agent.who.index].body));
    const Point up(0, world.pack.sight.eye_height_m, 0);
    const int sides = static_cast<int>(sight.cone_degrees / degrees_a_side) + 1;
    Point last = feet;
    for (int side = 0; side <= sides; ++side) {
        const double angle = sight.cone_degrees * pi / 180 * (static_cast<double>(side) / sides - 0.5);
        const Point ray =
            at_height(ahead * cosine(angle) + Point2(-ahead.y, ahead.x) * sine(angle), 0) * reach_m;
        const Point end =
            feet + ray * (sight.is_occluded ? clear_share(world, feet + up, feet + up + ray) : 1);
        sketch.line(std::exchange(last, end), end, color);
    }
    sketch.line(last, feet, color);
}

void draw_senses(const World& world, const ClassRule& rule, const Agent& agent, const Sketch& sketch) {
    constexpr std::array<Color, 3> colors{green, orange, red};
    constexpr std::array<const char*, 3> signs{"", "?", "!"};
    const auto level = static_cast<std::size_t>(agent.board.numbers[sensed::alert]);
    const Point feet = position_of(world, agent.who);
    if (rule.spec->senses->sight)
        draw_cone(world, rule, agent, colors[level], sketch);
    sketch.label(feet, signs[level], colors[level]);
    if (const Spot& last = agent.board.spots[sensed::last_known]; last.is_known) {
        sketch.line(feet, last.position, colors[level]);
        sketch.circle(last.position, 0.6, colors[level]);
        sketch.label(last.position, agent.board.numbers[sensed::sees_target] != 0 ? "seen" : "last known",
                     colors[level]);
    }
}

void draw_survey(const Survey& survey, const Sketch& sketch) {
    for (const behaviour::Candidate& point : survey.points) {
        const bool passes = point.refused_by.empty();
        const bool is_best = passes && &point == survey.points.data();
        const Color color = is_best ? green : passes ? blue : grey;
        sketch.circle(point.position, is_best ? 0.6 : passes ? 0.35 : 0.15, color);
        if (passes && sketch.labels(point.position))
            sketch.label(point.position,
                         fmt::format("{}{:.2f}", is_best ? survey.query + ' ' : "", point.score), color);
    }
}

} // namespace

void draw_agents(const Agency& agency, const Sketch& sketch) {
    constexpr Tick survey_shown = 10 * ticks_per_second;
    const World& world = agency.world;
    for (std::size_t kind = 0; sketch.has(Layer::senses) && kind < agency.cast.troops.size(); ++kind)
        for (const Agent& agent : agency.cast.troops[kind].awake)
            if (const ClassRule& rule = agency.rules.classes[kind];
                rule.spec->senses && world.people.lives[agent.who.index].body)
                draw_senses(world, rule, agent, sketch);
    for (std::size_t group = 0; sketch.has(Layer::senses) && group < agency.cast.bands.size(); ++group)
        for (const Team& team : agency.cast.bands[group].teams)
            for (const Threat& threat : team.threats) {
                const GroupSpec& spec = *agency.rules.groups[group].spec;
                sketch.circle(threat.position, spec.threat_radius_m * strength_of(threat, spec, world.now),
                              violet);
            }
    for (const Survey& survey : agency.surveys)
        if (sketch.has(Layer::queries) && world.now - survey.tick < survey_shown)
            draw_survey(survey, sketch);
}

} // namespace kith::agents
