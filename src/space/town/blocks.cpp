#include "space/town/blocks.hpp"

#include "core/random.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith::town {
namespace {

constexpr double least_block_side_m = 12;

/// The ends of `parts` unequal pieces of a span. They are whole metres where the span's own ends are.
std::vector<double> divide(double from, double to, double usual_m, float unevenness, Random& random) {
    const int parts = std::max(1, static_cast<int>(std::lround((to - from) / usual_m)));
    std::vector<double> ends{from};
    for (int i = 1; i < parts; ++i)
        ends.push_back(from +
                       std::round((to - from) * (i + random.between(-unevenness, unevenness)) / parts));
    ends.push_back(to);
    return ends;
}

class QuarterCutter {
public:
    QuarterCutter(const CityLayout& layout, glm::ivec2 quarter, std::uint64_t seed,
                  std::vector<CityBlock>& blocks)
        : layout_(layout), seed_(seed), random_(seed, quarter.x, "cut a quarter", quarter.y),
          blocks_(blocks), quarter_{{avenue(0, quarter.x), avenue(1, quarter.y)},
                                    {avenue(0, quarter.x + 1), avenue(1, quarter.y + 1)}} {}

    /// Each half of a quarter has its own grain, so that few streets run on for ever.
    void cut() {
        const int axis = static_cast<int>(random_.below(2));
        Rectangle first = quarter_;
        Rectangle second = quarter_;
        first.high[axis] =
            std::round(quarter_.low[axis] + quarter_.size()[axis] * random_.between(0.35F, 0.65F));
        second.low[axis] = first.high[axis];
        cut_half(first);
        cut_half(second);
    }

private:
    double avenue(int axis, int number) const {
        const float stray = Random(seed_, number, "place an avenue", axis).between(-0.15F, 0.15F);
        return number == 0 ? 0 : std::round((number + static_cast<double>(stray)) * layout_.avenue_spacing_m);
    }

    std::string street_at(int axis, double position) const {
        Random random(seed_, std::llround(position), "name a street", axis);
        std::string name = layout_.street_names[random.below(layout_.street_names.size())];
        if (!layout_.street_endings.empty())
            name += ' ' + layout_.street_endings[random.below(layout_.street_endings.size())];
        return name;
    }

    void cut_half(const Rectangle& half) {
        Point2 usual = Point2(layout_.block_length_m, layout_.block_depth_m) + layout_.street_width_m;
        if (random_.chance(0.5F))
            std::swap(usual.x, usual.y);
        const std::vector<double> xs = divide(half.low.x, half.high.x, usual.x, 0.08F, random_);
        const std::vector<double> zs = divide(half.low.y, half.high.y, usual.y, 0.08F, random_);
        for (std::size_t x = 1; x < xs.size(); ++x)
            for (std::size_t z = 1; z < zs.size(); ++z)
                add_block({{xs[x - 1], zs[z - 1]}, {xs[x], zs[z]}});
    }

    void add_block(const Rectangle& land) {
        const auto kerbs = [&](Point2 corner, Point2 of_quarter) {
            return Point2(corner.x == of_quarter.x ? layout_.avenue_width_m : layout_.street_width_m,
                          corner.y == of_quarter.y ? layout_.avenue_width_m : layout_.street_width_m) /
                   2.0;
        };
        const Rectangle ground{land.low + kerbs(land.low, quarter_.low),
                               land.high - kerbs(land.high, quarter_.high)};
        const int across = ground.size().x < ground.size().y ? 0 : 1;
        const Point2 size(ground.size()[1 - across], ground.size()[across]);
        if (size.y < least_block_side_m)
            return;

        CityBlock& block = blocks_.emplace_back();
        block.land = land;
        block.ground = {ground.middle(), size, {1 - across, across}};
        block.streets = {street_at(across, land.high[across]), street_at(across, land.low[across])};
        for (const double side : {1.0, -1.0}) {
            const std::vector<double> ends =
                divide(-size.x / 2, size.x / 2, layout_.frontage_m, 0.25F, random_);
            for (std::size_t i = 1; i < ends.size(); ++i)
                block.lots.push_back({block.ground.at({(ends[i - 1] + ends[i]) / 2, side * size.y / 4}),
                                      {ends[i] - ends[i - 1], size.y / 2},
                                      side * block.ground.front});
        }
    }

    const CityLayout& layout_;
    std::uint64_t seed_;
    Random random_;
    std::vector<CityBlock>& blocks_;
    Rectangle quarter_;
};

} // namespace

std::vector<CityBlock> cut_blocks(const CityLayout& layout, int ring, std::uint64_t seed) {
    std::vector<CityBlock> blocks;
    glm::ivec2 quarter(-ring - 1);
    for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(-1, 0), glm::ivec2(0, -1)})
        for (int i = 0; i < 2 * ring + 1; ++i, quarter += step)
            QuarterCutter(layout, quarter, seed, blocks).cut();
    return blocks;
}

} // namespace kith::town
