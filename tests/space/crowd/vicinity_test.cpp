#include "core/random.hpp"
#include "space/crowd/vicinity.hpp"

#include <gtest/gtest.h>

namespace kith {
namespace {

TEST(Vicinity, AgreesWithMeasuringToEveryCentre) {
    Random random(1, 0, "test");
    int held = 0;
    for (const double origin_m : {0.0, -100'000.0})
        for (const double reach_m : {0.0, 0.5, 7.0, 300.0}) {
            const auto anywhere = [&] {
                return Point(origin_m) +
                       Point{random.between(-4, 4), random.unit(), random.between(-4, 4)} * reach_m;
            };
            const std::array centres{anywhere(), anywhere(), anywhere()};
            const crowd::Vicinity vicinity(centres, reach_m);
            for (int i = 0; i < 2000; ++i) {
                const Point point = anywhere();
                const bool is_near = std::ranges::any_of(centres, [&](const Point& centre) {
                    return glm::dot(point - centre, point - centre) <= reach_m * reach_m;
                });
                ASSERT_EQ(vicinity.holds(point), is_near);
                held += is_near && reach_m > 0;
            }
        }
    EXPECT_GT(held, 500);
}

} // namespace
} // namespace kith
