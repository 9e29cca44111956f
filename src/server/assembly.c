#include "server/assembly.h"

#include <string.h>

#include "server/home.h"

static bool open_logic(assembly *whole, assembly_parts parts, fray_error *error)
{
    home_file file = home_path(parts.folder, "config.yml");
    const char *template = server_config_template();
    if (!home_provide(&file, template, strlen(template), error) ||
        !server_config_load(&whole->config, parts.content, file.path, parts.warnings, error))
        return false;
    whole->config.practice.replays.narrator = parts.narrator;
    whole->logic = server_create(&whole->config.settings, parts.folder, parts.log, error);
    return whole->logic != NULL;
}

bool assembly_open(assembly *whole, assembly_parts parts, fray_error *error)
{
    *whole = (assembly){0};
    if (!open_logic(whole, parts, error) ||
        !practice_open(&whole->hall, whole->logic, &whole->config.practice, &whole->config.settings,
                       parts.seed, error))
        return false;
    server_add_game(whole->logic, practice_game(&whole->hall));

    whole->vale = realm_game_open(whole->logic, parts.content, parts.seed, error);
    if (!whole->vale)
        return false;
    server_add_game(whole->logic, realm_game_entry(whole->vale));

    whole->tables = tactics_game_open(whole->logic, parts.content, parts.seed, error);
    if (!whole->tables)
        return false;
    server_add_game(whole->logic, tactics_game_entry(whole->tables));
    return true;
}

bool assembly_close(assembly *whole, fray_error *error)
{
    bool saved = server_close(whole->logic, error);
    tactics_game_close(whole->tables);
    realm_game_close(whole->vale);
    practice_close(&whole->hall);
    server_config_free(&whole->config);
    return saved;
}
