/// Lines and barks on their way to the game. A model's words pass the world's guard and the game's veto a
/// sentence at a time, and the rules' words make up whatever is lacking.
#pragma once

#include "models/pool.hpp"

namespace kith::models {

struct Line {
    std::uint64_t number = 0;
    Json shown; ///< What the game is told.
    Timer::time_point began = Timer::now();
    std::int64_t deadline = 0;
    JobId job = 0;
    Json words; ///< For `vet_words`, once the draft is with a model.
    Json emotions;
    std::size_t vetted = 0; ///< Bytes of the model's.
    bool has_all_words = false;

    bool is_done() const { return shown.at("done"); }
    bool is_bark() const { return shown.contains("fact"); }
};

class Speaking {
public:
    Speaking(Pool& pool, Link& link) : pool_(pool), link_(link) {}

    Line& open(const Json& fields);
    /// Null if it is done, or forgotten.
    Line* find_open(std::uint64_t number);
    std::deque<Line>& lines() { return lines_; }

    /// Puts its draft to a model. `names` are those that it may use.
    void word(Line& line, const Json& prompt, const std::string& names, Errand errand);
    /// With what it has, and the rest of its draft.
    void finish(Line& line, const std::string& outcome);
    void fail(Line& line, const std::string& why);

    /// Tells the game of each change.
    void announce();
    Json report() const;

private:
    void hear(Line& line, const Json& state);
    void take_words(Line& line, const std::string& text, bool is_all);
    /// The guard is asked for the rest of the draft, unless it has just given it.
    void complete_words(Line& line, const Json& known_rest = {});
    void note_change(const Line& line);
    void show(Line& line, const std::string& speech);

    Pool& pool_;
    Link& link_;
    std::deque<Line> lines_;
    std::uint64_t opened_ = 0;
    std::vector<std::string> changes_;
};

} // namespace kith::models
