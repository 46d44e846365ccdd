#include "models/service.hpp"

#include <fmt/format.h>

namespace kith::models {

Service::Service(kith_world* world, const kith_models_def& def)
    : settings_(read_settings(def)), link_(world, def) {
    if (!def.is_manual)
        dialogue_.warm_up();
    pool_.flush();
}

/// Requests are numbered anew after a load, so an old answer could land on another's question.
void Service::notice_loading() {
    if (!link_.was_loaded())
        return;
    link_.accept_loading();
    pool_.drop_all("discarded");
    for (Line& line : speaking_.lines())
        if (!line.is_done())
            speaking_.fail(line, "a save was loaded meanwhile");
    dialogue_.forget();
    dictation_.forget();
    advising_.forget();
    schooling_.forget();
}

void Service::take_answers() {
    notice_loading();
    pool_.deliver();
    pool_.flush();
}

void Service::put_questions(std::size_t most_questions) {
    notice_loading();
    const Json asked = link_.query("prompts");
    for (Line& line : speaking_.lines())
        if (!line.is_done() && asked["tick"] >= line.deadline)
            dialogue_.hurry(line, "late");
    dictation_.hurry(asked["tick"]);
    advising_.consult(asked["open"], most_questions);
    advising_.declare(advising_.can_advise());
    schooling_.attend(asked["tick"]);
    pool_.flush();
}

/// Making a prompt or vetting a sentence can take longer than a small world's step, so a frame seldom does
/// both, and most do neither.
void Service::after_step() {
    constexpr std::chrono::milliseconds between_turns(5);   // A frame may hold many steps.
    constexpr std::chrono::milliseconds between_looks(110); // Out of step with what the world does at 10 Hz.
    const Timer::time_point now = Timer::now();
    if (now < next_turn_)
        return;
    const bool has_news = pool_.has_news();
    if (has_news)
        take_answers();
    if (now >= (has_news ? next_look_ + between_looks : next_look_)) {
        put_questions(1);
        next_look_ = advising_.is_behind() ? now : now + between_looks;
    }
    speaking_.announce();
    next_turn_ = Timer::now() + between_turns;
}

bool Service::serve(Timer::time_point limit) {
    for (;;) {
        take_answers();
        put_questions(SIZE_MAX);
        speaking_.announce();
        if (!pool_.is_busy() && !schooling_.is_busy())
            return false;
        if (Timer::now() >= limit)
            return true;
        if (pool_.is_busy())
            pool_.wait_until(limit);
        else
            schooling_.wait_until(limit);
    }
}

void Service::leave() {
    notice_loading();
    for (Line& line : speaking_.lines())
        if (!line.is_done())
            dialogue_.hurry(line, "stopped");
    dictation_.hurry(INT64_MAX);
    advising_.declare(false);
    speaking_.announce();
}

Json Service::converse(const Json& command) {
    notice_loading();
    Json line = dialogue_.converse(command);
    pool_.flush();
    return line;
}

Json Service::dictate(const Json& command) {
    notice_loading();
    Json order = dictation_.dictate(command);
    pool_.flush();
    return order;
}

Json Service::recall(const std::string& person, const std::string& most, const std::string& question) {
    notice_loading();
    const std::vector<std::string> texts =
        link_.query(fmt::format("people/{}/memory_texts", person))["texts"];
    std::optional<std::vector<float>> found;
    if (!pool_.has(Role::embedding) || texts.empty())
        found.emplace();
    else
        vectors_.compare("recall", unescaped(question), texts,
                         [&](const std::vector<float>& similarities) { found = similarities; });
    while (!found) {
        pool_.wait_until(Timer::now() + std::chrono::seconds(1));
        pool_.deliver("recall");
    }
    return link_.query(
        fmt::format("people/{}/recall/{}/{}/{:.4f}", person, most, question, fmt::join(*found, ",")));
}

Json Service::answer(std::string_view path) {
    const std::vector<std::string> parts = parts_of(path);
    if (parts.size() == 1) {
        Json report = pool_.report();
        report.update({{"vectors", vectors_.report()}, {"distilling", schooling_.report()}});
        return report;
    }
    if (parts[1] == "lines" && parts.size() == 2)
        return speaking_.report();
    if (parts[1] == "lines" && parts.size() == 3) {
        for (const Line& line : speaking_.lines())
            if (std::to_string(line.number) == parts[2])
                return line.shown;
        throw Fault(KITH_NOT_FOUND, "that is not among the latest lines; 'models/lines' has those");
    }
    if (parts[1] == "orders" && parts.size() <= 3)
        return dictation_.report(parts.size() == 3 ? parts[2] : "");
    if (parts[1] == "recall" && parts.size() == 5)
        return recall(parts[2], parts[3], parts[4]);
    throw Fault(KITH_NOT_FOUND,
                "there is no such query; give models, models/lines, models/lines/{line}, "
                "models/orders, models/orders/{order} or models/recall/{person}/{most}/{question}");
}

} // namespace kith::models
