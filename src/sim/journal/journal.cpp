#include "sim/journal/journal.hpp"

#include <algorithm>

namespace kith {

template <class Visit>
void Journal::for_each_recorder(const Visit& visit) const {
    for (const std::weak_ptr<Recorder>& held : recorders_)
        if (const std::shared_ptr<Recorder> recorder = held.lock(); recorder && recorder->is_recording())
            visit(*recorder);
}

Journal::Journal(Simulation& simulation) : simulation_(simulation) {
    simulation_.set_witness(this);
}

Journal::~Journal() {
    for_each_recorder([](Recorder& recorder) { recorder.lose_world(); });
    simulation_.set_witness(nullptr);
}

std::shared_ptr<Recorder> Journal::start(RecorderTuning tuning) {
    std::erase_if(recorders_, [](const std::weak_ptr<Recorder>& held) { return held.expired(); });
    auto recorder = std::make_shared<Recorder>(simulation_, tuning);
    recorders_.push_back(recorder);
    return recorder;
}

void Journal::end_all() {
    for_each_recorder([](Recorder& recorder) { recorder.end(); });
}

bool Journal::is_recording() const {
    bool is_any = false;
    for_each_recorder([&](const Recorder&) { is_any = true; });
    return is_any;
}

void Journal::applied(const Command& command, const Reply& reply) {
    for_each_recorder([&](Recorder& recorder) { recorder.note(command, reply); });
}

Tick Journal::next_look() const {
    Tick due = never;
    for_each_recorder([&](const Recorder& recorder) { due = std::min(due, recorder.next_check()); });
    // Quiet ticks change nothing, so a check waits for one that has work.
    return std::max(due, simulation_.world().now + 1 + simulation_.quiet_ticks());
}

void Journal::look() {
    for_each_recorder([](Recorder& recorder) { recorder.check_if_due(); });
}

} // namespace kith
