#include "simulator/folder.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/home.h"

scratch_folder scratch_folder_make(void)
{
    const char *parent = getenv("TMPDIR");
    scratch_folder folder;
    snprintf(folder.path, sizeof folder.path, "%s/fray-trial-XXXXXX", parent ? parent : "/tmp");
    if (!mkdtemp(folder.path))
        abort();
    return folder;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the trial's own folders */
void scratch_remove_all(const char *path)
{
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (entry->d_name[strspn(entry->d_name, ".")] != '\0')
            scratch_remove_all(home_path(path, entry->d_name).path);
    if (folder)
        closedir(folder);
    remove(path);
}

void scratch_folder_remove(scratch_folder *folder)
{
    if (*folder->path)
        scratch_remove_all(folder->path);
    *folder->path = '\0';
}
