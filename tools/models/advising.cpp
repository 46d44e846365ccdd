#include "models/advising.hpp"

#include <fmt/core.h>

namespace kith::models {

bool Advising::can_advise() const {
    return pool_.has(Role::slow) && choices_ < settings_.most_choices;
}

void Advising::declare(bool is_on) {
    if (std::exchange(declared_, is_on) != is_on)
        link_.try_command({{"command", "advise"}, {"on", is_on}, {"name", "models"}});
}

void Advising::forget() {
    taken_.clear();
    declared_.reset();
}

JobId Advising::put_choice(const Json& asked, Role role, const Json& prompt) {
    const auto hear = [this, number = asked["number"], answers = prompt["answers"]](const Json& state) {
        if (const Json choice = state.value("choice", Json());
            choice.is_number_unsigned() && choice < answers.size())
            link_.try_command({{"command", "answer_advice"},
                               {"request", number},
                               {"option", answers[choice.get<std::size_t>()]}});
    };
    if (++choices_ == settings_.most_choices)
        link_.warn(fmt::format(
            "the models have made {} choices, and the rules make the rest; raise 'most_choices'", choices_));
    const Json job{
        {"messages", prompt["messages"]}, {"opening", prompt["opening"]}, {"options", prompt["options"]}};
    return pool_.ask({role, asked["kind"], asked["person"]["name"], asked["importance"], false, job, hear});
}

void Advising::consult(const Json& open, std::size_t most) {
    is_behind_ = false;
    std::map<Key, JobId> still_open;
    std::vector<const Json*> fresh;
    for (const Json& asked : open)
        if (auto taken = taken_.extract(Key(asked["kind"] == "bark", asked["number"])))
            still_open.insert(std::move(taken));
        else
            fresh.push_back(&asked);
    for (const auto& [key, job] : std::exchange(taken_, std::move(still_open)))
        pool_.drop(job, "late");

    std::ranges::stable_sort(fresh, std::greater(),
                             [](const Json* asked) { return (*asked)["importance"].get<float>(); });
    for (const Json* next : fresh) {
        const Json& asked = *next;
        const bool is_bark = asked["kind"] == "bark";
        const Role role = is_bark || asked["kind"] == "action" ? Role::small : Role::slow;
        const float importance = asked["importance"];
        const bool is_wanted =
            pool_.has(role) && (is_bark ? settings_.has_barks : choices_ < settings_.most_choices);
        const bool has_room = is_wanted && pool_.has_room_for(importance);
        if (has_room && most-- == 0) {
            is_behind_ = true;
            return;
        }
        JobId& job = taken_[Key(is_bark, asked["number"])];
        if (is_wanted && !has_room)
            pool_.count("shed");
        const Json prompt =
            has_room ? link_.try_query(fmt::format("prompts/{}/{}/{}", is_bark ? "bark" : "request",
                                                   path_part(asked["number"]),
                                                   settings_.prompt_tokens_for(importance)))
                     : Json();
        if (prompt.is_null())
            continue;
        const std::string person = asked["person"]["name"];
        if (is_bark)
            speaking_.word(
                speaking_.open(
                    {{"fact", asked["number"]}, {"speaker", asked["person"]["id"]}, {"person", person}}),
                prompt, person, {role, "bark", person, importance});
        else
            job = put_choice(asked, role, prompt);
    }
}

} // namespace kith::models
