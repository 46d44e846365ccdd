#include "sim/costs.hpp"

#include "content/bind.hpp"

#include <chrono>

namespace kith {
namespace {

struct CostLine {
    double total_ms = 0;
    double worst_ms = 0;
};

template <class Line>
void describe_costs(Fields<Line>& fields) {
    fields.add("total_ms", &CostLine::total_ms, "Over all the ticks that were timed.");
    fields.add("worst_ms", &CostLine::worst_ms, "Of one tick in the last second or two.");
}

void describe(Fields<CostLine>& fields) {
    describe_costs(fields);
}

struct PartLine : CostLine {
    Phase phase{};
    std::string module;
};

void describe(Fields<PartLine>& fields) {
    fields.add("phase", &PartLine::phase, "When it runs.");
    fields.add("module", &PartLine::module, "Whose work it is.");
    describe_costs(fields);
}

struct CostReport {
    Tick tick = 0;
    std::uint64_t timed = 0;
    float budget_ms = 0;
    CostLine step;
    Table<CostLine> phases;
    std::vector<PartLine> parts;
};

void describe(Fields<CostReport>& fields) {
    fields.add("tick", &CostReport::tick, "The last that ran.");
    fields.add("timed", &CostReport::timed, "How many ticks had work and were timed.");
    fields.add("budget_ms", &CostReport::budget_ms, "What the pack allows a tick.");
    fields.add("step", &CostReport::step, "The whole.");
    fields.add("phases", &CostReport::phases, "Its parts.");
    fields.add("parts", &CostReport::parts, "Each module's share of those.");
}

} // namespace

void Costs::Spent::add(double ms) {
    total_ms += ms;
    worst_ms[0] = std::max(worst_ms[0], ms);
}

void Costs::run(std::span<const PhaseWork* const> work, const Jobs& jobs, Tick now) {
    using Timer = std::chrono::steady_clock;
    using Milliseconds = std::chrono::duration<double, std::milli>;
    if (std::exchange(second_, now / ticks_per_second) != now / ticks_per_second) {
        for (Spent& spent : phases_)
            spent.worst_ms = {0, spent.worst_ms[0]};
        for (auto& [part, spent] : parts_)
            spent.worst_ms = {0, spent.worst_ms[0]};
        whole_.worst_ms = {0, whole_.worst_ms[0]};
    }
    const Timer::time_point began = Timer::now();
    Timer::time_point last = began;
    std::array<double, choices_of(Phase()).size()> phase_ms{};
    for (const PhaseWork* part : work) {
        part->run(jobs);
        const Timer::time_point ended = Timer::now();
        const double ms = Milliseconds(ended - std::exchange(last, ended)).count();
        phase_ms[static_cast<std::size_t>(part->phase)] += ms;
        parts_[{part->phase, part->module}].add(ms);
    }
    for (std::size_t i = 0; i < phases_.size(); ++i)
        phases_[i].add(phase_ms[i]);
    whole_.add(Milliseconds(last - began).count());
    ++ticks_;
}

std::string Costs::json(Tick now, float budget_ms) const {
    const auto line_of = [](const Spent& spent) {
        return CostLine{spent.total_ms, std::max(spent.worst_ms[0], spent.worst_ms[1])};
    };
    CostReport report{now, ticks_, budget_ms, line_of(whole_)};
    for (std::size_t i = 0; i < phases_.size(); ++i)
        report.phases.push_back({{std::string(choices_of(Phase())[i])}, line_of(phases_[i])});
    for (const auto& [part, spent] : parts_)
        report.parts.push_back({line_of(spent), part.first, std::string(part.second)});
    return to_json(report);
}

} // namespace kith
