/// Where the houses and the city meet: a house sells what a building site lacks, and its carrier brings it.
#pragma once

#include "world/view/module.hpp"

#include <memory>

namespace kith {

namespace carriage {
struct Road;
}
namespace fabric {
class Borough;
}
namespace houses {
struct Country;
}

class Carriage {
public:
    Carriage(fabric::Borough& borough, houses::Country& country, std::function<bool()> are_houses_on);
    ~Carriage();

    /// It is to be registered after those two.
    Module module();

private:
    std::unique_ptr<carriage::Road> road_;
};

} // namespace kith
