/// The list of scenes. Each is defined in the file of its name.
#include "scene.hpp"

namespace kith::bench {

std::span<const Scene> scenes() {
    static const std::vector<Scene> all{
        // {"name", "What it measures, and against what", name_scene},
    };
    return all;
}

} // namespace kith::bench
