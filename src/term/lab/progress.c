#include "term/lab/progress.h"

#include "core/integers.h"

#include <math.h>

enum { LONGEST_BAR = 30, BESIDE_BAR = 26 };
static const double seconds_between_draws = 0.2;

static void print_time_left(FILE *out, double seconds)
{
    if (seconds < 100)
        fprintf(out, "%.0f s left", ceil(seconds));
    else if (seconds < 100 * 60)
        fprintf(out, "%.0f min left", seconds / 60);
    else if (seconds < 100 * 3600)
        fprintf(out, "%.1f h left", seconds / 3600);
    else
        fprintf(out, "%.0f days left", fmin(seconds / 86400, 99999));
}

void progress_bar_show(progress_bar *bar, double done, double seconds)
{
    if (seconds < bar->shown_after + seconds_between_draws || done <= 0)
        return;
    bar->shown_after = seconds;
    int length = least(LONGEST_BAR, most(bar->width - BESIDE_BAR, 1));
    fprintf(bar->out, "\r[%.*s%*s] %3.0f%%  ", (int)(done * length),
            "##############################", length - (int)(done * length), "", floor(100 * done));
    print_time_left(bar->out, seconds * (1 - done) / done);
    fputs("\033[K", bar->out);
    fflush(bar->out);
}

void progress_bar_clear(progress_bar *bar)
{
    if (bar->shown_after > 0)
        fputs("\r\033[K", bar->out);
    bar->shown_after = 0;
}
