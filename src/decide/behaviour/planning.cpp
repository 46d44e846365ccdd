#include "decide/behaviour/planning.hpp"

#include <algorithm>
#include <bit>
#include <queue>

namespace kith::behaviour {
namespace {

/// What both searches share: the slots, of which a state is the part that steps write.
class StateSpace : public Search {
public:
    StateSpace(const Domain& domain, const Keys& keys, std::vector<float> slots, const Steps& banned)
        : domain_(domain), keys_(keys), slots_(std::move(slots)), banned_(banned) {}

protected:
    /// Adds the state to the end of `states_`.
    void push_state() {
        for (const SlotIndex slot : domain_.written)
            states_.push_back(slots_[slot] + 0.0F); // No zero is left negative.
    }
    void pop_state() { states_.resize(states_.size() - domain_.written.size()); }
    std::span<const float> state(std::size_t index) const {
        return std::span(states_).subspan(index * domain_.written.size(), domain_.written.size());
    }
    void enter(std::size_t index) {
        for (std::size_t i = 0; const float value : state(index))
            slots_[domain_.written[i++]] = value;
    }
    bool is_open(std::size_t step) const {
        return !banned_[step] && domain_.steps[step].when.evaluate(slots_) != 0;
    }

    const Domain& domain_;
    const Keys& keys_;
    std::vector<float> slots_;
    Steps banned_;
    std::vector<float> states_;
};

/// Uniform cost. A goal is any expression, so nothing can be known of how far off it is.
class Goap final : public StateSpace {
public:
    Goap(const Domain& domain, const Keys& keys, std::vector<float> slots, const Steps& banned)
        : StateSpace(domain, keys, std::move(slots), banned) {
        reach({});
    }

private:
    struct Way {
        float cost = 0;
        std::uint32_t length = 0;
        std::uint32_t from = 0;
        StepIndex step = 0;
        std::uint32_t end = 0; ///< A state.
    };
    struct Visits {
        std::uint32_t shortest = UINT32_MAX; ///< Of the ways that were followed.
        std::uint32_t latest = nowhere;      ///< The last way that was kept.
    };
    static constexpr std::uint32_t nowhere = UINT32_MAX;

    /// The place in `table_` that has the same state, or else the free one for it.
    std::uint32_t& place_of(std::size_t index) {
        std::uint64_t hash = 0;
        for (const float value : state(index))
            hash = (std::rotl(hash, 23) ^ std::bit_cast<std::uint32_t>(value)) * 0x9e3779b97f4a7c15;
        for (std::size_t at = hash >> 32;; ++at)
            if (std::uint32_t& place = table_[at & (table_.size() - 1)];
                place == nowhere || std::ranges::equal(state(place), state(index)))
                return place;
    }

    /// The number of the state that the slots are in.
    std::uint32_t number_state() {
        if (visits_.size() * 2 >= table_.size()) {
            table_.assign(std::max<std::size_t>(table_.size() * 2, 64), nowhere);
            for (std::uint32_t known = 0; known < visits_.size(); ++known)
                place_of(known) = known;
        }
        push_state();
        std::uint32_t& place = place_of(visits_.size());
        if (place != nowhere)
            return pop_state(), place;
        place = static_cast<std::uint32_t>(visits_.size());
        visits_.emplace_back();
        return place;
    }

    /// A dearer way to a state is still worth having if it is shorter, since a plan has a longest.
    void reach(Way way) {
        way.end = number_state();
        std::uint32_t& rival = visits_[way.end].latest;
        if (is_outdone(way) ||
            (rival != nowhere && ways_[rival].cost <= way.cost && ways_[rival].length <= way.length))
            return;
        rival = static_cast<std::uint32_t>(ways_.size());
        open_.emplace(way.cost, way.length, rival);
        ways_.push_back(way);
    }

    Result look_at_next() override {
        while (!open_.empty() && is_outdone(ways_[std::get<2>(open_.top())]))
            open_.pop();
        if (open_.empty())
            return Result::impossible;
        const std::uint32_t index = std::get<2>(open_.top());
        const Way way = ways_[index];
        open_.pop();
        visits_[way.end].shortest = way.length;
        enter(way.end);
        if (domain_.goal.evaluate(slots_) != 0)
            return trace(index);
        for (std::size_t step = 0; step < domain_.steps.size() && way.length < domain_.longest; ++step) {
            if (!is_open(step))
                continue;
            const float cost = std::clamp(domain_.steps[step].cost.evaluate(slots_), 0.0F, 1e30F);
            apply(domain_.steps[step], keys_, slots_, true);
            reach({way.cost + cost, way.length + 1, index, static_cast<StepIndex>(step)});
            enter(way.end);
        }
        return Result::going_on;
    }

    std::size_t bytes() const override {
        return 4 * states_.size() + 24 * visits_.size() + 32 * ways_.size();
    }
    bool is_outdone(const Way& way) const { return way.length >= visits_[way.end].shortest; }

    Result trace(std::uint32_t last) {
        cost_ = ways_[last].cost;
        for (std::uint32_t at = last; at != 0; at = ways_[at].from)
            plan_.push_back(ways_[at].step);
        std::ranges::reverse(plan_);
        return Result::found;
    }

    using Rank = std::tuple<float, std::uint32_t, std::uint32_t>;

    std::vector<Visits> visits_;       ///< By state.
    std::vector<std::uint32_t> table_; ///< States, by their hashes.
    std::vector<Way> ways_;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> open_;
};

/// Depth first, going back to the latest task that has another method.
class Htn final : public StateSpace {
public:
    Htn(const Domain& domain, const Keys& keys, std::vector<float> slots, const Steps& banned)
        : StateSpace(domain, keys, std::move(slots), banned), agenda_{{}, {*domain.task, 0}} {}

private:
    /// The agenda is a list that shares its tails, and ends at entry 0.
    struct Task {
        StepIndex step = 0;
        std::uint32_t then = 0;
    };
    /// Each has the state of the same index.
    struct Fork {
        std::uint32_t task = 0;
        std::size_t next_method = 0;
        std::size_t planned = 0;
        std::size_t agenda = 0;
    };

    Result look_at_next() override {
        if (next_ == 0)
            return Result::found;
        const Task task = agenda_[next_];
        const Step& step = domain_.steps[task.step];
        const std::size_t first_method = std::exchange(first_method_, 0);
        if (!is_open(task.step) || (step.methods.empty() && plan_.size() == domain_.longest))
            return go_back();
        if (step.methods.empty()) {
            apply(step, keys_, slots_, true);
            plan_.push_back(task.step);
            cost_ = static_cast<float>(plan_.size());
            next_ = task.then;
            return Result::going_on;
        }
        for (std::size_t i = first_method; i < step.methods.size(); ++i) {
            if (step.methods[i].when.evaluate(slots_) == 0)
                continue;
            if (i + 1 < step.methods.size()) {
                forks_.push_back({next_, i + 1, plan_.size(), agenda_.size()});
                push_state();
            }
            next_ = task.then;
            for (auto part = step.methods[i].tasks.rbegin(); part != step.methods[i].tasks.rend(); ++part)
                agenda_.push_back({*part, std::exchange(next_, agenda_.size())});
            return Result::going_on;
        }
        return go_back();
    }

    Result go_back() {
        if (forks_.empty())
            return Result::impossible;
        const Fork& fork = forks_.back();
        next_ = fork.task;
        first_method_ = fork.next_method;
        plan_.resize(fork.planned);
        agenda_.resize(fork.agenda);
        forks_.pop_back();
        enter(forks_.size());
        pop_state();
        return Result::going_on;
    }

    std::size_t bytes() const override {
        return 4 * states_.size() + 8 * agenda_.size() + 32 * forks_.size();
    }

    std::vector<Task> agenda_;
    std::vector<Fork> forks_;
    std::uint32_t next_ = 1;
    std::size_t first_method_ = 0;
};

} // namespace

void Domain::list_slots() {
    const auto note = [&](const Expression& expression) {
        std::ranges::copy(expression.slots_read(), std::back_inserter(read));
    };
    note(goal);
    for (const Step& step : steps) {
        note(step.when);
        note(step.cost);
        for (const Method& method : step.methods)
            note(method.when);
        for (const Assignment& effect : step.effects) {
            note(effect.value);
            read.push_back(effect.slot);
            written.push_back(effect.slot);
        }
    }
    for (std::vector<SlotIndex>* slots : {&read, &written}) {
        std::ranges::sort(*slots);
        slots->erase(std::unique(slots->begin(), slots->end()), slots->end());
    }
}

void apply(const Step& step, const Keys& keys, std::span<float> slots, bool expected) {
    std::array<float, Keys::most_slots> values; // A step sets each slot once at most.
    for (std::size_t i = 0; i < step.effects.size(); ++i)
        values[i] = step.effects[i].value.evaluate(slots);
    for (std::size_t i = 0; const Assignment& effect : step.effects) {
        if (effect.key || expected)
            slots[effect.slot] = effect.key ? keys[*effect.key].fitted(values[i]) : values[i];
        ++i;
    }
}

std::unique_ptr<Search> Search::begin(const Domain& domain, const Keys& keys, std::vector<float> slots,
                                      const Steps& banned) {
    if (domain.task)
        return std::make_unique<Htn>(domain, keys, std::move(slots), banned);
    return std::make_unique<Goap>(domain, keys, std::move(slots), banned);
}

Search::Result Search::run_to(std::uint32_t total) {
    for (; result_ == Result::going_on && nodes_ < total; ++nodes_)
        if (bytes() <= most_bytes)
            result_ = look_at_next();
    return result_;
}

} // namespace kith::behaviour
