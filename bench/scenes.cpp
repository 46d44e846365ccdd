/// The list of scenes. Each is defined in the file of its name.
#include "scene.hpp"

namespace kith::bench {

Report advice_scene();
Report avoid_scene();
Report beside_scene();
Report crowd_scene();
Report frame_scene();
Report squad_scene();
Report instinct_scene();
Report million_scene();
Report routes_scene();
Report save_scene();
Report speech_scene();
Report stream_scene();
Report trees_scene();
Report enter_scene();
Report houses_scene();
Report ways_scene();
Report week_scene();
Report year_scene();

std::span<const Scene> scenes() {
    static const std::vector<Scene> all{
#ifdef KITH_HAS_MODELS
        {"advice", "Eight people's choices by a language model, and a step beside it", advice_scene},
        {"beside", "Only the steps of `advice`, beside a model and with none", beside_scene},
#endif
#ifdef KITH_HAS_SPEECH
        {"speech", "From the end of a spoken order to its acceptance, and to the answer", speech_scene},
#endif
        {"avoid", "Avoidance alone, for 10,000 walkers on open ground", avoid_scene},
        {"crowd", "10,000 walkers crossing at 0.25 and at 1 per square metre", crowd_scene},
        {"enter", "Opening sealed buildings in a running city of 10,000", enter_scene},
        {"frame", "Every system in a city of 100,000 at morning rush, 10,000 of them steered", frame_scene},
        {"million", "The same with 1,000,000 people", million_scene},
        {"week", "That city's lives after a week, and saving it; it takes half an hour", week_scene},
        {"squad", "The rush hour with only a fight of 12 against 24, and without", squad_scene},
        {"houses", "Sixty days of 3, 30, 300 and 3,000 neighbour houses", houses_scene},
        {"instinct", "The tier 2 net picking a kind of action for 10,000 people", instinct_scene},
        {"routes", "Long trips across a city of one square kilometre", routes_scene},
        {"save", "Saving and loading a city of 100,000", save_scene},
        {"stream", "The memory of a city of 16 square kilometres, as an observer sweeps it", stream_scene},
        {"trees", "10,000 guards on a behaviour tree of 20 nodes", trees_scene},
        {"ways", "Obstacles, locks and links laid in a city of 10,000", ways_scene},
        {"year", "The memory that 1,000 people use over a year", year_scene},
    };
    return all;
}

} // namespace kith::bench
