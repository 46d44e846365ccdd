#include "prompting/prompting.hpp"

#include "prompting/consulting.hpp"
#include "prompting/guard.hpp"
#include "world/lookup.hpp"

#include <fmt/core.h>

namespace kith::prompting {

void describe(Fields<Wording>& fields) {
    fields.add("draft", &Wording::draft, "The rules' words.").required();
    fields.add("text", &Wording::text, "All that the model has written.").required();
    fields.add("heard", &Wording::heard, "What the player said.");
    fields.add("earlier", &Wording::earlier, "Words from the prompt that are not to be repeated.");
    fields.add("names", &Wording::names, "Those of the speaker and the hearer, which may be used freely.");
    fields.add("binding", &Wording::is_binding,
               "The draft tells of a deal, a refusal or another deed, and must be kept word for word.");
    fields.add("last", &Wording::is_last, "The model has finished.");
}

void describe(Fields<Verdict>& fields) {
    fields.add("passed", &Verdict::passed, "The sentences that may be shown.");
    fields.add("rest", &Verdict::rest, "What must follow them, of the draft.");
    fields.add("over", &Verdict::is_over, "Nothing more will be passed.");
    fields.add("fault", &Verdict::fault, "Why not.");
}

namespace {

struct Reword {
    std::string person;
    std::string player;
    std::string draft;
    std::string text;
};

void describe(Fields<Reword>& fields) {
    fields.add("person", &Reword::person, "Who answered.").required();
    fields.add("player", &Reword::player, "Whom.").required();
    fields.add("draft", &Reword::draft, "The rules' words.").required();
    fields.add("text", &Reword::text, "Those that were shown instead.").required();
}

constexpr std::size_t longest_wording = 8 * longest_line;

Reply too_long() {
    return {Outcome::refused, fmt::format("the words are too long; keep them to {} bytes", longest_wording)};
}

Reply reword(const Reword& command, Parlour& parlour) {
    Lookup find(parlour.world);
    const PersonId person = find.person(command.person);
    const PersonId player = find.person(command.player);
    if (find.failure())
        return *find.failure();
    if (command.text.size() > longest_wording)
        return too_long();
    for (auto line = parlour.transcript.rbegin(); line != parlour.transcript.rend(); ++line)
        if (*line == parlour.parties(person, player) && !line->is_players && line->text == command.draft) {
            line->text = command.text;
            return {};
        }
    return {Outcome::not_found,
            "they have not lately said that draft to that player; give the 'speech' of 'say'"};
}

} // namespace
} // namespace kith::prompting

namespace kith {

Prompting::Prompting(language::Parlour& parlour) : script_(new prompting::Script{parlour}) {}

Prompting::~Prompting() = default;

Module Prompting::module() {
    using namespace prompting;
    Script& script = *script_;
    const auto vet_words = [&script](const Wording& wording) {
        return std::max({wording.draft.size(), wording.text.size(), wording.heard.size()}) > longest_wording
                   ? too_long()
                   : Reply::of(vet(wording, script));
    };
    std::vector<CommandType> commands{
        command_type<Wording>(
            "vet_words",
            "Says how much of a model's wording may be shown: `passed`, then `rest`. It changes nothing.",
            vet_words),
        command_type<Reword>("reword",
                             "Puts other words for an answer in `conversations`. It changes no hash.",
                             [&script](const Reword& command) { return reword(command, script.parlour); })};
    for (CommandType& command : commands)
        command.journaled = Journaled::not_at_all;
    return {
        .key = "prompting",
        .sections = {Section::of("prompts", script.spec,
                                 "What a language model is asked, and what it is held to.")},
        .compile = [&script](const Vocabulary& vocabulary) { compile_script(script, vocabulary); },
        .commands = std::move(commands),
        .queries = consulting_queries(script),
    };
}

} // namespace kith
