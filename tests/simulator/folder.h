/* A folder that lasts for one trial. */
#pragma once

typedef struct scratch_folder {
    char path[256];
} scratch_folder;

scratch_folder scratch_folder_make(void);

/* With all that is in it. Does nothing to a zeroed one. */
void scratch_folder_remove(scratch_folder *folder);

/* The same for any path. */
void scratch_remove_all(const char *path);
