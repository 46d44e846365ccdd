/* Speech for a world: microphone samples go in, and orders, conversation, audio and mouth shapes come out.
 * This is a library of its own, Kith::voice. It never stores a microphone's audio, nor sends it anywhere.
 *
 *     kith_voice_def def = kith_default_voice_def();
 *     def.settings = "{\"hearing\": {\"file\": \"whisper.bin\"}, \"voices\": [{\"file\": \"john.onnx\"}]}";
 *     def.on_clip = play;
 *     kith_result result = kith_attach_voice(world, &def, &voice);
 *
 * It works on threads of its own, which never touch the world. What was heard enters it as commands, as
 * kith_step or kith_step_seconds returns. The world also gains the commands `listen`, `speak`, `hush` and
 * `microphone`, and the queries under `voice`. docs/voice.md has those, the settings and the events. */
#ifndef KITH_VOICE_H
#define KITH_VOICE_H

#include <kith/kith.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One player's microphone, and everyone's mouths. A call on it counts as a call on its world, unless it says
 * otherwise. */
typedef struct kith_voice kith_voice;

typedef enum kith_sample_format { KITH_SAMPLES_INT16 = 0, KITH_SAMPLES_FLOAT = 1 } kith_sample_format;

typedef struct kith_audio {
    const void* samples; /* Interleaved. Floats are from -1 to 1. */
    size_t frames;       /* Of one sample for each channel. */
    int32_t rate;        /* Frames a second, from 8,000 to 96,000. */
    int32_t channels;    /* 1 or 2. */
    kith_sample_format format;
} kith_audio;

/* The fifteen of MPEG-4 and of Oculus Lipsync, in their usual order. */
typedef enum kith_viseme {
    KITH_VISEME_SILENT = 0,
    KITH_VISEME_PP = 1,
    KITH_VISEME_FF = 2,
    KITH_VISEME_TH = 3,
    KITH_VISEME_DD = 4,
    KITH_VISEME_KK = 5,
    KITH_VISEME_CH = 6,
    KITH_VISEME_SS = 7,
    KITH_VISEME_NN = 8,
    KITH_VISEME_RR = 9,
    KITH_VISEME_AA = 10,
    KITH_VISEME_E = 11,
    KITH_VISEME_IH = 12,
    KITH_VISEME_OH = 13,
    KITH_VISEME_OU = 14
} kith_viseme;

/* It holds until the next, or until the end of its clip. */
typedef struct kith_mouth_shape {
    float begins_s;
    kith_viseme viseme;
} kith_mouth_shape;

/* A sentence or so of a line. Play each person's in turn with no gaps, and the radio's likewise. */
typedef struct kith_clip {
    uint64_t line;
    kith_id person;
    bool is_radio;
    const char* text;
    const float* samples; /* Mono. */
    size_t sample_count;
    int32_t rate;
    const kith_mouth_shape* shapes;
    size_t shape_count;
} kith_clip;

/* Start from kith_default_voice_def(). The callbacks come on the game's thread, and what they are given lasts
 * until they return. They may make any call on the world but to destroy it or to give the voice's commands.
 */
typedef struct kith_voice_def {
    size_t size;                /* Of this struct, as the caller was compiled. */
    const char* settings;       /* A JSON object. */
    const char* plugins_folder; /* Null for the folder `kith` beside this library. */
    bool is_manual;             /* The world is told nothing but in kith_serve_voice. */
    kith_log* log;              /* Hears of each model that fails. */
    void (*on_event)(const char* json, void* user);
    void (*on_clip)(const kith_clip* clip, void* user);
    void* user;
} kith_voice_def;

static inline kith_voice_def kith_default_voice_def(void) {
    kith_voice_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    return def;
}

/* It returns at once. It fails, and leaves `*voice` null, only for faulty settings or if one of its names is
 * already lent to the world. */
KITH_API kith_result kith_attach_voice(kith_world* world, const kith_voice_def* def, kith_voice** voice);

/* These two may be called on any thread, and only copy. Push all the time, in chunks up to a minute, so that
 * a word that begins just before the key is pressed is whole. KITH_REFUSED once a minute is waiting. */
KITH_API kith_result kith_push_audio(kith_voice* voice, const kith_audio* audio);
KITH_API kith_result kith_set_talk_key(kith_voice* voice, bool is_down);

/* Does what a step does, and waits up to so many seconds for all that is under way, as a tool with no frames
 * to draw may. `json` is null if nothing is left to wait for. */
KITH_API kith_result kith_serve_voice(kith_voice* voice, double most_wait_s);

/* Abandons whatever is under way. Before or after its world, and after the last push. Null is allowed. */
KITH_API kith_result kith_detach_voice(kith_voice* voice);

#ifdef __cplusplus
}
#endif

#endif
