#include "world/state/nearest.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

namespace kith {
namespace {

bool is_before(const NearestIndex::Item& a, const NearestIndex::Item& b) {
    return std::tie(a.group, a.position.x, a.id) < std::tie(b.group, b.position.x, b.id);
}

} // namespace

NearestIndex::NearestIndex(std::vector<Item> items) : items_(std::move(items)) {
    std::sort(items_.begin(), items_.end(), is_before);
}

std::size_t NearestIndex::find(Point point, std::uint32_t group, std::span<std::uint32_t> ids) const {
    const std::size_t wanted = std::min(ids.size(), most_found);
    std::array<double, most_found> squares{};
    squares.fill(std::numeric_limits<double>::infinity());
    std::size_t count = 0;

    // False once no item further along the x axis can be near enough.
    const auto consider = [&](const Item& item) {
        const Point offset = item.position - point;
        if (item.group != group || offset.x * offset.x >= squares[wanted - 1])
            return false;
        const double square = glm::dot(offset, offset);
        if (square < squares[wanted - 1]) {
            count = std::min(count + 1, wanted);
            std::size_t at = count - 1;
            for (; at > 0 && squares[at - 1] > square; --at) {
                squares[at] = squares[at - 1];
                ids[at] = ids[at - 1];
            }
            squares[at] = square;
            ids[at] = item.id;
        }
        return true;
    };

    auto right = std::lower_bound(items_.begin(), items_.end(), Item{point, group, 0}, is_before);
    auto left = right;
    for (bool goes_left = true, goes_right = true; goes_left || goes_right;) {
        goes_right = goes_right && right != items_.end() && consider(*right++);
        goes_left = goes_left && left != items_.begin() && consider(*--left);
    }
    return count;
}

} // namespace kith
