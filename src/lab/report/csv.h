/* The findings' tables as one CSV file, in which the first column says which table a row is from.
 */
#pragma once

#include "lab/findings.h"

/* Returns false if memory runs out. */
bool write_findings_csv(FILE *out, const lab_findings *findings);
