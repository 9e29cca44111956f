/* Who may do what: permissions.yml. */
#pragma once

#include "content/schema.h"

/* Every node, ended by NULL. */
extern const char *const permission_nodes[];

typedef LIST_OF(const char *) permission_names;

typedef struct player_grants {
    const char *name;
    permission_names nodes;
} player_grants;

typedef struct permission_file {
    permission_names operators;
    permission_names everyone;
    LIST_OF(player_grants) grants;
} permission_file;

typedef struct permissions {
    region memory;
    permission_file file;
} permissions;

/* From the server's folder, where a missing one is written first. A failure leaves
 * `rules` as it was. Zero it to start, which grants only the defaults. */
bool permissions_load(permissions *rules, const char *folder, fray_error *error);
void permissions_free(permissions *rules);

bool permissions_check_file(const char *path, fray_error *error);

bool permissions_allow(const permissions *rules, const char *player, bool is_operator,
                       const char *node);

/* Whether this file makes them one. access.yml may, too. */
bool permissions_name_operator(const permissions *rules, const char *player);
