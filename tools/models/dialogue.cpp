#include "models/dialogue.hpp"

#include <fmt/core.h>

namespace kith::models {
namespace {

/// Nothing for `remark`, which is what the rules made of it.
Json terms_of(const Json& reading) {
    return reading["act"] == "remark" && reading["about"] == "anything"
               ? Json::object()
               : Json{{"act", reading["act"]}, {"about", reading["about"]}};
}

} // namespace

Json Dialogue::converse(Json say) {
    say["command"] = "say";
    const Json text = say.value("text", Json());
    const Json parties{{"speaker", say.value("speaker", Json())}, {"hearer", say.value("hearer", Json())}};
    if (parties["speaker"].is_null() || parties["hearer"].is_null())
        link_.command(say); // It says what is missing.
    const auto person = [&](const char* part) { return link_.query("people/" + path_part(parties[part])); };
    const Json speaker = person("speaker");
    const Json hearer = person("hearer");
    for (Line& earlier : speaking_.lines())
        if (!earlier.is_done() && !earlier.is_bark() && earlier.shown["speaker"] == speaker["id"])
            hurry(earlier, "interrupted");

    const bool may_need_reading = !say.contains("act") && text.is_string() &&
                                  !text.get_ref<const std::string&>().empty() &&
                                  (pool_.has(Role::large) || pool_.has(Role::embedding));
    const Json readings = may_need_reading
                              ? link_.query(fmt::format("prompts/reading/{}/{}/{}", path_part(hearer["id"]),
                                                        path_part(speaker["id"]), path_part(text)))
                              : Json();
    const bool needs_reading = may_need_reading && !readings["readings"].empty();
    const Json receipt = needs_reading ? Json() : link_.command(say);
    Line& line = speaking_.open({{"speaker", speaker["id"]},
                                 {"hearer", hearer["id"]},
                                 {"heard", text},
                                 {"person", hearer["name"]},
                                 {"player", speaker["name"]}});
    if (!needs_reading) {
        take_answer(line, receipt, !receipt.contains("repeated"));
        return line.shown;
    }
    line.deadline = readings["deadline"];
    unsaid_[line.number] = {say, readings};
    if (pool_.has(Role::embedding))
        compare(line.number);
    else
        read(line, std::nullopt);
    return line.shown;
}

void Dialogue::warm_up() {
    const Json prompt = pool_.has(Role::large) && pool_.engine(Role::large)["backend"] != "http"
                            ? link_.try_query("prompts/opening")
                            : Json();
    if (!prompt.is_null())
        pool_.ask({Role::large,
                   "warm-up",
                   "",
                   1,
                   false,
                   {{"messages", prompt["messages"]}, {"options", {"Yes", "No"}}},
                   [](const Json&) {}});
}

void Dialogue::compare(std::uint64_t number) {
    const Unsaid& unsaid = unsaid_.at(number);
    std::vector<std::string> texts = unsaid.readings["memory_texts"];
    for (const Json& lines : unsaid.readings["like"])
        texts.insert(texts.end(), lines.begin(), lines.end());
    vectors_.compare(
        "likeness", unsaid.say["text"], texts,
        [this, number](const std::vector<float>& similarities) { take_similarities(number, similarities); });
}

void Dialogue::take_similarities(std::uint64_t number, const std::vector<float>& similarities) {
    Line* line = speaking_.find_open(number);
    if (line == nullptr || !unsaid_.contains(number))
        return;
    if (similarities.empty())
        return read(*line, std::nullopt);
    const Json readings = unsaid_[number].readings;
    const std::size_t best = std::ranges::max_element(similarities) - similarities.begin();
    const auto is_sure = [&](const char* of) { return similarities[best] >= readings["sureness"][of]; };
    // A likeness is no proof that it answers the question, so they offer it only as all that they know.
    if (best < readings["memories"].size())
        return say_later(*line,
                         is_sure("memory")
                             ? Json{{"act", "ask"}, {"memory", readings["memories"][best]}, {"aside", true}}
                             : Json::object());
    std::size_t reading = 0;
    for (std::size_t end = readings["memories"].size(); (end += readings["like"][reading].size()) <= best;)
        ++reading;
    const Json terms = terms_of(readings["readings"][reading]);
    if (!terms.empty() && !is_sure("reading") && is_sure("hint"))
        return read(*line, reading);
    say_later(*line, is_sure("reading") ? terms : Json::object());
}

void Dialogue::read(Line& line, std::optional<std::size_t> likely) {
    if (!pool_.has(Role::large))
        return say_later(line, Json::object());
    const Json readings = unsaid_.at(line.number).readings;
    const auto hear = [this, number = line.number, likely, readings](const Json& state) {
        Line* open = speaking_.find_open(number);
        if (open == nullptr || !state.contains("done"))
            return;
        const Json choice = state.value("choice", Json());
        const bool is_sure =
            choice.is_number_unsigned() && choice < readings["readings"].size() &&
            (likely ? choice == *likely
                    : !state.contains("scores") ||
                          state["scores"].at(choice.get<std::size_t>()) >= readings["sureness"]["chance"]);
        say_later(*open,
                  is_sure ? terms_of(readings["readings"][choice.get<std::size_t>()]) : Json::object());
    };
    const Json job{{"messages", readings["messages"]},
                   {"opening", readings["opening"]},
                   {"options", readings["options"]}};
    line.job = pool_.ask({Role::large, "reading", "anyone", 1, true, job, hear});
}

void Dialogue::say_later(Line& line, const Json& terms, bool is_to_be_worded) {
    Json say = std::move(unsaid_.extract(line.number).mapped().say);
    say.update(terms);
    line.shown["read_by_model"] = !terms.empty();
    try {
        take_answer(line, link_.command(say), is_to_be_worded);
    } catch (const Fault& fault) {
        speaking_.fail(line, fault.what());
    }
}

void Dialogue::take_answer(Line& line, Json receipt, bool is_to_be_worded) {
    line.shown["draft"] = receipt["speech"];
    receipt.erase("speech");
    line.shown.update(receipt);
    // In a list of prices the guard could not tell which went with what.
    const Json prompt =
        is_to_be_worded && pool_.has(Role::large) && receipt["lots"].size() <= 1
            ? link_.try_query(fmt::format("prompts/line/{}/{}/{}", path_part(line.shown["hearer"]),
                                          path_part(line.shown["speaker"]), settings_.prompt_tokens_for(1)))
            : Json();
    if (prompt.is_null())
        return speaking_.finish(line, "left to the rules");
    const std::string person = line.shown["person"];
    speaking_.word(line, prompt, person + ' ' + line.shown["player"].get<std::string>(),
                   {Role::large, "line", person, 1, true});
}

void Dialogue::hurry(Line& line, const std::string& outcome) {
    if (!unsaid_.contains(line.number))
        return speaking_.finish(line, outcome);
    pool_.drop(line.job, outcome);
    say_later(line, Json::object(), false);
}

} // namespace kith::models
