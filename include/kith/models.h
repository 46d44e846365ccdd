/* Language models and embeddings for a world. This is a library of its own, Kith::models. It loads plug-ins
 * and files that are already on the machine, and never downloads.
 *
 *     kith_models_def def = kith_default_models_def();
 *     def.settings = "{\"large\": {\"file\": \"models/chat.gguf\"}}";
 *     kith_result result = kith_attach_models(world, &def, &models);
 *
 * Models work on threads of its own, which never touch the world. Their answers enter it as commands, as
 * kith_step or kith_step_seconds returns. The world also gains the commands `converse` and `dictate`, and the
 * queries under `models`. docs/models.md has those, and the settings. */
#ifndef KITH_MODELS_H
#define KITH_MODELS_H

#include <kith/kith.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A call on it counts as a call on its world. */
typedef struct kith_models kith_models;

/* Start from kith_default_models_def(). The callbacks come on the game's thread. They may make any call on
 * the world but to destroy it, to `converse` or to `dictate`, and none on the models. */
typedef struct kith_models_def {
    size_t size;                /* Of this struct, as the caller was compiled. */
    const char* settings;       /* A JSON object. */
    const char* plugins_folder; /* Null for the folder `kith` beside this library. */
    /* Nothing is done but in kith_serve_models, and no model is opened until it is needed. */
    bool is_manual;
    kith_log* log; /* Hears of each model that fails, after which the rules answer. */
    /* Takes the JSON of a line or a bark each time that its `speech` grows, and when it is `done`. */
    void (*on_line)(const char* json, void* user);
    /* Sees each sentence of a model's before anyone else does. If it is true, the rules' words stand instead.
     */
    bool (*vetoes)(const char* sentence, const char* line_json, void* user);
    void* user;
} kith_models_def;

static inline kith_models_def kith_default_models_def(void) {
    kith_models_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    return def;
}

/* It returns at once. It fails, and leaves `*models` null, only for faulty settings or if `models`,
 * `converse` or `dictate` is already lent to the world. */
KITH_API kith_result kith_attach_models(kith_world* world, const kith_models_def* def, kith_models** models);

/* Takes in answers and puts new questions, and waits up to so many seconds for all of those to be answered,
 * as a tool with no frames to draw may. `json` is null if nothing is left to wait for. */
KITH_API kith_result kith_serve_models(kith_models* models, double most_wait_s);

/* With the setting `sliced`, models on this machine work only for the seconds that follow each such call. It
 * may be made on any thread. */
KITH_API void kith_grant_models(kith_models* models, double seconds);

/* Abandons whatever is under way. Before or after its world. Null is allowed. */
KITH_API kith_result kith_detach_models(kith_models* models);

/* For set-up tools. `json` says what a plug-in was built with. */
KITH_API kith_result kith_describe_plugin(const char* plugins_folder, const char* name);
/* Has a plug-in make a file that it can open from a published model. `progress` may be null; it is given the
 * share that is done, and stops the work by returning false. */
KITH_API kith_result kith_convert_model(const char* plugins_folder, const char* name, const char* settings,
                                        bool (*progress)(double share, void* user), void* user);

#ifdef __cplusplus
}
#endif

#endif
