/* How wide a UTF-8 text is on a terminal, whatever the locale. */
#pragma once

#include <stddef.h>

/* Of its first `length` bytes. */
int columns_of(const char *text, size_t length);

int width_of(const char *text);
