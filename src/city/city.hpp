/// The built city as a module: planning and furnishing the insides of buildings.
#pragma once

#include "world/view/module.hpp"

#include <memory>

namespace kith {

struct LevelSource;
namespace cognition {
class Folk;
}
namespace city {
struct Studio;
}

class City {
public:
    City(const cognition::Folk& folk, const LevelSource& level);
    ~City();

    Module module();

private:
    std::unique_ptr<city::Studio> studio_;
    const LevelSource& level_;
};

} // namespace kith
