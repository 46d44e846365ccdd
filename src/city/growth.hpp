/// The fabric of a city as a module: its buildings' worth and repair, its networks, its works and its fires.
#pragma once

#include "world/view/module.hpp"

#include <memory>

namespace kith {

namespace society {
class Realm;
}
namespace fabric {
class Borough;
}

class Growth {
public:
    explicit Growth(society::Realm& realm);
    ~Growth();

    /// It is to be registered after the society, and the next three are to be called after the society's.
    Module module();
    void found();
    void check(const Restoring& restoring);
    /// While it or the society is off, every building is as usual to the world.
    void switch_to(bool is_on);
    fabric::Borough& borough() { return *borough_; }

private:
    std::unique_ptr<fabric::Borough> borough_;
};

} // namespace kith
