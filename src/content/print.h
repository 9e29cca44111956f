/* A tree, or the parts of it that a key names, back to YAML text. */
#pragma once

#include "content/node.h"

/* See fray_content_yaml. */
char *print_tree(const node *tree, const char *key, fray_error *error);
