/// Highway compiles this file once for each instruction set.
#include "space/crowd/avoidance.hpp"

#include "space/crowd/body.hpp"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "space/crowd/avoidance.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kith::crowd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A course to try: the wanted velocity, turned to the right and scaled as by a complex number.
struct Swerve {
    float ahead;
    float right;
};

/// Straight on, 14, 32, 53 and 80 degrees to each side, and straight on at half speed.
constexpr std::array<Swerve, 10> swerves{{{1, 0},
                                          {0.97F, 0.24F},
                                          {0.97F, -0.24F},
                                          {0.85F, 0.52F},
                                          {0.85F, -0.52F},
                                          {0.6F, 0.8F},
                                          {0.6F, -0.8F},
                                          {0.18F, 0.98F},
                                          {0.18F, -0.98F},
                                          {0.5F, 0}}};

/// One vector of bodies. Each picks a gap to head for, and optimal reciprocal collision avoidance (van den
/// Berg, Guy, Lin and Manocha, 2011) makes that safe. ORCA alone would bring a thick crowd to a crawl, as
/// it only ever bends the present velocity.
template <std::size_t widest>
class Solver {
public:
    static void avoid(Avoidance& batch, std::size_t lanes, const CrowdTuning& tuning) {
        for (std::size_t first = 0; first < lanes; first += width)
            Solver(batch, first).solve(std::min(lanes, first + width), tuning);
    }

private:
    using Floats = hn::CappedTag<float, widest>;
    using Number = hn::Vec<Floats>;
    using Mask = hn::Mask<Floats>;
    static constexpr std::size_t width = hn::MaxLanes(Floats());

    static constexpr float unbounded = 1e6F;
    static constexpr float slack = 1e-4F;
    static constexpr float wall_foresight_s = 0.2F;
    static constexpr float gap_foresights = 3; ///< How much further ahead it looks for a gap.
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
    static HWY_INLINE Vector shortened(const Vector& a, Number longest) {
        return scaled(a, hn::Min(longest / root(dot(a, a)), all(1)));
    }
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

    void solve(std::size_t end, const CrowdTuning& tuning) {
        const std::uint32_t walls = most_in(batch_.wall_count, first_, end);
        const std::uint32_t neighbours = most_in(batch_.neighbour_count, first_, end);
        if (const Mask seeks = hn::And(has(batch_.seeks_gap, 0), has(batch_.neighbour_count, 0));
            !hn::AllFalse(Floats(), seeks))
            wanted_ = either(seeks, find_gap(neighbours, tuning), wanted_);
        const Vector own = load(batch_.velocity);
        const Vector change = shortened(minus(own, wanted_), load(batch_.most_change_m_s));
        chosen_ = wanted_ = shortened(minus(own, change), top_speed_);

        // In order of importance. Standing still meets all the limits of walls and of touch.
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

    HWY_INLINE Vector course_for(Swerve swerve) const {
        return {wanted_.x * all(swerve.ahead) - wanted_.z * all(swerve.right),
                wanted_.z * all(swerve.ahead) + wanted_.x * all(swerve.right)};
    }

    /// Where the neighbour was at the moment of this body's own position.
    HWY_INLINE Vector offset_now(const NeighbourRows& neighbour) const {
        return minus(load(neighbour.offset), scaled(load(neighbour.velocity), load(neighbour.lead_s)));
    }

    /// Raises the danger of each course to one over the time at which it would hit this neighbour.
    HWY_INLINE void add_danger(std::uint32_t index, const std::array<Vector, swerves.size()>& courses,
                               std::array<Number, swerves.size()>& dangers) const {
        const NeighbourRows& neighbour = batch_.neighbours[index];
        const Vector offset = offset_now(neighbour);
        const Vector theirs = load(neighbour.velocity);
        const Number apart = load(neighbour.apart_m);
        const Number clearance = hn::Max(dot(offset, offset) - apart * apart, all(0.04F));
        const Number per_clearance =
            hn::IfThenElseZero(has(batch_.neighbour_count, index), all(1) / clearance);
        for (std::size_t i = 0; i < swerves.size(); ++i) {
            const Vector relative = minus(courses[i], theirs);
            const Number closing = dot(offset, relative);
            const Number discriminant = closing * closing - dot(relative, relative) * clearance;
            const Number danger = (closing + root(discriminant)) * per_clearance;
            dangers[i] = hn::Max(dangers[i], hn::IfThenElseZero(discriminant > all(0), danger));
        }
    }

    /// The course that best trades ground gained against a change of velocity and the nearness of a
    /// collision.
    HWY_INLINE Vector find_gap(std::uint32_t neighbours, const CrowdTuning& tuning) const {
        std::array<Number, swerves.size()> dangers;
        std::array<Vector, swerves.size()> courses;
        for (std::size_t i = 0; i < swerves.size(); ++i) {
            dangers[i] = all(1 / (gap_foresights * tuning.foresight_s));
            courses[i] = course_for(swerves[i]);
        }
        for (std::uint32_t i = 0; i < neighbours; ++i)
            add_danger(i, courses, dangers);

        const Number change_weight = all(0.3F) / root(dot(wanted_, wanted_));
        Vector best = wanted_;
        Number least = all(unbounded);
        for (std::size_t i = 0; i < swerves.size(); ++i) {
            const Swerve swerve = swerves[i];
            const float habit =
                0.4F * (std::abs(tuning.keep_right * swerve.right) - tuning.keep_right * swerve.right);
            const Vector& course = courses[i];
            const Vector change = minus(course, load(batch_.velocity));
            const Number cost = all(1 - swerve.ahead + 0.1F * std::abs(swerve.right) + habit) +
                                change_weight * root(dot(change, change)) +
                                dangers[i] / (all(1) + all(0.3F) * dangers[i]);
            best = either(cost < least, course, best);
            least = hn::Min(cost, least);
        }
        return best;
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
        const Vector offset = offset_now(neighbour);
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

} // namespace

void get_vector_avoidance(AvoidanceKernel& kernel) {
    kernel = Solver<batch_size>::avoid;
}

#if HWY_TARGET == HWY_STATIC_TARGET
AvoidanceKernel scalar_avoidance() {
    return Solver<1>::avoid;
}
#endif

} // namespace kith::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kith::crowd {

HWY_EXPORT(get_vector_avoidance);

AvoidanceKernel avoidance_kernel(Simd simd) {
    AvoidanceKernel kernel = HWY_STATIC_DISPATCH(scalar_avoidance)();
    if (simd == Simd::best)
        HWY_DYNAMIC_DISPATCH(get_vector_avoidance)(kernel);
    return kernel;
}

} // namespace kith::crowd
#endif
