/* The findings as one web page that needs nothing else. It reads the same with scripts off. */
#pragma once

#include "lab/findings.h"

void write_findings_page(FILE *out, const lab_findings *findings);
