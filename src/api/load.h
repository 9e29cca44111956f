/* Loading in steps, for the parts of the program that change a document before it is compiled. */
#pragma once

#include "content/node.h"

/* As fray_scenario_load, from a tree, which must outlive the scenario. */
fray_scenario *scenario_from_document(const fray_content *content, const node *document,
                                      fray_error *error);

/* Lays one more folder of overrides over content that has no scenarios yet. After a failure the
 * content is fit only to be freed. */
bool content_lay_over(fray_content *content, const char *folder, fray_error *error);
