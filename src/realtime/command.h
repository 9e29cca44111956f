/* Commands: the only way to make a fighter do anything, for people, bots and scripts alike. */
#pragma once

#include "realtime/fighter.h"
#include "realtime/terrain.h"

typedef enum command_type {
    /* A player's keys and mouse. */
    COMMAND_HOLD,      /* .keys go down */
    COMMAND_RELEASE,   /* .keys come up */
    COMMAND_LOOK,      /* .look */
    COMMAND_STEER,     /* exactly .keys are down, and .look: a bot's whole hand, each tick */
    COMMAND_ATTACK,    /* swings at the fighter or the crystal under the crosshair */
    COMMAND_USE,       /* one click of the use key, on whatever is under the crosshair */
    COMMAND_DIG,       /* digs the block under the crosshair, for as long as that stays on it */
    COMMAND_SELECT,    /* hotbar .slots.to, from 0 */
    COMMAND_SWAP,      /* exchanges the two hands */
    COMMAND_MOVE_ITEM, /* exchanges .slots.from and .slots.to, or moves .slots.count if not 0 */

    /* A script's, which turn the head at once. A bot that turns as a person does has no use for
     * them. */
    COMMAND_FACE,           /* turns to .target */
    COMMAND_ATTACK_AT,      /* turns to .target, then swings */
    COMMAND_FACE_CRYSTAL,   /* turns to the nearest crystal */
    COMMAND_ATTACK_CRYSTAL, /* turns to it, then swings */
    COMMAND_USE_ON,         /* turns to .block.at, and clicks its .block.face */
    COMMAND_MINE,           /* turns to .block.at, and digs it */

    /* What a Minecraft client has decided for itself. Only for a body driven by reports, but that
     * a creature too names whom it hits. */
    COMMAND_REPORT,      /* .report: where it moved in one of its ticks */
    COMMAND_SPRINT,      /* .sprinting */
    COMMAND_HIT,         /* swings at .target, or at the air if that is nobody */
    COMMAND_HIT_ENTITY,  /* swings at the crystal whose id is .entity */
    COMMAND_USE_ITEM,    /* uses .block.hand in the air, along the look; a long use is latched */
    COMMAND_CLICK_BLOCK, /* uses .block.hand on .block.face of .block.at */
    COMMAND_LET_GO,      /* ends a latched use, which looses a bow */
    COMMAND_DIG_START,   /* .block.at */
    COMMAND_DIG_ABORT,
    COMMAND_DIG_FINISH, /* .block.at */

    COMMAND_ABILITY, /* .ability, which only a world's hooks give a meaning */
} command_type;

typedef struct command {
    command_type type;
    uint8_t keys;
    union {
        struct {
            float yaw, pitch;
        } look;
        fighter_id target;
        int entity;
        int ability;
        struct {
            int from, to, count;
        } slots;
        struct {
            cell at;
            block_face face;
            hand hand;
        } block;
        struct {
            vec3 position;
            bool on_ground;
            bool against_wall;
        } report;
        bool sprinting;
    };
} command;

/* In the order of their bits. */
extern const char *const input_key_names[];

/* Reads the words that follow a fighter's name in a script. The error has no place. */
typedef bool command_parser(const cast *fighters, const char *words, command *out,
                            fray_error *error);
command_parser command_parse;
