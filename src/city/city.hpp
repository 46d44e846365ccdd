/// The built city as a module: the insides of buildings.
#pragma once

#include "world/view/module.hpp"

#include <memory>

namespace kith {

struct LevelSource;
namespace cognition {
class Folk;
}
namespace city {
struct Indoors;
struct Studio;
} // namespace city

class City {
public:
    City(cognition::Folk& folk, const LevelSource& level);
    ~City();

    /// It is to be registered after the ways.
    Module module();
    city::Indoors& indoors() { return *indoors_; }

private:
    std::unique_ptr<city::Studio> studio_;
    std::unique_ptr<city::Indoors> indoors_;
    const LevelSource& level_;
};

} // namespace kith
