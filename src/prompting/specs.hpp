/// Prompts, as a pack writes them.
#pragma once

#include "language/parlour.hpp"

namespace kith::prompting {

using namespace language;

enum class PromptKind : std::uint8_t { action, invitation, ambition, insight, bark, line, reading };

constexpr std::array<std::string_view, 7> choices_of(PromptKind) {
    return {"action", "invitation", "ambition", "insight", "bark", "line", "reading"};
}

struct TemplateSpec {
    Text system;
    std::vector<std::array<Text, 2>> examples;
    Text user;
    std::string opening;
    Table<std::string> answers;
    std::uint32_t memories = 3;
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

struct GuardSpec {
    std::uint32_t liberty = 5;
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
    float least_chance = 0.5F;
    std::array<float, 2> least_similarity{0.45F, 0.6F};
    GuardSpec guard;
    ImportanceSpec importance;
};

void describe(Fields<PromptsSpec>& fields);

/// Everything that prompting is in one world. None of it is state.
struct Script {
    Parlour& parlour;
    PromptsSpec spec;
    std::vector<std::pair<std::size_t, std::string>> needs; ///< By gauge.
    Patterns assents;
    Patterns banned;

    /// Null if the pack leaves that to the rules.
    const TemplateSpec* template_for(PromptKind kind) const {
        return lookup(spec.templates, choices_of(kind)[static_cast<std::size_t>(kind)]);
    }
};

void compile_script(Script& script, const Vocabulary& vocabulary);

} // namespace kith::prompting
