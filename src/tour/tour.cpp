#include "tour/tour.hpp"

namespace kith {

void describe(Fields<TourCue>& fields) {
    using Cue = TourCue;
    fields.add("give", &Cue::give, "A command, with its keys.");
    fields.add("speak", &Cue::speak,
               "Or words that the player says aloud. They go where `route_speech` says.");
    fields.add("hearer", &Cue::hearer, "Whom those are for, if the player chooses.");
    fields.add("each", &Cue::each, "A list that was kept. The command is given for each in it, as `it`.");
    fields.add("until", &Cue::until, "Or a time of day to skip to.");
    fields.add("ask", &Cue::ask,
               "Or a query. While nothing in its answer fits, time passes and it is asked again.");
    fields.add("in", &Cue::in, "The keys that lead to a list in the answer, with dots between.");
    fields.add("where", &Cue::where,
               "What an element must have under these keys: a value, `not` and a value, or `any`.");
    fields.add("all", &Cue::takes_all, "Takes every element that fits, and not the first.");
    fields.add("as", &Cue::as,
               "Keeps what fits, or the receipt. Any later text may then have `{NAME.KEY}` in it.");
    fields
        .add("runs", &Cue::runs_s,
             "The time between tries, at the pace of play. With no query it passes once.")
        .unit("s")
        .range(0, 3600);
    fields.add("skips", &Cue::skips_hours, "Or the time that is skipped.").unit("hours").range(0, 8760);
    fields.add("abridged", &Cue::is_abridged, "Whether that skip is.");
    fields.add("tries", &Cue::tries, "How often it is asked.").range(1, 100'000);
    fields.add("otherwise", &Cue::otherwise, "What the user is told if nothing ever fits.");
    fields.add("shows", &Cue::shows,
               "From here on: a `person` or a `place`, at a `scale` in pixels a metre; or a `rumour`.");
}

void describe(Fields<TourStep>& fields) {
    fields.add("title", &TourStep::title, "It is shown beforehand.").required();
    fields.add("does", &TourStep::does, "Its cues, in order.");
    fields.add("says", &TourStep::says, "What happened.");
    fields.add("why", &TourStep::why, "By which rules.");
}

void describe(Fields<TourSpec>& fields) {
    fields.add("title", &TourSpec::title, "Of the whole.");
    fields.add("text", &TourSpec::text, "What it is about.");
    fields.add("steps", &TourSpec::steps, "In order.");
}

Module tour_module(TourSpec& tour) {
    return {.key = "tour",
            .sections = {Section::of("tour", tour, "A story for the inspector to lead a user through.")},
            .queries = {{"tour", "The pack's guided tour, as it is written.",
                         [&tour](std::span<const std::string>) { return Reply::of(tour); }}}};
}

} // namespace kith
