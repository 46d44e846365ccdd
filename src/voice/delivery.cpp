#include "voice/delivery.hpp"

#include "cognition/reports.hpp"
#include "language/rewording.hpp"
#include "mind/psyche/feelings.hpp"
#include "words/splitting.hpp"
#include "world/state/wording.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kith::voice {
namespace {

struct Delivery {
    cognition::Named person;
    std::string gender;
    std::optional<std::string> cast;
    std::uint32_t lot = 0;
    float pitch = 1;
    float pace = 1;
    float volume = 1;
    float tremor = 0;
    float pause_s = 0.25F;
    bool is_whispered = false;
};

void describe(Fields<Delivery>& fields) {
    fields.add("person", &Delivery::person, "Whose it is.");
    fields.add("gender", &Delivery::gender, "`female`, `male` or `other`.");
    fields.add("cast", &Delivery::cast, "The voice that the pack gives them.");
    fields.add("lot", &Delivery::lot, "Theirs for life, to choose among the voices that suit.");
    fields.add("pitch", &Delivery::pitch, "Against the voice's own.");
    fields.add("pace", &Delivery::pace, "Likewise.");
    fields.add("volume", &Delivery::volume, "Likewise.");
    fields.add("tremor", &Delivery::tremor, "From 0 to 1.");
    fields.add("pause", &Delivery::pause_s, "Between sentences.").unit("s");
    fields.add("whisper", &Delivery::is_whispered, "It is unvoiced.");
}

Delivery delivery_of(const Stage& stage, const psyche::Inside& self) {
    constexpr std::uint32_t lots = 1 << 16;
    const World& world = stage.world;
    Random random(world.seed, world.people.handle_of(self.who), "voice");
    Delivery delivery{cognition::named(world, self.who), std::string(gender_of(world, self.who))};
    if (const Text* cast = lookup(stage.spec.cast, delivery.person.name))
        delivery.cast = cast->text;
    delivery.lot = random.below(lots);

    const squad::Fighter* fighter = stage.fighter(self.who);
    const std::array<float, 2> circumstances{
        2 * static_cast<float>(random.below(lots)) / lots - 1,
        static_cast<float>(fighter != nullptr && fighter->stance.is_quiet)};
    const auto weigh = [&](Manner manner, float otherwise) {
        const std::optional<psyche::Formula>& formula = stage.manners[static_cast<std::size_t>(manner)];
        const float value = formula ? self.weigh(*formula, {}, circumstances) : otherwise;
        return std::isfinite(value) ? value : otherwise;
    };
    const psyche::Tone tone = tone_of(self);
    delivery.pitch = std::clamp(weigh(Manner::pitch, 1) * tone.pitch, 0.8F, 1.25F);
    delivery.pace = std::clamp(weigh(Manner::pace, 1) * tone.rate, 0.6F, 1.4F);
    delivery.volume = std::clamp(weigh(Manner::volume, 1), 0.0F, 2.0F);
    delivery.tremor = std::clamp(weigh(Manner::tremor, 0), 0.0F, 1.0F);
    delivery.pause_s = std::clamp(weigh(Manner::pause, delivery.pause_s), 0.0F, 3.0F);
    delivery.is_whispered = weigh(Manner::whisper, 0) > 0;
    return delivery;
}

struct Diction {
    Table<std::string> pronunciations;
    std::vector<std::string> ready;
};

void describe(Fields<Diction>& fields) {
    fields.add("pronunciations", &Diction::pronunciations, "By word, in lower case.");
    fields.add("ready", &Diction::ready, "Openings to render ahead.");
}

Diction diction_of(const Stage& stage) {
    constexpr std::string_view blank = "{team}";
    Diction diction;
    for (const auto& [word, said] : stage.spec.pronunciations)
        diction.pronunciations.push_back({{folded_words(word.text)}, said.text});
    const std::vector<std::string> teams = stage.interpreter.names().teams;
    for (const Text& opening : stage.spec.ready) {
        const std::size_t at = opening.text.find(blank);
        if (at == std::string::npos)
            diction.ready.push_back(opening.text);
        else
            for (const std::string& team : teams)
                diction.ready.push_back(
                    std::string(opening.text).replace(at, blank.size(), language::capitalised(team)));
    }
    return diction;
}

} // namespace

void compile_delivery(Stage& stage, const Vocabulary& vocabulary) {
    const psyche::Nature& nature = stage.parlour.folk.nature;
    Symbols symbols = nature.symbols;
    symbols.push_back({"voice.timbre", ValueType::number});
    symbols.push_back({"voice.quiet", ValueType::truth});
    for (const auto& [name, source] : stage.spec.delivery)
        if (const auto index = vocabulary.find(name, choices_of(Manner()), "", "speech has no quality"))
            stage.manners[*index] = compile_formula(source, symbols, nature, vocabulary);
    for (const auto& [word, said] : stage.spec.pronunciations)
        if (split_into_words(word.text).size() != 1 || said.empty())
            vocabulary.diagnostics().error(word.where,
                                           fmt::format("'{}' has no pronunciation of one word", word.text),
                                           "give each word an entry, such as 'Siobhan: shivawn'");
}

std::vector<QueryPath> delivery_queries(const Stage& stage) {
    return {cognition::about_someone(
                stage.parlour.folk, "people/{person}/voice", "How they would say a line just now.",
                [&stage](const psyche::Inside& self, auto) { return Reply::of(delivery_of(stage, self)); }),
            {"diction", "The pack's pronunciations, and the openings of lines to render ahead.",
             [&stage](auto) { return Reply::of(diction_of(stage)); }}};
}

} // namespace kith::voice
