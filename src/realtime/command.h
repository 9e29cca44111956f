/* Commands: the only way to make a fighter do anything, for people, bots and scripts alike. */
#pragma once

#include "realtime/fighter.h"

typedef enum command_type {
    /* A player's keys and mouse. */
    COMMAND_HOLD,      /* .keys go down */
    COMMAND_RELEASE,   /* .keys come up */
    COMMAND_LOOK,      /* .look */
    COMMAND_STEER,     /* exactly .keys are down, and .look: a bot's whole hand, each tick */
    COMMAND_FACE,      /* turns to .target */
    COMMAND_ATTACK,    /* swings at whoever is under the crosshair */
    COMMAND_ATTACK_AT, /* turns to .target, then swings */
    COMMAND_USE,       /* one click of the use key */
    COMMAND_SELECT,    /* hotbar .slots.to, from 0 */
    COMMAND_SWAP,      /* exchanges the two hands */
    COMMAND_MOVE_ITEM, /* exchanges .slots.from and .slots.to */

    /* What a Minecraft client has decided for itself. Only for a body driven by reports. */
    COMMAND_REPORT, /* .report: where it moved in one of its ticks */
    COMMAND_SPRINT, /* .sprinting */
    COMMAND_HIT,    /* swings at .target, or at the air if that is nobody */
} command_type;

typedef struct command {
    command_type type;
    uint8_t keys;
    union {
        struct {
            float yaw, pitch;
        } look;
        fighter_id target;
        struct {
            int from, to;
        } slots;
        struct {
            vec3 position;
            bool on_ground;
            bool against_wall;
        } report;
        bool sprinting;
    };
} command;

/* Reads the words that follow a fighter's name in a script. The error has no place. */
bool command_parse(const cast *fighters, const char *words, command *out, fray_error *error);
