#include "agents/layout.hpp"

#include "world/view/restoring.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kith::agents {
namespace {

/// What a signature of a vector or an object begins with.
constexpr char spot_sign = '@';

} // namespace

Layout::Layout(const behaviour::Keys& all, std::size_t first, std::size_t end) {
    for (const behaviour::Key& key : all.all().subspan(first, end - first)) {
        keys.push_back(key);
        cells.push_back(
            static_cast<std::uint16_t>(key.is_mark() ? blank.spots.size() : blank.numbers.size()));
        signatures.push_back(
            key.is_mark() ? spot_sign + key.name
                          : fmt::format("{} {} {}", choices_of(key.type)[static_cast<std::size_t>(key.type)],
                                        key.name, fmt::join(all.symbols()[key.slot].choices, " ")));
        if (key.is_mark())
            blank.spots.emplace_back();
        else
            blank.numbers.push_back(key.start);
    }
}

void read_spot(const behaviour::Key& key, const Spot& spot, const Point& from, std::span<float> slots) {
    constexpr float unknown_m = 1e6F;
    slots[key.slot] = spot.is_known;
    slots[key.slot + 1] = spot.is_known ? static_cast<float>(glm::distance(spot.position, from)) : unknown_m;
}

void Layout::read(const Board& board, const Point& from, std::span<float> slots) const {
    for (std::size_t i = 0; i < keys.size(); ++i)
        if (keys[i].is_mark())
            read_spot(keys[i], board.spots[cells[i]], from, slots);
        else
            slots[keys[i].slot] = board.numbers[cells[i]];
}

void Layout::write(std::span<const float> slots, Board& board) const {
    for (std::size_t i = 0; i < keys.size(); ++i)
        if (!keys[i].is_mark() && !keys[i].is_sensed)
            board.numbers[cells[i]] = slots[keys[i].slot];
}

Board Layout::carried_over(const Board& old, std::span<const std::string> old_signatures) const {
    Board board = blank;
    std::size_t numbers = 0;
    std::size_t spots = 0;
    for (const std::string& signature : old_signatures) {
        const bool is_spot = signature.starts_with(spot_sign);
        const std::size_t cell = is_spot ? spots++ : numbers++;
        require(cell < (is_spot ? old.spots.size() : old.numbers.size()),
                "a blackboard lacks some of its keys");
        const auto key =
            static_cast<std::size_t>(std::ranges::find(signatures, signature) - signatures.begin());
        if (key < keys.size() && is_spot)
            board.spots[cells[key]] = old.spots[cell];
        else if (key < keys.size())
            board.numbers[cells[key]] = keys[key].fitted(old.numbers[cell]);
    }
    return board;
}

} // namespace kith::agents
