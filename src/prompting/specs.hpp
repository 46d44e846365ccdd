/// Prompts, as a pack writes them.
#pragma once

#include "language/parlour.hpp"
#include "prompting/gist.hpp"

namespace kith::prompting {

using namespace language;

enum class PromptKind : std::uint8_t { action, invitation, ambition, insight, bark, line, reading, group };

constexpr std::array<std::string_view, 8> choices_of(PromptKind) {
    return {"action", "invitation", "ambition", "insight", "bark", "line", "reading", "group"};
}

inline constexpr auto prompt_blanks = std::to_array<std::string_view>(
    {"persona", "person", "time", "daytime", "place", "doing", "feeling", "needs", "memories", "other",
     "manner", "history", "heard", "draft", "event", "options"});

struct TemplateSpec {
    Text system;
    std::vector<std::array<Text, 2>> examples;
    Text user;
    std::string opening;
    Table<std::string> answers;
    std::uint32_t memories = 3;
    std::uint32_t history = 2;
    std::uint32_t most_tokens = 64;
    float temperature = 0;
    float weight = 1;
    float deadline_s = 20;
    Where where;
};

/// What a line that no cue fits may mean.
struct ReadingSpec {
    Act act = Act::remark;
    Matter about = Matter::anything;
    std::vector<std::string> like;
    Where where;
};

struct SurenessSpec {
    float memory = 0.6F;
    float reading = 0.45F;
    float hint = 0.3F;
    float chance = 0.8F;
};

struct GuardSpec {
    std::uint32_t liberty = 5;
    std::uint32_t binding_liberty = 2;
    std::vector<Text> denials;
    std::vector<Text> assents;
    std::vector<Text> banned;
};

struct ImportanceSpec {
    float distance = 0.4F;
    float attention = 0.3F;
    float story = 0.3F;
};

struct PromptsSpec {
    Text persona;
    Table<std::string> needs;
    Table<TemplateSpec> templates;
    Table<ReadingSpec> readings;
    SurenessSpec sureness;
    GuardSpec guard;
    ImportanceSpec importance;
};

void describe(Fields<SurenessSpec>& fields);
void describe(Fields<PromptsSpec>& fields);

/// Everything that prompting is in one world. None of it is state.
struct Script {
    Parlour& parlour;
    PromptsSpec spec;
    std::vector<std::pair<std::size_t, std::string>> needs; ///< By gauge.
    Patterns assents;
    Patterns banned;
    std::vector<std::string> stop_words;
    Gist examples; ///< Of the answers in the templates for words.

    /// Null if the pack leaves that to the rules.
    const TemplateSpec* template_for(PromptKind kind) const {
        return lookup(spec.templates, choices_of(kind)[static_cast<std::size_t>(kind)]);
    }
};

void compile_script(Script& script, const Vocabulary& vocabulary);

} // namespace kith::prompting
