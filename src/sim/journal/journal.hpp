/// A simulation's witness, which passes what it sees to each of the world's recorders.
#pragma once

#include "sim/journal/recorder.hpp"

namespace kith {

class Journal final : public Witness {
public:
    explicit Journal(Simulation& simulation);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// It records until it is ended or let go of.
    std::shared_ptr<Recorder> start(RecorderTuning tuning);
    /// Before a sound world goes, so that its last ticks are kept.
    void end_all();
    bool is_recording() const;

    void applied(const Command& command, const Reply& reply) override;
    Tick next_look() const override;
    void look() override;

private:
    template <class Visit>
    void for_each_recorder(const Visit& visit) const;

    Simulation& simulation_;
    std::vector<std::weak_ptr<Recorder>> recorders_;
};

} // namespace kith
