#include "models/speaking.hpp"

namespace kith::models {
namespace {

struct Speech {
    std::string text;
    bool is_closed = false;
};

/// From a reply such as `{"speech": "Hel`, as far as it has come.
Speech speech_in(std::string_view reply) {
    constexpr std::string_view key = "\"speech\"";
    constexpr std::size_t longest = 2000;
    constexpr std::size_t longest_escape = 12;
    const std::size_t named = reply.find(key);
    const std::size_t quote =
        named == std::string_view::npos ? named : reply.find_first_not_of(" \t\r\n:", named + key.size());
    if (quote == std::string_view::npos || reply[quote] != '"')
        return {};
    reply = reply.substr(quote, longest);
    std::size_t end = 1;
    while (end < reply.size() && reply[end] != '"')
        end += reply[end] == '\\' ? 2 : 1;
    for (std::size_t cut = 0; cut <= longest_escape && cut < std::min(end, reply.size()); ++cut)
        if (const Json text =
                parse_json(std::string(reply.substr(0, std::min(end, reply.size()) - cut)) + '"');
            text.is_string())
            return {text, end < reply.size() && cut == 0};
    return {};
}

} // namespace

Line& Speaking::open(const Json& fields) {
    constexpr std::size_t most_kept = 64;
    if (const auto done = std::ranges::find_if(lines_, &Line::is_done);
        lines_.size() >= most_kept && done != lines_.end())
        lines_.erase(done);
    Line& line = lines_.emplace_back(Line{++opened_, {{"line", opened_}, {"done", false}, {"speech", ""}}});
    line.shown.update(fields);
    return line;
}

Line* Speaking::find_open(std::uint64_t number) {
    const auto line = std::ranges::find(lines_, number, &Line::number);
    return line != lines_.end() && !line->is_done() ? &*line : nullptr;
}

void Speaking::word(Line& line, const Json& prompt, const std::string& names, Errand errand) {
    line.shown["draft"] = prompt["draft"];
    line.deadline = prompt["deadline"];
    const std::string action = line.shown.value("action", "none");
    line.words = {{"command", "vet_words"},   {"draft", prompt["draft"]},
                  {"heard", prompt["heard"]}, {"earlier", prompt["earlier"]},
                  {"names", names},           {"binding", action != "none" && action != "inform"}};
    line.emotions = prompt["fields"].size() > 1 ? prompt["fields"][1]["options"] : Json();
    for (const char* key : {"messages", "fields", "most_tokens", "temperature"})
        errand.job[key] = prompt[key];
    errand.hear = [this, number = line.number](const Json& state) {
        if (Line* open = find_open(number))
            hear(*open, state);
    };
    line.job = pool_.ask(std::move(errand));
}

void Speaking::hear(Line& line, const Json& state) {
    const std::string reply = state.value("text", "");
    if (state.contains("error")) {
        line.shown["fault"] = state["error"];
        return finish(line, "failed");
    }
    if (const Speech speech = speech_in(reply); !line.has_all_words && !speech.text.empty())
        take_words(line, speech.text, speech.is_closed);
    if (state.contains("done")) {
        const Json fields = parse_json(reply);
        if (const Json emotion = fields.is_object() ? fields.value("emotion", Json()) : Json();
            line.emotions.is_array() && std::count(line.emotions.begin(), line.emotions.end(), emotion) > 0)
            line.shown["emotion"] = emotion;
        if (!line.has_all_words)
            line.shown["fault"] = "it is no whole reply";
        if (speech_in(reply).text.empty())
            link_.warn("a model's reply had no speech in it, so the rules' words were used");
        finish(line, "answered");
    } else if (line.has_all_words && (line.emotions.is_null() || line.shown.contains("fault"))) {
        finish(line, line.shown.contains("fault") ? "stopped" : "answered");
    }
}

void Speaking::take_words(Line& line, const std::string& text, bool is_all) {
    // The guard passes nothing but at the end of a sentence.
    const std::size_t from = std::exchange(line.vetted, text.size());
    if (!is_all && std::ranges::none_of(std::array{". ", "! ", "? "}, [&](const char* end) {
            return text.find(end, from - std::min<std::size_t>(from, 1)) != std::string::npos;
        }))
        return;
    Json words = line.words;
    words.update({{"text", text}, {"last", is_all}});
    const Json verdict = link_.command(words);
    const std::string shown = line.shown["speech"];
    const std::string passed = verdict["passed"];
    if (passed.size() > shown.size()) {
        const std::string fresh = passed.substr(shown.empty() ? 0 : shown.size() + 1);
        if (link_.def.vetoes != nullptr &&
            link_.def.vetoes(fresh.c_str(), text_of(line.shown).c_str(), link_.def.user)) {
            line.shown["fault"] = "the game vetoed it";
            return complete_words(line);
        }
        line.shown["worded"] = true;
        show(line, passed);
    }
    if (!verdict["fault"].get_ref<const std::string&>().empty())
        line.shown["fault"] = verdict["fault"];
    if (verdict["over"])
        complete_words(line, passed == line.shown["speech"] ? verdict["rest"] : Json());
}

void Speaking::complete_words(Line& line, const Json& known_rest) {
    if (std::exchange(line.has_all_words, true))
        return;
    const std::string shown = line.shown["speech"];
    std::string rest = line.shown.value("draft", "");
    if (known_rest.is_string()) {
        rest = known_rest;
    } else if (!shown.empty()) {
        Json words = line.words;
        words.update({{"text", shown}, {"last", true}});
        rest = link_.command(words)["rest"];
    }
    if (!rest.empty())
        show(line, shown.empty() ? rest : shown + ' ' + rest);
}

void Speaking::show(Line& line, const std::string& speech) {
    line.shown["speech"] = speech;
    line.shown.emplace("first_word_ms", milliseconds_since(line.began));
    note_change(line);
}

void Speaking::finish(Line& line, const std::string& outcome) {
    pool_.drop(line.job, outcome);
    if (!line.has_all_words && !line.words.is_null())
        line.shown.emplace("fault", "it was " + outcome);
    complete_words(line);
    if (line.shown.emplace("worded", false); line.shown["worded"] && !line.is_bark())
        link_.try_command({{"command", "reword"},
                           {"person", line.shown["hearer"]},
                           {"player", line.shown["speaker"]},
                           {"draft", line.shown["draft"]},
                           {"text", line.shown["speech"]}});
    line.shown.update({{"done", true}, {"latency_ms", milliseconds_since(line.began)}});
    note_change(line);
}

void Speaking::fail(Line& line, const std::string& why) {
    pool_.drop(line.job, "stopped");
    line.shown.update({{"done", true}, {"error", why}});
    note_change(line);
}

void Speaking::note_change(const Line& line) {
    if (link_.def.on_line != nullptr)
        changes_.push_back(text_of(line.shown));
}

void Speaking::announce() {
    for (const std::string& change : std::exchange(changes_, {}))
        link_.def.on_line(change.c_str(), link_.def.user);
}

Json Speaking::report() const {
    Json all = Json::array();
    for (const Line& line : lines_)
        all.push_back(line.shown);
    return {{"lines", all}};
}

} // namespace kith::models
