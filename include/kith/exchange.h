/* What a game and its world exchange every frame: bodies, poses, tickets, rays and events.
 *
 * An array that Kith hands out, with its strings, lasts until the same function is next called on that world.
 * An array that the game hands in is taken whole or not at all, and counts from the next tick. No struct here
 * ever changes size: later versions put new fields in what is `reserved`. */
#ifndef KITH_EXCHANGE_H
#define KITH_EXCHANGE_H

#include <kith/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Someone near enough to be steered, and not inside a sealed place. */
typedef struct kith_body {
    kith_id person;
    kith_vec3 position; /* Of the feet. */
    kith_vec3 velocity; /* Per second. If the game moves the body, the one that Kith desires. */
    kith_vec3 facing;   /* Level, and of length 1. */
    const char* verb;   /* The action that they are doing, or on the way to; "" for none. */
    /* It changes when Kith has put the body somewhere anew, as after a skip or `move_person`. A game that
     * moves the body must then teleport its own to `position`. */
    uint32_t placement;
    uint8_t tier;
    bool is_walking;
    bool is_at_spot; /* At its slot's own spot, as in a bed or at a forge. Nobody steers round it. */
    bool is_moved_by_game;
    bool is_player;
    /* On a link, its kind, such as "ladder"; otherwise "". `velocity` may then rise or fall, and leads to the
     * far end in `link_left_s`. */
    const char* link;
    double link_left_s;
    /* Cues for animation and voice: the strongest emotion, or ""; its level, up to 1; and mood, from -1 to 1.
     */
    const char* emotion;
    float emotion_level;
    float mood;
} kith_body;

/* In order of id. */
KITH_API kith_result kith_get_bodies(kith_world* world, const kith_body** bodies, size_t* count);

/* Where a body that the game moves really is. It is rounded to a millimetre or so. */
typedef struct kith_pose {
    kith_id person;
    kith_vec3 position;
    kith_vec3 velocity;
    kith_vec3 facing; /* Of any length; zero leaves it as it is. */
} kith_pose;

/* The pose of someone who has no body at present is passed over. Someone who is thrown away from what they
 * are doing goes back to it, or gives it up. */
KITH_API kith_result kith_set_poses(kith_world* world, const kith_pose* poses, size_t count);

/* An action for the game to perform. The person has arrived, and waits for the answer. */
typedef struct kith_ticket {
    uint64_t id;
    kith_id person;
    const char* verb;        /* The action's name in the pack. */
    kith_id target;          /* The object; or KITH_NO_ID. */
    const char* target_kind; /* Its kind in the pack; or "". */
    int32_t slot;            /* Among the object's, from 0; or -1. */
    kith_id companion;       /* Or KITH_NO_ID. */
    kith_vec3 position;      /* Where it is done. */
    double usual_s;          /* How much longer it would take on Kith's timer. */
    double timeout_s;        /* How long Kith will still wait. */
    /* For a leaf of a behaviour, its numbers and words as a JSON object; otherwise "". Its vector or object
     * is then in `position`, and in `target` or `companion`. */
    const char* ports;
    uint64_t reserved[3];
} kith_ticket;

/* All that are open, in order of person. */
KITH_API kith_result kith_get_tickets(kith_world* world, const kith_ticket** tickets, size_t* count);

typedef enum kith_ticket_result {
    KITH_TICKET_DONE = 0,    /* The action ends, with its whole effect. */
    KITH_TICKET_FAILED = 1,  /* It ends, and the person does not try it there for a while. */
    KITH_TICKET_DECLINED = 2 /* The game has no way to perform it, so it runs on Kith's timer. */
} kith_ticket_result;

/* KITH_NOT_FOUND if it is no longer open. */
KITH_API kith_result kith_answer_ticket(kith_world* world, uint64_t ticket, kith_ticket_result result);

/* A line of sight, from eye to eye, for the game to test. It should ignore these two bodies. */
typedef struct kith_ray {
    uint64_t id;
    kith_id looker;
    kith_id target;
    kith_vec3 from;
    kith_vec3 to;
    uint64_t reserved[2];
} kith_ray;

typedef struct kith_ray_answer {
    uint64_t id;
    bool is_clear;
} kith_ray_answer;

/* Those that wait for an answer. There are none unless the game owns the rays. */
KITH_API kith_result kith_get_rays(kith_world* world, const kith_ray** rays, size_t* count);
/* An answer that comes too late is passed over. */
KITH_API kith_result kith_answer_rays(kith_world* world, const kith_ray_answer* answers, size_t count);

/* Later versions add kinds; pass over any that you do not know. */
typedef enum kith_event_kind {
    KITH_EVENT_OVERFLOW =
        0, /* `amount` events were lost here, or a save was restored; read everything afresh. */
    KITH_EVENT_SPAWNED = 1,
    KITH_EVENT_REMOVED = 2,
    KITH_EVENT_TIER_CHANGED = 3, /* `amount` is the new tier. */
    KITH_EVENT_BODY_ADDED = 4,
    KITH_EVENT_BODY_REMOVED = 5,
    KITH_EVENT_TICKET_OPENED = 6, /* `number` is the ticket, and `name` its verb. */
    KITH_EVENT_TICKET_CANCELLED = 7,
    KITH_EVENT_TICKET_TIMED_OUT = 8,
    KITH_EVENT_ORDER_DONE = 9, /* Someone whom the game directs has got there, or has finished the action. */
    KITH_EVENT_ORDER_FAILED = 10,
    KITH_EVENT_FACT = 11, /* `number` is the fact, `name` its kind, and `other` its actor. */
    /* Someone whose goods the game owns has gained `amount` of `name` since the last call, or lost it. These
     * come last, and are never lost. */
    KITH_EVENT_GOODS = 12
} kith_event_kind;

typedef struct kith_event {
    kith_event_kind kind;
    int64_t tick;
    kith_id person;
    kith_id other;
    uint64_t number;
    int64_t amount;
    const char* name; /* Never null. */
    uint64_t reserved[4];
} kith_event;

/* What has happened since the last call, in order. */
KITH_API kith_result kith_take_events(kith_world* world, const kith_event** events, size_t* count);

#ifdef __cplusplus
}
#endif

#endif
