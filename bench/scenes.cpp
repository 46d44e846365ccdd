/// The list of scenes. Each is defined in the file of its name.
#include "scene.hpp"

namespace kith::bench {

Report crowd_scene();
Report routes_scene();

std::span<const Scene> scenes() {
    static const std::vector<Scene> all{
        {"crowd", "10,000 walkers crossing at 0.25 and at 1 per square metre", crowd_scene},
        {"routes", "Long trips across a city of one square kilometre", routes_scene},
    };
    return all;
}

} // namespace kith::bench
