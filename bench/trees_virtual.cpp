/// The baseline of the `trees` scene: each guard owns a tree of objects, as in a textbook.
#include "trees_game.hpp"

#include "decide/behaviour/tree_xml.hpp"

#include <algorithm>

namespace kith::bench::trees {
namespace {

enum class Outcome : std::uint8_t { running, success, failure };

struct Turn {
    Guard& guard;
    std::uint32_t round;
};

struct Plain {
    virtual ~Plain() = default;
    virtual Outcome tick(const Turn& turn) = 0;
    virtual void halt(const Turn&) {}
};

using Children = std::vector<std::unique_ptr<Plain>>;

/// A sequence or a fallback, by the outcome that stops it.
struct InOrder : Plain {
    InOrder(Children all, Outcome stops) : children(std::move(all)), stopper(stops) {}

    Outcome tick(const Turn& turn) override {
        Outcome outcome = stopper;
        for (; current < children.size(); ++current) {
            outcome = children[current]->tick(turn);
            if (outcome == Outcome::running)
                return outcome;
            if (outcome == stopper)
                break;
        }
        current = 0;
        return outcome;
    }
    void halt(const Turn& turn) override { children[std::exchange(current, 0)]->halt(turn); }

    Children children;
    Outcome stopper;
    std::uint32_t current = 0;
};

struct Reactive final : InOrder {
    using InOrder::InOrder;

    Outcome tick(const Turn& turn) override {
        std::uint32_t child = 0;
        Outcome outcome = children[0]->tick(turn);
        while (outcome != Outcome::running && outcome != stopper && child + 1 < children.size())
            outcome = children[++child]->tick(turn);
        if (child < current)
            children[current]->halt(turn);
        current = outcome == Outcome::running ? child : 0;
        return outcome;
    }
};

struct Inverter final : Plain {
    explicit Inverter(std::unique_ptr<Plain> only) : child(std::move(only)) {}

    Outcome tick(const Turn& turn) override {
        const Outcome outcome = child->tick(turn);
        return outcome == Outcome::running   ? outcome
               : outcome == Outcome::success ? Outcome::failure
                                             : Outcome::success;
    }
    void halt(const Turn& turn) override { child->halt(turn); }

    std::unique_ptr<Plain> child;
};

struct Repeat final : Plain {
    Repeat(std::unique_ptr<Plain> only, int count) : child(std::move(only)), cycles(count) {}

    Outcome tick(const Turn& turn) override {
        Outcome outcome = Outcome::success;
        while (done < cycles && (outcome = child->tick(turn)) == Outcome::success)
            ++done;
        done = outcome == Outcome::running ? done : 0;
        return outcome;
    }
    void halt(const Turn& turn) override { done = 0, child->halt(turn); }

    std::unique_ptr<Plain> child;
    int cycles;
    int done = 0;
};

struct Asking final : Plain {
    explicit Asking(const Condition& asked) : condition(asked) {}

    Outcome tick(const Turn& turn) override {
        return condition.holds(turn.guard.keys[condition.key]) ? Outcome::success : Outcome::failure;
    }

    const Condition& condition;
};

struct Doing final : Plain {
    explicit Doing(std::uint32_t index) : deed(index) {}

    Outcome tick(const Turn& turn) override {
        is_running = !turn.guard.work(deed, !is_running, turn.round);
        return is_running ? Outcome::running : Outcome::success;
    }
    void halt(const Turn& turn) override {
        if (std::exchange(is_running, false))
            turn.guard.halt(deed, turn.round);
    }

    std::uint32_t deed;
    bool is_running = false;
};

/// Adds to `bytes` what the nodes ask of the allocator.
std::unique_ptr<Plain> build_plain(const behaviour::NodeSpec& spec, std::size_t& bytes) {
    const auto counted = [&]<class Kind>(std::unique_ptr<Kind> node) {
        return bytes += sizeof(Kind), std::move(node);
    };
    const std::string_view id = spec.id.text;
    Children children;
    children.reserve(spec.children.size());
    for (const behaviour::NodeSpec& child : spec.children)
        children.push_back(build_plain(child, bytes));
    if (id == "Inverter")
        return counted(std::make_unique<Inverter>(std::move(children[0])));
    if (id == "Repeat")
        return counted(std::make_unique<Repeat>(std::move(children[0]), std::stoi(spec.ports[0].value.text)));
    if (const auto* asked = std::ranges::find(conditions, id, &Condition::name); asked != conditions.end())
        return counted(std::make_unique<Asking>(*asked));
    if (children.empty())
        return counted(std::make_unique<Doing>(std::ranges::find(deeds, id, &Deed::name) - deeds.begin()));
    bytes += children.size() * sizeof(void*);
    const Outcome stopper = id.ends_with("Sequence") ? Outcome::failure : Outcome::success;
    if (id.starts_with("Reactive"))
        return counted(std::make_unique<Reactive>(std::move(children), stopper));
    return counted(std::make_unique<InOrder>(std::move(children), stopper));
}

} // namespace

Run run_virtual_trees() {
    Diagnostics diagnostics;
    const std::array files{Attachment{{}, std::string(guard_xml)}};
    const behaviour::Forest forest = behaviour::read_forest(files, diagnostics);
    std::vector<Guard> guards(guard_count);
    std::size_t bytes = 0;
    Children roots(guard_count);
    for (std::unique_ptr<Plain>& root : roots)
        root = build_plain(forest.trees.front().value, bytes);
    Run run = play(
        guards,
        [&](std::size_t who, std::uint32_t round) {
            roots[who]->tick({guards[who], round});
        },
        [](std::size_t) {});
    run.state_bytes = static_cast<double>(bytes) / guard_count;
    return run;
}

} // namespace kith::bench::trees
