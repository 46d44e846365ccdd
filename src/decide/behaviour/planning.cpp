#include "decide/behaviour/planning.hpp"

#include <algorithm>
#include <map>
#include <queue>

namespace kith::behaviour {
namespace {

/// What both searches share: the slots, of which a state is the part that steps write.
class StateSpace : public Search {
public:
    StateSpace(const Domain& domain, const Keys& keys, std::vector<float> slots,
               std::optional<StepIndex> banned)
        : domain_(domain), keys_(keys), slots_(std::move(slots)), banned_(banned) {}

protected:
    using State = std::vector<float>;

    State state() const {
        State values;
        values.reserve(domain_.written.size());
        for (const SlotIndex slot : domain_.written)
            values.push_back(slots_[slot]);
        return values;
    }
    void enter(const State& values) {
        for (std::size_t i = 0; i < values.size(); ++i)
            slots_[domain_.written[i]] = values[i];
    }
    bool is_open(std::size_t step) const {
        return step != banned_ && domain_.steps[step].when.evaluate(slots_) != 0;
    }

    const Domain& domain_;
    const Keys& keys_;
    std::vector<float> slots_;
    std::optional<StepIndex> banned_;
};

/// Uniform cost. A goal is any expression, so nothing can be known of how far off it is.
class Goap final : public StateSpace {
public:
    Goap(const Domain& domain, const Keys& keys, std::vector<float> slots, std::optional<StepIndex> banned)
        : StateSpace(domain, keys, std::move(slots), banned) {
        reach({});
    }

private:
    struct Way {
        float cost = 0;
        std::uint32_t length = 0;
        std::uint32_t from = 0;
        StepIndex step = 0;
        const std::pair<const State, std::uint32_t>* end = nullptr;
    };

    /// A dearer way to a state is still worth having if it is shorter than any that was followed.
    void reach(Way way) {
        way.end = &*shortest_.try_emplace(state(), UINT32_MAX).first;
        if (way.length >= way.end->second)
            return;
        open_.emplace(way.cost, way.length, ways_.size());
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
        shortest_[way.end->first] = way.length;
        enter(way.end->first);
        if (domain_.goal.evaluate(slots_) != 0)
            return trace(index);
        for (std::size_t step = 0; step < domain_.steps.size() && way.length < domain_.longest; ++step) {
            if (!is_open(step))
                continue;
            const float cost = std::clamp(domain_.steps[step].cost.evaluate(slots_), 0.0F, 1e30F);
            apply(domain_.steps[step], keys_, slots_, true);
            reach({way.cost + cost, way.length + 1, index, static_cast<StepIndex>(step)});
            enter(way.end->first);
        }
        return Result::going_on;
    }

    static bool is_outdone(const Way& way) { return way.length >= way.end->second; }

    Result trace(std::uint32_t last) {
        cost_ = ways_[last].cost;
        for (std::uint32_t at = last; at != 0; at = ways_[at].from)
            plan_.push_back(ways_[at].step);
        std::ranges::reverse(plan_);
        return Result::found;
    }

    using Rank = std::tuple<float, std::uint32_t, std::uint32_t>;

    std::map<State, std::uint32_t> shortest_;
    std::vector<Way> ways_;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> open_;
};

/// Depth first, going back to the latest task that has another method.
class Htn final : public StateSpace {
public:
    Htn(const Domain& domain, const Keys& keys, std::vector<float> slots, std::optional<StepIndex> banned)
        : StateSpace(domain, keys, std::move(slots), banned), agenda_{{}, {*domain.task, 0}} {}

private:
    /// The agenda is a list that shares its tails, and ends at entry 0.
    struct Task {
        StepIndex step = 0;
        std::uint32_t then = 0;
    };
    struct Fork {
        std::uint32_t task = 0;
        std::size_t next_method = 0;
        std::size_t planned = 0;
        State state;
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
            if (i + 1 < step.methods.size())
                forks_.push_back({next_, i + 1, plan_.size(), state()});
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
        enter(fork.state);
        forks_.pop_back();
        return Result::going_on;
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
                                      std::optional<StepIndex> banned) {
    if (domain.task)
        return std::make_unique<Htn>(domain, keys, std::move(slots), banned);
    return std::make_unique<Goap>(domain, keys, std::move(slots), banned);
}

Search::Result Search::run_to(std::uint32_t total) {
    for (; result_ == Result::going_on && nodes_ < total; ++nodes_)
        result_ = look_at_next();
    return result_;
}

} // namespace kith::behaviour
