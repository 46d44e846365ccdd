/// Highway compiles this file once for each instruction set. Only operations that IEEE 754 rounds exactly
/// are used: no fused multiply-add, no approximate reciprocal, and no sum across lanes.
#include "space/crowd/kernels.hpp"

#include "space/crowd/body.hpp"

#include <algorithm>
#include <bit>

// SSSE3 gains little over scalar code, and vectors of unknown size cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "space/crowd/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kith::crowd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

std::uint32_t most_in(const Row<std::uint32_t>& counts, std::size_t first, std::size_t end) {
    return *std::max_element(counts.begin() + first, counts.begin() + end);
}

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

    /// In grid units.
    static HWY_INLINE hn::Vec<Floats> offsets(const std::uint32_t* column, std::uint32_t from) {
        const auto difference = hn::Sub(hn::Load(Unsigned(), column), hn::Set(Unsigned(), from));
        return hn::ConvertTo(Floats(), hn::BitCast(Signed(), difference));
    }

    static HWY_INLINE hn::Vec<Floats> in_units(float metres) {
        return hn::Set(Floats(), metres / grid_unit_m);
    }

    /// Writes a sighting for every place on the shelf, and returns a bit for each that is in view.
    static HWY_INLINE std::uint32_t scan(const Shelf& shelf, const Look& look, Sighting* seen) {
        const Floats floats;
        const Unsigned numbers;
        const auto reach = in_units(look.radius_m);
        // Nearness is the gap between bodies in steps of 4 mm, counted from an overlap of 2 m.
        const auto least = in_units(look.touching_m - 2);
        const auto most_steps = hn::Set(floats, (no_sighting >> sighting_id_bits) - 1.0F);
        std::uint32_t in_view = 0;
        for (std::size_t i = 0; i < Shelf::size; i += width) {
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
        return in_view;
    }

    static void look(const Grid& grid, const Look& look, Sightings& sightings, std::size_t lane) {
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
            in_view |= std::uint64_t{scan(shelf, look, &seen[scanned]) & filled} << scanned;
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

/// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011) for one vector of
/// bodies.
template <std::size_t widest>
class Solver {
public:
    static void avoid(Avoidance& batch, std::size_t lanes) {
        for (std::size_t first = 0; first < lanes; first += width)
            Solver(batch, first).solve(std::min(lanes, first + width));
    }

private:
    using Floats = hn::CappedTag<float, widest>;
    using Number = hn::Vec<Floats>;
    using Mask = hn::Mask<Floats>;
    static constexpr std::size_t width = hn::MaxLanes(Floats());

    static constexpr float unbounded = 1e6F;
    static constexpr float slack = 1e-4F;
    static constexpr float wall_foresight_s = 0.2F;
    static constexpr float parting_s = 0.5F;

    struct Vector {
        Number x;
        Number z;
    };

    /// Allows each velocity whose part along `normal` is at most `most`.
    struct Limit {
        Vector normal;
        Number most;
    };

    static HWY_INLINE Number all(float value) { return hn::Set(Floats(), value); }
    static HWY_INLINE Number dot(const Vector& a, const Vector& b) { return a.x * b.x + a.z * b.z; }
    static HWY_INLINE Number cross(const Vector& a, const Vector& b) { return a.x * b.z - a.z * b.x; }
    static HWY_INLINE Vector scaled(const Vector& a, Number by) { return {a.x * by, a.z * by}; }
    static HWY_INLINE Vector minus(const Vector& a, const Vector& b) { return {a.x - b.x, a.z - b.z}; }
    static HWY_INLINE Number root(Number x) { return hn::Sqrt(hn::Max(x, all(1e-12F))); }
    static HWY_INLINE Vector either(Mask mask, const Vector& yes, const Vector& no) {
        return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.z, no.z)};
    }

    HWY_INLINE Solver(Avoidance& batch, std::size_t first)
        : batch_(batch), first_(first), wanted_(load(batch.wanted)), top_speed_(load(batch.top_speed_m_s)),
          chosen_(wanted_) {}

    HWY_INLINE Number load(const Row<float>& row) const { return hn::Load(Floats(), &row[first_]); }
    HWY_INLINE Vector load(const VectorRow& row) const { return {load(row.x), load(row.z)}; }
    HWY_INLINE Mask has(const Row<std::uint32_t>& counts, std::uint32_t index) const {
        const hn::RebindToUnsigned<Floats> numbers;
        return hn::RebindMask(Floats(), hn::Set(numbers, index) < hn::Load(numbers, &counts[first_]));
    }

    /// Limits are taken in order of importance. Standing still meets all those of walls and of touch.
    void solve(std::size_t end) {
        const std::uint32_t walls = most_in(batch_.wall_count, first_, end);
        const std::uint32_t neighbours = most_in(batch_.neighbour_count, first_, end);
        if (neighbours > 0)
            wanted_ = find_gap(walls, neighbours);
        const Vector own = load(batch_.velocity);
        const Vector change = at_most(minus(wanted_, own), all(batch_.most_change_m_s));
        chosen_ = wanted_ = at_most({own.x + change.x, own.z + change.z}, top_speed_);
        for (std::uint32_t i = 0; i < walls; ++i) {
            const WallRows& wall = batch_.walls[i];
            obey({load(wall.toward), load(wall.distance_m) * all(1 / wall_foresight_s)},
                 has(batch_.wall_count, i));
        }
        for (std::uint32_t i = 0; i < neighbours; ++i)
            obey(touch_limit(batch_.neighbours[i]), has(batch_.neighbour_count, i));
        for (std::uint32_t i = 0; i < neighbours; ++i) {
            const NeighbourRows& neighbour = batch_.neighbours[i];
            obey(orca_limit(neighbour),
                 hn::And(has(batch_.neighbour_count, i), load(neighbour.share) > all(0)));
        }
        // Instruction sets disagree on the least of 0 and -0; adding 0 makes both the same.
        hn::Store(chosen_.x + all(0), Floats(), &batch_.chosen.x[first_]);
        hn::Store(chosen_.z + all(0), Floats(), &batch_.chosen.z[first_]);
    }

    static HWY_INLINE Vector at_most(const Vector& a, Number longest) {
        return scaled(a, hn::Min(longest / root(dot(a, a)), all(1)));
    }
    HWY_INLINE Vector find_gap(std::uint32_t walls, std::uint32_t neighbours) const {
        const Vector own = load(batch_.velocity);
        const Number speed = root(dot(wanted_, wanted_));
        Vector best = wanted_;
        Number least = all(unbounded);
        constexpr std::array<Vec2, 10> turns{{{1, 0},
                                              {0.971F, 0.238F},
                                              {0.971F, -0.238F},
                                              {0.853F, 0.523F},
                                              {0.853F, -0.523F},
                                              {0.598F, 0.802F},
                                              {0.598F, -0.802F},
                                              {0.180F, 0.984F},
                                              {0.180F, -0.984F},
                                              {0.5F, 0}}};
        for (const Vec2 turn : turns) {
            const Vector course{wanted_.x * all(turn.x) - wanted_.z * all(turn.y),
                                wanted_.z * all(turn.x) + wanted_.x * all(turn.y)};
            const Vector change = minus(course, own);
            Number soonest = all(batch_.look_s);
            for (std::uint32_t i = 0; i < neighbours; ++i) {
                const NeighbourRows& n = batch_.neighbours[i];
                const Vector theirs = load(n.velocity);
                const Vector offset = minus(load(n.offset), scaled(theirs, load(n.lead_s)));
                const Vector relative = minus(minus(course, scaled(change, all(-0.16F))), theirs);
                const Number apart = load(n.apart_m) * all(0.98F);
                const Number closing = dot(offset, relative);
                const Number clear = hn::Max(dot(offset, offset) - apart * apart, all(0.04F));
                const Number disc = closing * closing - dot(relative, relative) * clear;
                const Mask hits =
                    hn::And(has(batch_.neighbour_count, i), hn::And(closing > all(0), disc > all(0)));
                soonest = hn::IfThenElse(hits, hn::Min(soonest, clear / (closing + root(disc))), soonest);
            }
            for (std::uint32_t i = 0; i < walls && 0.76F > .5; ++i) {
                const Number closing = dot(load(batch_.walls[i].toward), minus(course, wanted_));
                soonest = hn::IfThenElse(
                    hn::And(has(batch_.wall_count, i), closing > all(0.05F)),
                    hn::Min(soonest, (load(batch_.walls[i].distance_m) + all(0.19F)) / closing), soonest);
            }
            const Number cost =
                all(1 - turn.x + 0.10F * std::abs(turn.y) - 0.23F * batch_.keep_right * turn.y +
                    (turn.y == 0 ? 0 : 0.23F * .3F * std::abs(turn.y))) +
                all(0.24F) * root(dot(change, change)) / speed + all(1.01F) / (soonest + all(0.27F));
            best = either(cost < least, course, best);
            least = hn::Min(cost, least);
        }
        return either(hn::And(has(batch_.neighbour_count, 0), load(batch_.roams) > all(0)), best, wanted_);
    }

    /// A body closes at most half of a gap in a turn, so two cannot overlap even if both move at once.
    HWY_INLINE Limit touch_limit(const NeighbourRows& neighbour) const {
        const Vector offset = load(neighbour.offset);
        const Number touch = load(neighbour.touch_m);
        const Number distance = root(dot(offset, offset));
        const Number closing = hn::Max(distance - touch, all(0)) * all(0.5F / turn_s);
        return {scaled(offset, all(1) / distance), hn::IfThenElse(touch > all(0), closing, all(unbounded))};
    }

    /// The relative velocities that collide within the foresight form a cone with a rounded tip. The limit is
    /// the tangent at the nearest point of its edge, moved by this body's share of the change needed.
    HWY_INLINE Limit orca_limit(const NeighbourRows& neighbour) const {
        const Vector own = load(batch_.velocity);
        const Vector theirs = load(neighbour.velocity);
        const Vector offset = minus(load(neighbour.offset), scaled(theirs, load(neighbour.lead_s)));
        const Vector relative = minus(own, theirs);
        const Number apart = load(neighbour.apart_m);
        const Number distance_squared = hn::Max(dot(offset, offset), all(1e-12F));
        const Mask overlaps = distance_squared < apart * apart;
        const Number rate = hn::IfThenElse(overlaps, all(1 / parting_s), all(1) / load(batch_.foresight_s));

        const Vector to_tip = minus(scaled(offset, rate), relative);
        const Number tip_squared = dot(to_tip, to_tip);
        const Number tip_distance = root(tip_squared);
        const Number facing = dot(to_tip, offset);
        const Mask at_tip =
            hn::Or(overlaps, hn::And(facing > all(0), facing * facing > apart * apart * tip_squared));

        const Number side = root(distance_squared - apart * apart);
        const Number turn = hn::IfThenElse(cross(offset, relative) < all(0), hn::Neg(side), side);
        const Vector from_side{offset.x * apart + offset.z * turn, offset.z * apart - offset.x * turn};

        const Vector normal = scaled(either(at_tip, to_tip, from_side),
                                     all(1) / hn::IfThenElse(at_tip, tip_distance, distance_squared));
        const Number room =
            hn::IfThenElse(at_tip, tip_distance - apart * rate, hn::Neg(dot(normal, relative)));
        return {normal, dot(normal, own) + room * load(neighbour.share)};
    }

    /// One step of an incremental linear program. A limit that cannot be met along with the earlier ones is
    /// loosened until the present choice meets it.
    HWY_INLINE void obey(Limit limit, Mask applies) {
        applies = hn::And(applies, limit.most < top_speed_);
        if (hn::AllFalse(Floats(), applies))
            return;
        limit = {either(applies, limit.normal, {all(0), all(0)}),
                 hn::IfThenElse(applies, limit.most, all(unbounded))};
        const Mask broken = dot(limit.normal, chosen_) > limit.most + all(slack);
        if (!hn::AllFalse(Floats(), broken)) {
            Mask possible = broken;
            const Vector best = best_on_edge(limit, possible);
            // Rounding can hide the one point that is left when a body is hemmed in, and that point is rest.
            const Mask stops = hn::And(broken, hn::And(limit.most >= all(0), allows_rest_));
            chosen_ = either(possible, best, either(stops, {all(0), all(0)}, chosen_));
            const Mask loosened = hn::AndNot(hn::Or(possible, stops), broken);
            limit.most = hn::IfThenElse(loosened, dot(limit.normal, chosen_), limit.most);
        }
        allows_rest_ = hn::And(allows_rest_, limit.most >= all(0));
        limits_[limit_count_++] = limit;
    }

    /// The point on a limit's edge that is nearest to the wanted velocity and within the earlier limits.
    HWY_INLINE Vector best_on_edge(const Limit& limit, Mask& possible) const {
        const Vector middle = scaled(limit.normal, limit.most);
        const Vector along{hn::Neg(limit.normal.z), limit.normal.x};
        const Number half_squared = top_speed_ * top_speed_ - limit.most * limit.most;
        Number high = root(half_squared);
        Number low = hn::Neg(high);
        possible = hn::And(possible, half_squared >= all(0));
        for (std::size_t i = 0; i < limit_count_; ++i) {
            const Number slope = dot(limits_[i].normal, along);
            const Number room = limits_[i].most - dot(limits_[i].normal, middle);
            const Mask parallel = hn::Abs(slope) <= all(slack);
            const Number bound = room / hn::IfThenElse(parallel, all(1), slope);
            high = hn::IfThenElse(slope > all(slack), hn::Min(high, bound), high);
            low = hn::IfThenElse(slope < all(-slack), hn::Max(low, bound), low);
            possible = hn::AndNot(hn::And(parallel, room < all(-slack)), possible);
        }
        possible = hn::And(possible, low <= high);
        const Number distance = hn::Min(hn::Max(dot(along, wanted_), low), high);
        return {middle.x + along.x * distance, middle.z + along.z * distance};
    }

    Avoidance& batch_;
    std::size_t first_;
    Vector wanted_;
    Number top_speed_;
    Vector chosen_;
    Mask allows_rest_ = hn::FirstN(Floats(), width);
    std::size_t limit_count_ = 0;
    std::array<Limit, most_walls + 2 * most_neighbours> limits_;
};

template <std::size_t widest>
Kernels kernels_of_width() {
    return {Search<widest>::width == 1 ? "scalar" : hwy::TargetName(HWY_TARGET), Search<widest>::look,
            Search<widest>::keep_nearest, Solver<widest>::avoid};
}

} // namespace

void get_vector_kernels(Kernels& kernels) {
    kernels = kernels_of_width<batch_size>();
}

#if HWY_TARGET == HWY_STATIC_TARGET
Kernels scalar_kernels() {
    return kernels_of_width<1>();
}
#endif

} // namespace kith::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kith::crowd {

HWY_EXPORT(get_vector_kernels);

Kernels kernels_for(Simd simd) {
    Kernels kernels = HWY_STATIC_DISPATCH(scalar_kernels)();
    if (simd == Simd::best)
        HWY_DYNAMIC_DISPATCH(get_vector_kernels)(kernels);
    return kernels;
}

} // namespace kith::crowd
#endif
