#include "prompting/consulting.hpp"

#include "cognition/foresight.hpp"
#include "cognition/reports.hpp"
#include "content/words.hpp"
#include "language/recalling.hpp"
#include "language/saying.hpp"
#include "language/understanding.hpp"
#include "mind/psyche/feelings.hpp"
#include "mind/psyche/gossip.hpp"
#include "mind/psyche/memories.hpp"
#include "prompting/portrait.hpp"
#include "world/lookup.hpp"
#include "world/state/wording.hpp"

#include <fmt/core.h>

namespace kith::prompting {
namespace {

using Arguments = std::span<const std::string>;

struct Consultation {
    std::string kind;
    std::uint64_t number = 0;
    Named person;
    float importance = 0;
    Tick deadline = 0;
};

void describe(Fields<Consultation>& fields) {
    fields.add("kind", &Consultation::kind, "That of its template.");
    fields.add("number", &Consultation::number, "Of the request, or of the fact that a bark is for.");
    fields.add("person", &Consultation::person, "Whose it is.");
    fields.add("importance", &Consultation::importance, "From 0 to 1.");
    fields.add("deadline", &Consultation::deadline, "The tick after which an answer is of no use.");
}

struct Consultations {
    Tick tick = 0;
    std::string adviser;
    std::vector<Consultation> open;
};

void describe(Fields<Consultations>& fields) {
    fields.add("tick", &Consultations::tick, "Now.");
    fields.add("adviser", &Consultations::adviser, "As `advise` named it.");
    fields.add("open", &Consultations::open, "Requests, and then barks.");
}

/// A prompt, with what else might make sense of a line.
struct Readings : Prompt {
    std::vector<Speech> readings;
    std::vector<std::vector<std::string>> like;
    std::vector<std::uint32_t> memories;
    std::vector<std::string> memory_texts;
    SurenessSpec sureness;
};

void describe(Fields<Readings>& fields) {
    fields.add("messages", &Prompt::messages, "For a chat model.");
    fields.add("opening", &Prompt::opening, "What the reply begins with.");
    fields.add("options", &Prompt::options, "One for each reading.");
    fields.add("readings", &Readings::readings, "Terms for `say`. There are none if the rules are sure.");
    fields.add("like", &Readings::like, "Lines that mean each.");
    fields.add("memories", &Readings::memories, "For `memory` in `say`: those that they would tell.");
    fields.add("memory_texts", &Readings::memory_texts, "Each in words.");
    fields.add("sureness", &Readings::sureness, "As in the pack.");
    fields.add("deadline", &Prompt::deadline, "The tick after which an answer is of no use.");
}

Tick deadline_of(const TemplateSpec& spec, Tick from) {
    return from + static_cast<Tick>(spec.deadline_s * ticks_per_second);
}

Reply left_to_rules() {
    return {Outcome::refused, "that is left to the rules"};
}

/// The guard reads only the pack's own language.
const TemplateSpec* template_for_words(const Script& script, PromptKind kind) {
    return script.parlour.world.watch.language.empty() ? script.template_for(kind) : nullptr;
}

const TemplateSpec* template_for(const Script& script, const Request& request) {
    const Folk& folk = script.parlour.folk;
    const bool is_hidden =
        request.kind == "invitation" && (request.about >= folk.psyches.lore.all().size() ||
                                         is_secret(folk.inside(request.who), LoreId(request.about)));
    return is_hidden || !folk.world.people.lives[request.who.index].is_present()
               ? nullptr
               : lookup(script.spec.templates, request.kind);
}

bool is_bark(const World& world, std::uint64_t number) {
    if (!world.facts.holds(number))
        return false;
    const Fact& fact = world.facts[number];
    return !world.pack.facts[fact.kind.index].value.says.empty() && fact.subject &&
           world.people.lives[fact.subject.index].is_present() &&
           world.people.lives[fact.subject.index].tier <= last_advised_tier &&
           world.people.lives[fact.subject.index].control != Control::player;
}

Reply list_open(const Script& script) {
    constexpr std::uint64_t latest_facts = 256;
    const World& world = script.parlour.world;
    Consultations report{world.now, script.parlour.folk.advice.adviser};
    for (const Request& request : script.parlour.folk.advice.waiting)
        if (const TemplateSpec* spec = template_for(script, request))
            report.open.push_back({request.kind, request.number, named(world, request.who),
                                   spec->weight * importance_of(script, request.who), request.deadline});
    const TemplateSpec* bark = template_for_words(script, PromptKind::bark);
    const std::uint64_t end = world.tiers.counts[0] + world.tiers.counts[1] > 0 ? world.facts.recorded : 0;
    for (std::uint64_t number = end - std::min(end, latest_facts); bark != nullptr && number < end; ++number)
        if (is_bark(world, number) && deadline_of(*bark, world.facts[number].tick) > world.now) {
            const Fact& fact = world.facts[number];
            report.open.push_back({"bark", number, named(world, fact.subject),
                                   bark->weight * importance_of(script, fact.subject),
                                   deadline_of(*bark, fact.tick)});
        }
    return Reply::of(std::move(report));
}

std::string words_for(const std::string& option, const Request& request, PersonId other,
                      const Script& script) {
    const World& world = script.parlour.world;
    if (const std::string* own = lookup(template_for(script, request)->answers, option))
        return *own;
    const Blank person = blank_for(world, "person", request.who);
    const std::string words =
        request.kind == next_action ? say(world, "actions." + option + ".label")
        : request.kind == "ambition"
            ? say(world, "ambitions." + option, {person})
            : say(world, "facts." + option + ".text",
                  {blank_for(world, "subject", request.who), blank_for(world, "actor", other)});
    return words.empty() ? option : words;
}

Reply prompt_for_request(const Script& script, std::uint64_t number, std::size_t tokens) {
    const Folk& folk = script.parlour.folk;
    const auto request = std::ranges::find(folk.advice.waiting, number, &Request::number);
    if (request == folk.advice.waiting.end())
        return {Outcome::not_found, fmt::format("request {} is not waiting", number)};
    const TemplateSpec* spec = template_for(script, *request);
    if (spec == nullptr)
        return left_to_rules();
    const bool is_invitation = request->kind == "invitation";
    const PersonId other =
        is_invitation ? doer_of(folk.nature, folk.psyches.lore[LoreId(request->about)].fact)
        : request->kind == "insight" && request->about < folk.world.people.size() ? PersonId(request->about)
                                                                                  : PersonId();
    Filling filling = portray(script, *spec, request->who, other);
    if (is_invitation)
        filling.add("event", text_of(folk, LoreId(request->about)));
    if (const std::string* aim = request->kind == "group" ? lookup(request->inputs, "aim") : nullptr)
        filling.add("event", say(folk.world, *aim));
    std::vector<std::string> options;
    for (const std::string& option : request->options)
        options.push_back(words_for(option, *request, other, script));
    Prompt prompt = compose(*spec, std::move(filling), options, tokens);
    prompt.answers = request->options;
    prompt.deadline = request->deadline;
    return Reply::of(std::move(prompt));
}

/// A model may pick among the emotions that they do feel, if there are several.
Prompt ask_for_words(const Script& script, const TemplateSpec& spec, PersonId who, Filling filling,
                     const std::string& draft, std::size_t tokens) {
    constexpr float as_strong = 0.5F;
    filling.add("draft", draft);
    Prompt prompt = compose(spec, std::move(filling), {}, tokens);
    prompt.draft = draft;
    const Inside self = script.parlour.folk.inside(who);
    const EmotionId strongest = strongest_feeling(self).emotion;
    ReplyField emotion{"emotion"};
    for (EmotionId id(0); strongest && id.index < self.pack().emotions.size(); ++id.index)
        if (level_of(self, id) >= as_strong * level_of(self, strongest))
            emotion.options.push_back(self.pack().emotions[id.index].name.text);
    if (emotion.options.size() > 1)
        prompt.fields.push_back(std::move(emotion));
    return prompt;
}

Reply prompt_for_bark(const Script& script, std::uint64_t number, std::size_t tokens) {
    const World& world = script.parlour.world;
    const TemplateSpec* spec = template_for_words(script, PromptKind::bark);
    if (!is_bark(world, number))
        return {Outcome::not_found, fmt::format("fact {} is no bark of anyone near", number)};
    if (spec == nullptr)
        return left_to_rules();
    const Fact& fact = world.facts[number];
    Filling filling = portray(script, *spec, fact.subject, fact.actor);
    // Its free text may be something that is told in confidence.
    filling.add("event", word(world, {fact.kind, fact.tick, fact.subject, fact.actor, fact.place}, "text"));
    Prompt prompt =
        ask_for_words(script, *spec, fact.subject, std::move(filling), word(world, fact, "says"), tokens);
    prompt.deadline = deadline_of(*spec, fact.tick);
    return Reply::of(std::move(prompt));
}

Reply prompt_for_line(const Script& script, PersonId person, PersonId player, std::size_t tokens) {
    const TemplateSpec* spec = template_for_words(script, PromptKind::line);
    const Parlour& parlour = script.parlour;
    const World& world = parlour.world;
    std::vector<const Spoken*> lines; // The latest first.
    for (auto line = parlour.transcript.rbegin(); line != parlour.transcript.rend(); ++line)
        if (*line == parlour.parties(person, player) &&
            lines.size() < (spec != nullptr ? spec->history : 0) + 2)
            lines.push_back(&*line);
    if (lines.empty() || lines.front()->is_players)
        return {Outcome::not_found, "they have not just answered; give 'say' first"};
    const auto is_barred = [&](const Spoken* line) {
        return is_forbidden(Line(line->text), std::array{person, player}, parlour);
    };
    const bool was_asked = lines.size() > 1 && lines[1]->is_players;
    if (spec == nullptr || (was_asked && is_barred(lines[1])))
        return left_to_rules();

    // A player's words stay on their line, and within their quotes.
    const auto tamed = [](std::string text) {
        std::ranges::replace_if(
            text, [](unsigned char letter) { return letter < ' '; }, ' ');
        std::ranges::replace(text, '"', '\'');
        return text;
    };
    Filling filling = portray(script, *spec, person, player);
    filling.add("heard", was_asked ? tamed(lines[1]->text) : "");
    for (const Spoken* line : std::span(lines).subspan(was_asked ? 2 : 1))
        if (!is_barred(line))
            filling.history.push_back(fmt::format(
                "{}: {}", world.people.names[(line->is_players ? player : person).index], tamed(line->text)));
    const std::string earlier = joined(filling.history, " ") + ' ' + joined(filling.memories, " ");
    Prompt prompt = ask_for_words(script, *spec, person, std::move(filling), lines.front()->text, tokens);
    prompt.earlier = earlier;
    prompt.heard = was_asked ? lines[1]->text : "";
    prompt.deadline = deadline_of(*spec, lines.front()->tick);
    return Reply::of(std::move(prompt));
}

Reply prompt_for_reading(const Script& script, Arguments arguments) {
    Parlour& parlour = script.parlour;
    Say line{{}, arguments[1], arguments[0], arguments[2]};
    Referents referents;
    if (const std::optional<Reply> refusal = read_speech(parlour, line, referents))
        return *refusal;
    const TemplateSpec* spec = template_for_words(script, PromptKind::reading);
    const bool is_unanswered = line.act == Act::ask && (line.about == Matter::unknown || line.is_aside);
    Readings report;
    if (spec == nullptr || !(is_unanswered || (line.act == Act::remark && line.about == Matter::anything)))
        return Reply::of(std::move(report));

    std::vector<std::string> options;
    for (const auto& [name, reading] : script.spec.readings) {
        options.push_back(reading.like.front());
        report.readings.push_back({reading.act, reading.about});
        report.like.push_back(reading.like);
    }
    Filling filling = portray(script, *spec, referents.hearer, referents.speaker);
    filling.add("heard", line.text);
    static_cast<Prompt&>(report) = compose(*spec, std::move(filling), options, SIZE_MAX);
    for (const Memory& memory : parlour.folk.psyches.rows[referents.hearer.index].memories)
        if (is_unanswered && would_tell(parlour, referents.hearer, referents.speaker, memory)) {
            report.memories.push_back(memory.lore.index);
            report.memory_texts.push_back(text_of(parlour.folk, memory.lore));
        }
    report.sureness = script.spec.sureness;
    report.deadline = deadline_of(*spec, parlour.world.now);
    return Reply::of(std::move(report));
}

/// What the prompts for all lines begin with.
Reply prompt_for_warming(const Script& script) {
    const TemplateSpec* spec = template_for_words(script, PromptKind::line);
    return spec != nullptr ? Reply::of(compose(*spec, {}, {}, 0)) : left_to_rules();
}

/// For a path that ends in a count of tokens.
template <class Answer>
QueryPath budgeted(std::string_view path, std::string_view doc, Answer answer) {
    return {path, doc, [answer](Arguments arguments) {
                const std::optional<std::size_t> tokens = read_exactly<std::size_t>(arguments.back());
                return tokens ? answer(arguments, *tokens)
                              : Reply{Outcome::malformed,
                                      fmt::format("{} is not a count of tokens; give a whole number",
                                                  in_quotes(arguments.back()))};
            }};
}

} // namespace

std::vector<QueryPath> consulting_queries(const Script& script) {
    const auto by_number = [&script](Reply (*prompt_for)(const Script&, std::uint64_t, std::size_t)) {
        return [&script, prompt_for](Arguments arguments, std::size_t tokens) {
            const std::optional<std::uint64_t> number = read_exactly<std::uint64_t>(arguments[0]);
            return number ? prompt_for(script, *number, tokens)
                          : Reply{Outcome::malformed, fmt::format("{} is not a number; 'prompts' lists them",
                                                                  in_quotes(arguments[0]))};
        };
    };
    const auto for_line = [&script](Arguments arguments, std::size_t tokens) {
        Lookup find(script.parlour.world);
        const PersonId person = find.person(arguments[0]);
        const PersonId player = find.person(arguments[1]);
        return find.failure() ? *find.failure() : prompt_for_line(script, person, player, tokens);
    };
    return {
        {"prompts", "The choices and barks that a model could take on now, with their importance.",
         [&script](Arguments) { return list_open(script); }},
        budgeted("prompts/request/{number}/{tokens}", "For a choice.", by_number(prompt_for_request)),
        budgeted("prompts/bark/{number}/{tokens}", "For what someone says aloud at a fact.",
                 by_number(prompt_for_bark)),
        budgeted("prompts/line/{person}/{player}/{tokens}",
                 "For wording the answer that someone has just given.", for_line),
        {"prompts/opening",
         "For a line of nobody's: a model that has read it answers the first player sooner.",
         [&script](Arguments) { return prompt_for_warming(script); }},
        {"prompts/reading/{person}/{player}/{text}",
         "For a line that the player has not yet said, if no rule understands it.",
         [&script](Arguments arguments) { return prompt_for_reading(script, arguments); }},
    };
}

} // namespace kith::prompting
