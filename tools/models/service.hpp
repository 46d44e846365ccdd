/// All that the models of one world are, and what they do between its steps.
#pragma once

#include "models/advising.hpp"
#include "models/dialogue.hpp"
#include "models/dictation.hpp"
#include "models/schooling.hpp"

namespace kith::models {

class Service {
public:
    Service(kith_world* world, const kith_models_def& def);

    /// For a frame, which it must not hold up.
    void after_step();
    /// True if something is still under way.
    bool serve(Timer::time_point limit);
    void grant(Timer::time_point until) { pool_.grant(until); }
    /// Leaves the world to its rules.
    void leave();

    Json converse(const Json& command);
    Json dictate(const Json& command);
    Json answer(std::string_view path);
    /// Whether answering it does work, and so may call the game back.
    static bool works_to_answer(std::string_view path) { return path.starts_with("models/recall"); }
    void warn(const std::string& text) { link_.warn(text); }

private:
    void take_answers();
    void put_questions(std::size_t most_questions);
    void notice_loading();
    Json recall(const std::string& person, const std::string& most, const std::string& question);

    Settings settings_;
    Link link_;
    Pool pool_{settings_, link_};
    Vectors vectors_{pool_, link_, settings_.vectors_file};
    Speaking speaking_{pool_, link_};
    Dialogue dialogue_{settings_, link_, pool_, vectors_, speaking_};
    Dictation dictation_{link_, pool_, vectors_};
    Advising advising_{settings_, link_, pool_, speaking_};
    Schooling schooling_{link_, settings_.distill_every};
    Timer::time_point next_turn_;
    Timer::time_point next_look_;
};

} // namespace kith::models
