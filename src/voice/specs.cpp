#include "voice/specs.hpp"

namespace kith::voice {

void describe(Fields<SoundsSpec>& fields) {
    fields.add(
        "spellings", &SoundsSpec::spellings,
        "Pairs of letters and their sound. The first that fits is taken. `^` and `$` are a name's ends.");
    fields.add("vowels", &SoundsSpec::vowels, "Sounds of which any is easily heard for another.");
    fields.add("faint", &SoundsSpec::faint, "Those that are easily missed.");
    fields.add("alike", &SoundsSpec::alike, "Groups of consonants that are confused.");
}

void describe(Fields<VoiceSpec>& fields) {
    fields.add("wake_words", &VoiceSpec::wake_words, "Any of these before a name calls someone.");
    fields.add("all_teams", &VoiceSpec::all_teams, "What a commander calls the whole squad.");
    fields.add("likeness", &VoiceSpec::likeness, "How like their name what was heard must sound.")
        .range(0, 1);
    fields.add("sounds", &VoiceSpec::sounds, "How that is judged.");
    fields.add("gaze", &VoiceSpec::gaze_degrees, "The arc within which someone is being looked at.")
        .unit("degrees")
        .range(0, 360);
    fields.add("close", &VoiceSpec::close_m, "Someone this near answers without being looked at.")
        .unit("m")
        .range(0, 100);
    fields
        .add("foes_hear", &VoiceSpec::foes_hear_m, "A fighter's words alert foes this near. Walls halve it.")
        .unit("m")
        .range(0, 1000);
    fields.add("overheard", &VoiceSpec::overheard,
               "The fact that bystanders remember, with the words as its detail.");
    fields.add(
        "context", &VoiceSpec::context,
        "A sentence or two such as a commander says. The recogniser takes them to have come just before.");
    fields.add("words", &VoiceSpec::words,
               "What the recogniser should favour, beside the names of what is near.");
    fields
        .add("sense", &VoiceSpec::sense,
             "What a transcript gains by being a whole order, as a logarithm of chance.")
        .range(0, 20);
    fields.add("delivery", &VoiceSpec::delivery,
               "Expressions for `pitch`, `pace`, `volume`, `tremor`, `pause` and `whisper`.");
    fields.add("cast", &VoiceSpec::cast, "People, each with the name of the voice that they are to have.");
    fields.add("pronunciations", &VoiceSpec::pronunciations,
               "Words, each with a respelling, or IPA in slashes.");
    fields.add(
        "ready", &VoiceSpec::ready,
        "Openings of lines that are rendered ahead, so that they sound at once. `{team}` is each team.");
}

} // namespace kith::voice
