/* access.yml: the operators, the allow list and the bans, which commands keep. */
#pragma once

#include "content/schema.h"
#include "server/address.h"
#include "wire/profile.h"

typedef enum access_list {
    LIST_OPERATORS,
    LIST_ALLOWED,
    LIST_BANNED,
    LIST_BANNED_ADDRESSES,
    ACCESS_LISTS,
} access_list;

typedef struct access_entry {
    const char *name;   /* a player's, or an address */
    const char *uuid;   /* NULL unless a login has vouched for it */
    const char *reason; /* may be NULL */
} access_entry;

typedef LIST_OF(access_entry) access_entries;

/* Zero it to start. */
typedef struct access_lists {
    region memory;
    access_entries lists[ACCESS_LISTS];
} access_lists;

/* From the server's folder, where a missing file is written first. A failure changes nothing. */
bool access_load(access_lists *lists, const char *folder, fray_error *error);
void access_free(access_lists *lists);
bool access_check_file(const char *path, fray_error *error);

/* Names can change hands, so an entry that has a UUID is for that account alone. */
const access_entry *access_find_player(const access_lists *lists, access_list which,
                                       const wire_profile *player);
const access_entry *access_find_address(const access_lists *lists, net_address address);

/* Removes any entry with the name or the UUID of `entry`, puts that in if `is_listed`, and writes
 * the file. Edits by hand since the last load are kept. */
bool access_change(access_lists *lists, const char *folder, access_list which, access_entry entry,
                   bool is_listed, fray_error *error);
