/* The content as a page of Markdown tables, in the words that the game itself uses. */
#pragma once

#include "tactics/content.h"

#include <stdio.h>

void words_print_tables(FILE *out, const tactics_content *content);
