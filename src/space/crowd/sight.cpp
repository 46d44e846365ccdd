/// Highway compiles this file once for each instruction set.
#include "space/crowd/sight.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "space/crowd/sight.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kith::crowd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Makes room in a full lane by dropping all but its nearest sightings.
HWY_NOINLINE std::uint32_t thin_out(Sightings& sightings, std::size_t lane) {
    std::array<Sighting, Sightings::capacity> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = sightings.rows[i][lane];
    std::nth_element(all.begin(), all.begin() + most_neighbours, all.end());
    for (std::size_t i = 0; i < most_neighbours; ++i)
        sightings.rows[i][lane] = all[i];
    return most_neighbours;
}

template <std::size_t widest>
struct Search {
    using Floats = hn::CappedTag<float, widest>;
    using Signed = hn::RebindToSigned<Floats>;
    using Unsigned = hn::RebindToUnsigned<Floats>;
    static constexpr std::size_t width = hn::MaxLanes(Floats());

    static SightKernel kernel() {
        return {width == 1 ? "scalar" : hwy::TargetName(HWY_TARGET), look, keep_nearest};
    }

    /// In grid units.
    static HWY_INLINE hn::Vec<Floats> offsets(const std::uint32_t* column, std::uint32_t from) {
        const auto difference = hn::Sub(hn::Load(Unsigned(), column), hn::Set(Unsigned(), from));
        return hn::ConvertTo(Floats(), hn::BitCast(Signed(), difference));
    }

    static HWY_INLINE hn::Vec<Floats> in_units(float metres) {
        return hn::Set(Floats(), metres / grid_unit_m);
    }

    /// Writes a sighting for every place on the shelf that is filled, and returns a bit for each that is in
    /// view.
    static HWY_INLINE std::uint32_t scan(const Shelf& shelf, std::uint32_t filled, const Look& look,
                                         Sighting* seen) {
        const Floats floats;
        const Unsigned numbers;
        const auto reach = in_units(look.radius_m);
        // Nearness is the gap between bodies in steps of 4 mm, counted from an overlap of 2 m.
        const auto least = in_units(look.touching_m - 2);
        const auto most_steps = hn::Set(floats, (no_sighting >> sighting_id_bits) - 1.0F);
        std::uint32_t in_view = 0;
        for (std::size_t i = 0; (filled >> i) != 0; i += width) {
            const auto x = offsets(&shelf.x[i], look.from.x);
            const auto y = offsets(&shelf.y[i], look.from.y);
            const auto z = offsets(&shelf.z[i], look.from.z);
            const auto body = hn::Load(numbers, &shelf.body[i]);
            const auto across = x - in_units(look.focus_m.x);
            const auto along = z - in_units(look.focus_m.y);
            const auto on_floor = hn::And(y<in_units(look.above_m), y> in_units(-look.below_m));
            const auto is_self = hn::RebindMask(floats, body == hn::Set(numbers, look.body));
            const auto is_near = hn::And(on_floor, across * across + along * along < reach * reach);
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(floats, hn::AndNot(is_self, is_near), bits.data());
            in_view |= static_cast<std::uint32_t>(bits[0] | bits[1] << 8) << i;

            const auto steps = (hn::Sqrt(x * x + z * z) - least) * hn::Set(floats, 0.25F);
            const auto nearness = hn::ConvertTo(Signed(), hn::Min(hn::ZeroIfNegative(steps), most_steps));
            hn::StoreU(hn::Or(hn::ShiftLeft<sighting_id_bits>(hn::BitCast(numbers, nearness)), body), numbers,
                       seen + i);
        }
        return in_view & filled;
    }

    HWY_FLATTEN static void look(const Grid& grid, const Look& asked, Sightings& sightings,
                                 std::size_t lane) {
        const Look look = asked; // A copy can stay in registers while sightings are written.
        // Four shelves share one loop over their bits, whose end is the branch that gets mispredicted.
        std::array<Sighting, 64> seen;
        std::uint64_t in_view = 0;
        std::size_t scanned = 0;
        std::uint32_t count = sightings.count[lane];
        const auto collect = [&] {
            for (; in_view != 0; in_view &= in_view - 1) {
                if (count == Sightings::capacity)
                    count = thin_out(sightings, lane);
                sightings.rows[count++][lane] = seen[std::countr_zero(in_view)];
            }
            scanned = 0;
        };
        const GridPoint focus = look.from + to_grid(at_height(look.focus_m, 0));
        const auto reach = static_cast<std::uint32_t>(look.radius_m / grid_unit_m) + 2;
        grid.for_shelves_near(focus, reach, [&](const Shelf& shelf, std::uint32_t filled) HWY_ATTR {
            if (filled == 0)
                return;
            if (scanned == seen.size())
                collect();
            in_view |= std::uint64_t{scan(shelf, filled, look, &seen[scanned])} << scanned;
            scanned += Shelf::size;
        });
        collect();
        sightings.count[lane] = count;
    }

    static void keep_nearest(Sightings& sightings, std::size_t lanes) {
        const Unsigned numbers;
        const auto nothing = hn::Set(numbers, no_sighting);
        for (std::size_t first = 0; first < lanes; first += width) {
            const auto count = hn::Load(numbers, &sightings.count[first]);
            const std::uint32_t rows = most_in(sightings.count, first, std::min(lanes, first + width));
            // An insertion sort in place: each row sinks through the sorted ones above it.
            for (std::uint32_t row = 0; row < rows; ++row) {
                auto sinking = hn::IfThenElse(hn::Set(numbers, row) < count,
                                              hn::Load(numbers, &sightings.rows[row][first]), nothing);
                for (std::size_t above = 0; above < std::min<std::size_t>(row, most_neighbours); ++above) {
                    const auto held = hn::Load(numbers, &sightings.rows[above][first]);
                    hn::Store(hn::Min(held, sinking), numbers, &sightings.rows[above][first]);
                    sinking = hn::Max(held, sinking);
                }
                hn::Store(sinking, numbers, &sightings.rows[row][first]);
            }
            hn::Store(hn::Min(count, hn::Set(numbers, most_neighbours)), numbers, &sightings.count[first]);
        }
    }
};

} // namespace

void get_vector_sight(SightKernel& kernel) {
    kernel = Search<batch_size>::kernel();
}

#if HWY_TARGET == HWY_STATIC_TARGET
SightKernel scalar_sight() {
    return Search<1>::kernel();
}
#endif

} // namespace kith::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kith::crowd {

HWY_EXPORT(get_vector_sight);

SightKernel sight_kernel(Simd simd) {
    SightKernel kernel = HWY_STATIC_DISPATCH(scalar_sight)();
    if (simd == Simd::best)
        HWY_DYNAMIC_DISPATCH(get_vector_sight)(kernel);
    return kernel;
}

} // namespace kith::crowd
#endif
