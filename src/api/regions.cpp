/// kith/regions.h.
#include "api/handle.hpp"

using namespace kith;

kith_result kith_bake_regions(const kith_world_def* def, kith_write_region* write, void* user) {
    kith_world* none = nullptr;
    return make_world(
        def, &none, [write, user](Settings settings, Diagnostics& diagnostics, kith_status& status) {
            if (settings.pack.empty()) {
                status = KITH_BAD_ARGUMENT;
                diagnostics.error({}, "the definition names no pack", "set its 'pack'");
                return std::unique_ptr<Simulation>();
            }
            settings.region_use = RegionUse::bake;
            if (write != nullptr)
                settings.write_region = [write, user](const std::string& name, std::string_view bytes) {
                    return write(name.c_str(), bytes.data(), bytes.size(), user);
                };
            std::unique_ptr<Simulation> nothing = Simulation::create(settings, diagnostics);
            status = diagnostics.failed() ? KITH_BAD_CONTENT : KITH_OK;
            return nothing;
        });
}
