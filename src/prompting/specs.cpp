#include "prompting/specs.hpp"

#include "words/message.hpp"

#include <fmt/core.h>

namespace kith::prompting {

void describe(Fields<TemplateSpec>& fields) {
    fields.where(&TemplateSpec::where);
    fields.add("system", &TemplateSpec::system,
               "What changes seldom, since a model need not read that again.");
    fields.add("examples", &TemplateSpec::examples, "Pairs of a question and its answer, with no blanks.");
    fields.add("user", &TemplateSpec::user, "The question.").required();
    fields.add("opening", &TemplateSpec::opening, "Of a choice: the words that lead up to each option.");
    fields.add("answers", &TemplateSpec::answers, "Words for the options that have none of their own.");
    fields.add("memories", &TemplateSpec::memories, "The most in `{memories}`.").range(0, 64);
    fields.add("history", &TemplateSpec::history, "The most earlier lines in `{history}`.").range(0, 64);
    fields.add("most_tokens", &TemplateSpec::most_tokens, "Of what is written.").range(8, 256);
    fields.add("temperature", &TemplateSpec::temperature, "Of what is written.").range(0, 2);
    fields.add("weight", &TemplateSpec::weight, "Multiplies its importance.").range(0, 1);
    fields
        .add("deadline", &TemplateSpec::deadline_s, "Of a bark, a line or a reading: then the rules' stands.")
        .unit("s")
        .range(0, 3600);
}

void describe(Fields<ReadingSpec>& fields) {
    fields.where(&ReadingSpec::where);
    fields.add("act", &ReadingSpec::act, "`ask`, or another that binds nobody.").required();
    fields.add("about", &ReadingSpec::about, "As in `say`.");
    fields.add("like", &ReadingSpec::like, "Lines that mean it. The first stands for it in the prompt.")
        .required();
}

void describe(Fields<SurenessSpec>& fields) {
    fields
        .add("memory", &SurenessSpec::memory,
             "The similarity of embeddings at which a memory bears on a question.")
        .range(0, 1);
    fields.add("reading", &SurenessSpec::reading, "That at which a reading is taken.").range(0, 1);
    fields.add("hint", &SurenessSpec::hint, "That at which it is taken if the language model picks it too.")
        .range(0, 1);
    fields
        .add("chance", &SurenessSpec::chance,
             "With no embeddings, the chance that the language model must give it.")
        .range(0, 1);
}

void describe(Fields<GuardSpec>& fields) {
    fields.add("liberty", &GuardSpec::liberty, "How many telling words of its own a model may add to a line.")
        .range(0, 500);
    fields
        .add("binding_liberty", &GuardSpec::binding_liberty,
             "The same, where the line tells of a deal, a refusal or another deed.")
        .range(0, 500);
    fields.add("denials", &GuardSpec::denials, "Words such as `not`, which may be neither added nor lost.");
    fields.add("assents", &GuardSpec::assents,
               "Patterns that may not be added to such a line, or to one with a denial.");
    fields.add("banned", &GuardSpec::banned, "Patterns that may not be added to any.");
}

void describe(Fields<ImportanceSpec>& fields) {
    fields.add("distance", &ImportanceSpec::distance, "For being beside an observer; half at 5 m.")
        .range(0, 1);
    fields
        .add("attention", &ImportanceSpec::attention,
             "For being spoken to or a companion; half for seeing a player.")
        .range(0, 1);
    fields.add("story", &ImportanceSpec::story, "For the most `importance`.").range(0, 1);
}

void describe(Fields<PromptsSpec>& fields) {
    fields.add("persona", &PromptsSpec::persona, "Who someone is, for `{persona}`. It is never cut.");
    fields.add("needs", &PromptsSpec::needs, "How someone feels when a need is low, for `{needs}`.");
    fields.add("templates", &PromptsSpec::templates,
               "For `action`, `invitation`, `ambition`, `insight`, `bark`, `line` and `reading`. Without "
               "one, that is "
               "left to the rules.");
    fields.add("readings", &PromptsSpec::readings,
               "What a model may take a line to mean, if no cue fits it.");
    fields.add("sureness", &PromptsSpec::sureness, "How sure models must be of what such a line means.");
    fields.add("guard", &PromptsSpec::guard, "What a model's words are held to.");
    fields.add("importance", &PromptsSpec::importance, "What a request's importance is the sum of.");
}

namespace {

constexpr auto persona_blanks =
    std::to_array<std::string_view>({"person", "age", "job", "traits", "values", "goal"});

void check_template(const Entry<TemplateSpec>& entry, const Vocabulary& vocabulary) {
    const auto& [name, spec] = entry;
    vocabulary.find(name, choices_of(PromptKind()), "", "there is no kind of prompt");
    check_message(spec.system, prompt_blanks, vocabulary.diagnostics());
    check_message(spec.user, prompt_blanks, vocabulary.diagnostics());
    if (name.text != "reading" && (spec.system.text + spec.user.text).find("{persona}") == std::string::npos)
        vocabulary.diagnostics().error(spec.where,
                                       fmt::format("the prompt '{}' does not say who is asked", name.text),
                                       "put {persona} in it");
}

void check_reading(const Entry<ReadingSpec>& entry, Diagnostics& diagnostics) {
    constexpr std::array binding{Act::agree,   Act::offer, Act::request, Act::threaten,
                                 Act::promise, Act::tell,  Act::claim};
    const auto& [name, spec] = entry;
    if (std::ranges::count(binding, spec.act) > 0)
        diagnostics.error(spec.where,
                          fmt::format("the reading '{}' could bind a player to a model's guess", name.text),
                          "leave that act to the cues");
    if (spec.like.empty())
        diagnostics.error(spec.where, fmt::format("the reading '{}' is like nothing", name.text),
                          "give it a line");
}

} // namespace

void compile_script(Script& script, const Vocabulary& vocabulary) {
    const PromptsSpec& spec = script.spec;
    check_message(spec.persona, persona_blanks, vocabulary.diagnostics());
    for (const auto& [name, feeling] : spec.needs)
        if (const auto found = vocabulary.find_need(name, "the prompts have words for the unknown need"))
            script.needs.emplace_back(*found - slot::first_gauge, feeling);
    for (const Entry<TemplateSpec>& entry : spec.templates)
        check_template(entry, vocabulary);
    for (const Entry<ReadingSpec>& entry : spec.readings)
        check_reading(entry, vocabulary.diagnostics());
    script.assents = {spec.guard.assents, vocabulary.diagnostics()};
    script.banned = {spec.guard.banned, vocabulary.diagnostics()};
    const auto& text = script.parlour.folk.pack.memory.text;
    script.stop_words = stop_words_for(text.stemmer, text.stop_words);
    GistReader reader(script);
    for (const PromptKind kind : {PromptKind::line, PromptKind::bark})
        if (const TemplateSpec* words = script.template_for(kind))
            for (const auto& [asked, answer] : words->examples)
                script.examples = reader.read_on(std::move(script.examples), answer.text);
}

} // namespace kith::prompting
