#include "speech/service.hpp"

#include "beside/keys.hpp"

#include <charconv>

namespace kith::speech {
namespace {

template <class... Calls>
struct Overloaded : Calls... {
    using Calls::operator()...;
};

template <class... Calls>
Overloaded(Calls...) -> Overloaded<Calls...>;

std::uint64_t number_in(const std::string& part) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), number);
    check_argument(error == std::errc() && end == part.data() + part.size(),
                   "the path does not end in a number; give one, such as 0");
    return number;
}

} // namespace

Service::Service(kith_world* world, const kith_voice_def& def)
    : settings_(read_settings(def)), link_(world, def.log, def.user), events_(def),
      lines_(settings_, def, link_, events_, board_) {
    if (!settings_.hearing.is_null())
        for (const auto& [part, engine] :
             {std::pair("detector", settings_.detector), {"hearing", settings_.hearing}})
            parts_[part] = {{"state", "opening"}, {"backend", engine["backend"]}, {"file", engine["file"]}};
    for (const auto& [name, gender, engine] : settings_.voices)
        parts_[name] = {{"state", "opening"}, {"backend", engine["backend"]}, {"file", engine["file"]}};
    look_round();
}

void Service::notice_loading() {
    if (!link_.was_loaded())
        return;
    link_.accept_loading();
    lines_.interrupt();
    hearing_.forget();
    answers_.forget();
}

void Service::look_round() {
    constexpr std::chrono::milliseconds between_looks(230);
    lines_.rehearse();
    hearing_.look_round();
    answers_.monitor_radio(hearing_.side());
    next_look_ = Timer::now() + between_looks;
}

void Service::take(const Opened& opened) {
    parts_[opened.part].update(opened.about);
    if (opened.about.contains("error")) {
        lines_.note_failure(opened.part);
        link_.warn(opened.about["error"]);
    }
}

void Service::take_news() {
    const Overloaded pass_on{[this](Opened& opened) { take(opened); },
                             [this](Rendered& rendered) { lines_.take(std::move(rendered)); },
                             [this](auto& news) { hearing_.take(std::move(news)); }};
    notice_loading();
    for (News& news : board_.take())
        try {
            std::visit(pass_on, news);
        } catch (const Fault& fault) {
            link_.warn(fault.what());
        }
    answers_.follow();
}

void Service::after_step() {
    constexpr std::chrono::milliseconds between_turns(5); // A frame may hold many steps.
    const Timer::time_point now = Timer::now();
    if (board_.has_news() || now >= next_look_ || (answers_.is_waiting() && now >= next_turn_)) {
        take_news();
        next_turn_ = now + between_turns;
    }
    if (now >= next_look_)
        look_round();
}

/// It does not wait for models, which may need serving themselves.
bool Service::serve(Timer::time_point limit) {
    constexpr std::chrono::milliseconds between_checks(2);
    notice_loading();
    look_round();
    for (;;) {
        take_news();
        if (!hearing_.is_busy() && !lines_.is_busy() && !board_.has_news())
            return answers_.is_waiting();
        if (Timer::now() >= limit)
            return true;
        board_.wait_until(std::min(limit, Timer::now() + between_checks));
    }
}

Json Service::listen(const Json& command) {
    notice_loading();
    hearing_.listen(command);
    return hearing_.report();
}

Json Service::speak(const Json& command) {
    constexpr std::size_t longest = 4000;
    constexpr const char* noun = "field of `speak`";
    Keys keys(command, noun);
    std::string text;
    bool is_radio = false;
    keys.take("command");
    const Json person = keys.take("person");
    keys.text("text", text);
    keys.truth("radio", is_radio);
    keys.refuse_others();
    if (person.is_null())
        throw faulty_key(noun, "person", "a name or an id");
    if (text.find_first_not_of(' ') == std::string::npos || text.size() > longest)
        throw faulty_key(noun, "text", fmt::format("words, of up to {} bytes", longest));
    notice_loading();
    const std::uint64_t line = lines_.open(person, is_radio);
    lines_.add(line, text);
    return {{"line", line}};
}

Json Service::hush(const Json&) {
    lines_.interrupt();
    return Json::object();
}

Json Service::microphone(const Json& command) {
    Keys keys(command, "field of `microphone`");
    std::string text;
    int rate = heard_rate;
    bool is_down = false;
    keys.take("command");
    keys.text("samples", text);
    keys.number("rate", rate, 8000, 96'000);
    keys.truth("talk_key", is_down);
    keys.refuse_others();
    const std::vector<std::int16_t> samples = decoded(text);
    if (is_down)
        ear().set_key(true);
    ear().push({samples.data(), samples.size(), rate, 1, KITH_SAMPLES_INT16});
    if (command.value("talk_key", Json()) == false)
        ear().set_key(false);
    return Json::object();
}

Json Service::answer(std::string_view path) {
    const std::vector<std::string> parts = parts_of(path);
    if (parts.size() == 1)
        return {{"parts", parts_}, {"microphone", hearing_.report()}, {"latest", events_.count()}};
    if (parts.size() == 3 && parts[1] == "events")
        return events_.since(number_in(parts[2]));
    if (parts.size() == 3 && parts[1] == "clips")
        return lines_.clip(number_in(parts[2]));
    throw Fault(KITH_NOT_FOUND,
                "there is no such query; give voice, voice/events/{since} or voice/clips/{clip}");
}

} // namespace kith::speech
