#include "../tests/support/allocations.hpp"
#include "scene.hpp"

std::size_t kith::bench::allocations() {
    return test::allocations_made;
}
