/// Making a world, and the two calls that take text.
#include "api/arguments.hpp"
#include "api/definition.hpp"
#include "api/handle.hpp"
#include "content/bind.hpp"

namespace kith {
kith_result make_world(const kith_world_def* def, kith_world** world, const Maker& make) noexcept {
    if (world == nullptr)
        return failure(KITH_BAD_ARGUMENT, "there is nowhere to put the world; pass the address of a pointer");
    *world = nullptr;
    return guarded([&] {
        Diagnostics diagnostics;
        Definition definition = read_definition(def, diagnostics);
        kith_status status = diagnostics.failed() ? KITH_BAD_ARGUMENT : KITH_BAD_CONTENT;
        auto made = std::make_unique<kith_world>();
        made->pace = definition.pace;
        made->log = definition.log;
        definition.settings.queries = {
            plain_query("pace", "How `kith_step_seconds` passes time, and whether the game uses it.",
                        [&pace = made->pace] { return pace.json(); }),
            plain_query(
                "tools",
                "The commands and the roots of paths that tools answer, such as `converse` and `models`.",
                [&own = *made] { return loans_json(own); })};
        if (!diagnostics.failed())
            made->simulation = make(definition.settings, diagnostics, status);
        tell(made->log, diagnostics);
        const std::string errors = diagnostics.error_lines();
        const std::string report = to_json(diagnostics);
        if (made->simulation)
            *world = made.release();
        return kith_result{*world != nullptr ? KITH_OK : status, copy_of(errors), copy_of(report)};
    });
}

} // namespace kith

using namespace kith;

kith_result kith_create_world(const kith_world_def* def, kith_world** world) {
    return make_world(def, world,
                      [](const Settings& settings, Diagnostics& diagnostics, kith_status& status) {
                          if (!settings.pack.empty())
                              return Simulation::create(settings, diagnostics);
                          status = KITH_BAD_ARGUMENT;
                          diagnostics.error({}, "the definition names no pack", "set its 'pack'");
                          return std::unique_ptr<Simulation>();
                      });
}

kith_result kith_set_origin(kith_world* world, kith_vec3 origin) {
    return changing(world, [&] {
        Frame& frame = world->simulation->frame();
        const Point own = frame.vector_in(point_of(origin));
        if (!is_within_reach(own))
            return failure(KITH_BAD_ARGUMENT, "the origin is not a number, or is over 10,000 km out; give a "
                                              "point in or near the level");
        frame.origin = own;
        return kith_result{};
    });
}

kith_result kith_command(kith_world* world, const char* json) {
    Loan loan;
    const kith_result result = changing(world, [&] {
        if (json == nullptr)
            return failure(KITH_BAD_ARGUMENT, "the command is null; pass a JSON object");
        loan = loan_for_command(*world, json);
        return loan.handler != nullptr ? kith_result{} : result_of(world->simulation->command(json));
    });
    return loan.handler != nullptr ? call_handler(loan, world, json) : result;
}

kith_result kith_query(const kith_world* world, const char* path) {
    Loan loan;
    const kith_result result = reading(world, [&] {
        if (path == nullptr)
            return failure(KITH_BAD_ARGUMENT, "the path is null; 'paths' lists them all");
        loan = loan_for_query(*world, path);
        return loan.handler != nullptr ? kith_result{} : result_of(world->simulation->query(path));
    });
    return loan.handler != nullptr ? call_handler(loan, world, path) : result;
}

const char* kith_version() {
    return KITH_VERSION;
}
