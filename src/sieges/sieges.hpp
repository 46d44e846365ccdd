/// Where the society, the city and the squad meet: a group that defies arrest holds a house against the law,
/// and any fighting harms the building that it happens in.
#pragma once

#include "world/view/module.hpp"

#include <memory>

namespace kith {

namespace city {
struct Indoors;
}
namespace fabric {
class Borough;
}
namespace sieges {
struct Standoffs;
}
namespace squad {
struct Battle;
}

class Sieges {
public:
    Sieges(fabric::Borough& borough, city::Indoors& indoors, squad::Battle& battle,
           std::function<bool()> is_squad_on);
    ~Sieges();

    /// It is to be registered after those three.
    Module module();

private:
    std::unique_ptr<sieges::Standoffs> standoffs_;
};

} // namespace kith
