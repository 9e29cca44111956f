/* The server's config.yml. */
#pragma once

#include <stdio.h>

#include "server/practice/practice.h"
#include "server/settings.h"

#define DEFAULT_SERVER_FOLDER "fray-server"

/* What a first start writes. It also gives the value of every key that a file leaves out. */
const char *server_config_template(void);

typedef struct server_config {
    server_settings settings;
    practice_options practice; /* all that was read lies in the memory of its grounds */
} server_config;

/* Faults that the server can run with are described on `warnings`. Free `config` either way. */
bool server_config_load(server_config *config, const fray_content *content, const char *path,
                        FILE *warnings, fray_error *error);
void server_config_free(server_config *config);

/* Whether the file is a server's config, and not a scenario, content or an arena. */
bool server_config_recognises(const char *path);

/* Whether a server could start with the file. Warnings go to standard error. */
bool server_config_check(const fray_content *content, const char *path, fray_error *error);
