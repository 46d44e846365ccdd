#include "voice/voice.hpp"

#include "voice/choosing.hpp"
#include "voice/delivery.hpp"
#include "voice/routing.hpp"

namespace kith {

Voices::Voices(language::Parlour& parlour, Squads& squads)
    : stage_(new voice::Stage{parlour, squads.battle(), squads.interpreter()}) {}

Voices::~Voices() = default;

Module Voices::module() {
    voice::Stage& stage = *stage_;
    std::vector<QueryPath> queries = delivery_queries(stage);
    std::ranges::move(listening_queries(stage), std::back_inserter(queries));
    return {
        .key = "voice",
        .sections = {Section::of("voice", stage.spec,
                                 "How a player's speech is heard, and how people sound.")},
        .compile =
            [&stage](const Vocabulary& vocabulary) {
                compile_delivery(stage, vocabulary);
                if (!stage.spec.overheard.empty())
                    stage.overheard = vocabulary.find<FactKindId>(
                        stage.spec.overheard, stage.world.pack.facts, "facts", "there is no fact");
            },
        .commands = {choose_reading_command(stage), route_speech_command(stage), overhear_command(stage)},
        .queries = std::move(queries),
    };
}

} // namespace kith
