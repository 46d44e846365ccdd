/// All that the voice of one world is, and what it does between its steps.
#pragma once

#include "speech/hearing.hpp"

namespace kith::speech {

class Service {
public:
    Service(kith_world* world, const kith_voice_def& def);

    /// For a frame, which it must not hold up.
    void after_step();
    /// True if something is still under way.
    bool serve(Timer::time_point limit);
    void leave() {}
    Ear& ear() { return hearing_.ear(); }

    Json listen(const Json& command);
    Json speak(const Json& command);
    Json hush(const Json& command);
    Json microphone(const Json& command);
    Json answer(std::string_view path);
    static bool works_to_answer(std::string_view) { return false; }
    void warn(const std::string& text) { link_.warn(text); }

private:
    void notice_loading();
    void look_round();
    void take_news();
    void take(const Opened& opened);

    Settings settings_;
    WorldLink link_;
    Events events_;
    Json parts_ = Json::object();
    Noticeboard board_;
    Lines lines_;
    Answers answers_{settings_, link_, events_, lines_};
    Hearing hearing_{settings_, link_, events_, board_, lines_, answers_};
    Timer::time_point next_turn_;
    Timer::time_point next_look_;
};

} // namespace kith::speech
