/// Neighbour houses as a module of the simulation. Its tables stay out of this header.
#pragma once

#include "world/view/module.hpp"

#include <memory>

namespace kith {

struct World;
namespace houses {
struct Country;
}

class Houses {
public:
    explicit Houses(World& world);
    ~Houses();

    /// In a new world. One that is loaded has only the houses that it was saved with.
    void found();
    Module module();
    houses::Country& country() { return *country_; }

private:
    std::unique_ptr<houses::Country> country_;
};

} // namespace kith
