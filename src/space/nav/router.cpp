#include "space/nav/router.hpp"

#include "space/nav/journey.hpp"
#include "space/nav/regions.hpp"

#include <unordered_map>

namespace kith {

double Route::cost_m() const {
    double cost_m = length_m;
    for (const Crossing& crossing : crossings)
        cost_m += crossing.cost_m -
                  glm::distance(points[crossing.point].position, points[crossing.point + 1].position);
    return cost_m;
}

void describe(Fields<Crossing>& fields) {
    fields.add("point", &Crossing::point, "The link runs from this one to the next.");
    fields.add("link", &Crossing::link, "Its number.");
    fields.add("kind", &Crossing::kind, "The number of its kind.");
    fields.add("seconds", &Crossing::seconds, "How long it takes.").unit("s");
    fields.add("cost", &Crossing::cost_m, "The walk that takes as long.").unit("m");
}

void describe(Fields<Route>& fields) {
    fields.add("status", &Route::status, "How the search ended.");
    fields.add("length", &Route::length_m, "From corner to corner.").unit("m");
    fields.add("points", &Route::points, "The start, each corner, and the end.");
    fields.add("coarse_points", &Route::coarse_points,
               "The last so many points lie beyond the loaded ground.");
    fields.add("crossings", &Route::crossings, "The links that it takes.");
}

void describe(Fields<RouteTuning>& fields) {
    fields
        .add("work_per_tick", &RouteTuning::work_per_tick,
             "The searching done in one tick. Raise it if people stand about before they set off.")
        .unit("work")
        .range(1, 1e8);
    fields.add("most_work", &RouteTuning::most_work, "A search that takes more than this ends out of budget.")
        .unit("work")
        .range(1, 1e9);
    fields
        .add("most_waiting", &RouteTuning::most_waiting,
             "A search that finds this many waiting ends out of budget.")
        .unit("searches")
        .range(1, 1e7);
    fields
        .add("short_trip", &RouteTuning::short_trip_m,
             "Trips up to this far in a straight line have a queue of their own, with half of the work.")
        .unit("m")
        .range(0, 1e5);
}

RouteMap::RouteMap(std::unique_ptr<NavMesh> mesh, const Jobs& jobs)
    : mesh_(std::move(mesh)),
      gates_(std::make_unique<nav::Gates>(mesh_->surface(), nav::Gates::close_cells, jobs)) {}

RouteMap::RouteMap(std::unique_ptr<NavMesh> mesh, std::shared_ptr<const nav::Gates> gates,
                   std::unique_ptr<Regions> regions)
    : mesh_(std::move(mesh)), gates_(std::move(gates)), regions_(std::move(regions)) {}

RouteMap::~RouteMap() = default;

Route RouteMap::find(Point from, Point to, KeyRing keys) const {
    const std::optional<NavPoint> start = mesh_->snap(from);
    if (!start)
        return {};
    // A search would settle for a waymark near a goal that is not loaded.
    const auto end = mesh_->is_loaded(to) ? std::nullopt : mesh_->snap(to, mesh_->island_of(start->polygon));
    return end ? nav::Journey(*this).run(*start, *end, keys) : find(*start, to, keys);
}

Route RouteMap::find(const NavPoint& from, Point to, KeyRing keys) const {
    return nav::Journey(*this).run(from, to, keys);
}

namespace {

struct Request {
    NavPoint from;
    Point to{};
    KeyRing keys = 0;
    std::uint32_t asker = 0;
    std::uint32_t is_over = 0; ///< Not a bool, so that a queue is hashed as one run of bytes.
};

void describe(Fields<Request>& fields) {
    fields.add("from", &Request::from, "The start.");
    fields.add("to", &Request::to, "The goal.").unit("m");
    fields.add("keys", &Request::keys, "A bit for each that the asker holds.");
    fields.add("asker", &Request::asker, "Who gets the route.");
    fields.add("over", &Request::is_over, "1 once it is answered or cancelled.");
}

/// First come, first served. The search in hand is derived: running it to `work_spent` brings it back.
struct Lane {
    std::vector<Request> requests;
    std::uint32_t front = 0;
    std::uint32_t waiting = 0;
    int work_spent = 0;
    int work_owed = 0;
};

void describe(Fields<Lane>& fields) {
    fields.add("requests", &Lane::requests, "In order of arrival.");
    fields.add("front", &Lane::front, "All requests before this one are over.");
    fields.add("waiting", &Lane::waiting, "How many are not over.");
    fields.add("work_spent", &Lane::work_spent, "On the request at the front.").unit("work");
    fields.add("work_owed", &Lane::work_owed, "How far the last step ran past the budget.").unit("work");
}

/// The ends of a request need no check, since a search gives up on any that it cannot use.
bool adds_up(const Lane& lane) {
    constexpr int most_work = 1'100'000'000; // The highest tuning, and a step past it.
    const auto is_open = [](const Request& request) { return request.is_over == 0; };
    const auto& requests = lane.requests;
    return std::count_if(requests.begin(), requests.end(), is_open) == lane.waiting &&
           std::find_if(requests.begin(), requests.end(), is_open) - requests.begin() == lane.front &&
           (lane.waiting > 0 || (requests.empty() && lane.work_spent == 0)) &&
           std::min(lane.work_spent, lane.work_owed) >= 0 &&
           std::max(lane.work_spent, lane.work_owed) <= most_work;
}

struct RouterState {
    std::array<Lane, 2> lanes;
    std::vector<std::uint32_t> refused;
};

void describe(Fields<RouterState>& fields) {
    fields.add("lanes", &RouterState::lanes, "The queues of short trips and of long ones.");
    fields.add("refused", &RouterState::refused, "Askers who found the queues full, and are yet to be told.");
}

} // namespace

class Router::Queues {
public:
    Queues(const RouteMap& map, const RouteTuning& tuning) : tuning_(tuning), map_(map) {}

    const RouterState& state() const { return state_; }
    bool is_idle() const { return places_.empty(); }

    void request(const Request& request) {
        cancel(request.asker);
        if (std::cmp_greater_equal(state_.lanes[0].waiting + state_.lanes[1].waiting, tuning_.most_waiting)) {
            places_[request.asker] = {refused_lane, state_.refused.size()};
            state_.refused.push_back(request.asker);
            return;
        }
        const std::size_t which =
            glm::distance(request.from.position, request.to) <= tuning_.short_trip_m ? 0 : 1;
        Lane& lane = state_.lanes[which];
        places_[request.asker] = {which, lane.requests.size()};
        lane.requests.push_back(request);
        ++lane.waiting;
    }

    void cancel(std::uint32_t asker) {
        const auto found = places_.find(asker);
        if (found == places_.end())
            return;
        const Place place = found->second;
        if (place.lane == refused_lane) {
            places_[state_.refused[place.index] = state_.refused.back()].index = place.index;
            state_.refused.pop_back();
        } else {
            close(place);
        }
        places_.erase(asker);
    }

    std::span<FinishedRoute> step() {
        finished_.clear();
        for (const std::uint32_t asker : state_.refused) {
            finished_.push_back({asker, {RouteStatus::out_of_budget}});
            places_.erase(asker);
        }
        state_.refused.clear();

        // A search whose ground has changed is run again on the new ground, just as it would be after a load.
        const std::uint64_t edition =
            map_.edition() + (map_.regions() != nullptr ? map_.regions()->edition() : 0);
        if (std::exchange(edition_, edition) != edition || !searches_[0]) {
            is_in_hand_ = {};
            for (std::unique_ptr<nav::Journey>& search : searches_)
                search = std::make_unique<nav::Journey>(map_);
        }

        // Each lane is sure of its half, and has whatever the other leaves.
        const int half = (tuning_.work_per_tick + 1) / 2;
        serve(0, serve(1, half + serve(0, half)));
        return finished_;
    }

    std::optional<std::string> restore() {
        places_.clear();
        is_in_hand_ = {};
        const char* const fault = find_places();
        if (fault == nullptr)
            return std::nullopt;
        state_ = {};
        places_.clear();
        return fault;
    }

    std::vector<std::uint32_t> askers() const {
        std::vector<std::uint32_t> askers = state_.refused;
        for (const Lane& lane : state_.lanes)
            for (const Request& request : lane.requests)
                if (request.is_over == 0)
                    askers.push_back(request.asker);
        std::sort(askers.begin(), askers.end());
        return askers;
    }

private:
    static constexpr std::size_t refused_lane = 2;

    struct Place {
        std::size_t lane;
        std::size_t index;
    };

    /// Returns a fault, or null.
    const char* find_places() {
        constexpr const char* twice = "someone awaits two routes at once";
        for (std::size_t which = 0; which < state_.lanes.size(); ++which) {
            const Lane& lane = state_.lanes[which];
            if (!adds_up(lane))
                return "a queue of routes does not add up";
            for (std::size_t index = lane.front; index < lane.requests.size(); ++index) {
                const Request& request = lane.requests[index];
                if (request.is_over == 0 && !places_.insert({request.asker, {which, index}}).second)
                    return twice;
            }
        }
        for (std::size_t index = 0; index < state_.refused.size(); ++index)
            if (!places_.insert({state_.refused[index], {refused_lane, index}}).second)
                return twice;
        return nullptr;
    }

    /// Returns the work that is left.
    int serve(std::size_t which, int work) {
        Lane& lane = state_.lanes[which];
        nav::Journey& search = *searches_[which];
        work -= lane.work_owed;
        while (work > 0 && lane.waiting > 0) {
            const Request request = lane.requests[lane.front];
            if (!std::exchange(is_in_hand_[which], true) || lane.work_spent == 0)
                search.begin(request.from, request.to, request.keys);
            search.advance_to(lane.work_spent + std::min(work, tuning_.most_work - lane.work_spent));
            work -= std::max(search.work() - lane.work_spent, 0);
            lane.work_spent = search.work();
            if (search.is_done() || search.work() >= tuning_.most_work) {
                finished_.push_back({request.asker, search.is_done() ? search.take_route()
                                                                     : Route{RouteStatus::out_of_budget}});
                cancel(request.asker);
            }
        }
        lane.work_owed = lane.waiting > 0 ? std::max(-work, 0) : 0;
        return std::max(work, 0);
    }

    void close(const Place& place) {
        Lane& lane = state_.lanes[place.lane];
        lane.requests[place.index].is_over = 1;
        if (--lane.waiting == 0) {
            lane.requests.clear();
            lane = {std::move(lane.requests)};
            return;
        }
        for (; lane.requests[lane.front].is_over != 0; ++lane.front)
            lane.work_spent = 0;
        if (lane.requests.size() > 4 * std::size_t{lane.waiting}) {
            std::erase_if(lane.requests, [](const Request& request) { return request.is_over != 0; });
            lane.front = 0;
            for (std::size_t index = 0; index < lane.requests.size(); ++index)
                places_[lane.requests[index].asker].index = index;
        }
    }

    RouteTuning tuning_;
    const RouteMap& map_;
    RouterState state_;

    /// Derived; by asker.
    std::unordered_map<std::uint32_t, Place, std::hash<std::uint32_t>, std::equal_to<>,
                       Recycler<std::pair<const std::uint32_t, Place>>>
        places_;
    std::array<std::unique_ptr<nav::Journey>, 2> searches_; ///< Derived; by lane.
    std::array<bool, 2> is_in_hand_{}; ///< Whether each search has been run to its lane's `work_spent`.
    std::uint64_t edition_ = 0;        ///< Of the map and the regions that they ran on.
    std::vector<FinishedRoute> finished_;
};

Router::Router(const RouteMap& map, const RouteTuning& tuning)
    : queues_(std::make_unique<Queues>(map, tuning)) {}
Router::Router(Router&&) noexcept = default;
Router& Router::operator=(Router&&) noexcept = default;
Router::~Router() = default;

void Router::request(std::uint32_t asker, const NavPoint& from, Point to, KeyRing keys) {
    queues_->request({from, to, keys, asker});
}

void Router::cancel(std::uint32_t asker) {
    queues_->cancel(asker);
}

// A tick's budget is too small to be worth handing to other threads.
std::span<FinishedRoute> Router::step(const Jobs& /*jobs*/) {
    return queues_->step();
}

bool Router::is_idle() const {
    return queues_->is_idle();
}

std::optional<std::string> Router::restore() {
    return queues_->restore();
}

std::vector<std::uint32_t> Router::askers() const {
    return queues_->askers();
}

Value Router::state() const {
    return Value::of(queues_->state());
}

} // namespace kith
