/// `--models`: the models of a run. One in real time never waits for them, and any other does, between steps.
#pragma once

#include "cli/catalogue.hpp"

#include <kith/models.hpp>

#include <chrono>

namespace kith::cli {

class Advisers {
public:
    /// Checks the choice of models, and attaches nothing yet.
    explicit Advisers(const Options& options);

    /// In real time it may be called again and again, until the models have been pulled.
    void take_up(Session& session);
    bool are_on() const { return models_.get() != nullptr; }

    /// How far the world may run before `passed` is next called.
    std::int64_t most_ticks() const;
    void passed(std::int64_t ticks);
    void step(Session& session, std::int64_t ticks);
    /// Until nothing is under way, or the user has had enough.
    void wait();

    std::function<void(const Json& line)> on_line;

private:
    /// Why a choice cannot be used yet, or nothing.
    std::string lack_in(const std::string& name) const;
    void attach(Session& session, const std::string& name);

    const Options options_;
    std::optional<Catalogue> catalogue_;
    Models models_;
    bool is_stopgap_ = false; ///< They are embeddings alone, as a pull that was stopped leaves them.
    std::int64_t ticks_ = 0;
    std::optional<std::chrono::steady_clock::time_point> next_look_;
};

} // namespace kith::cli
