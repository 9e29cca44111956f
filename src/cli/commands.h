/* The subcommands, one to a file. Each takes its own arguments, with its full name ("fray fight")
 * as argv[0], and returns an exit status from cli/report.h. */
#pragma once

int fight_main(int argc, char **argv);
int sim_main(int argc, char **argv);
int campaign_main(int argc, char **argv);
int play_main(int argc, char **argv);
int replay_main(int argc, char **argv);
int serve_main(int argc, char **argv);
int backup_main(int argc, char **argv);
int import_main(int argc, char **argv);
int check_main(int argc, char **argv);
int data_main(int argc, char **argv);
