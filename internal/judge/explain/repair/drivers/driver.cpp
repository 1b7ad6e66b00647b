// Runs many edited copies of a C or C++ program, each in a process of its own, on the
// stages in this folder. The copies are linked in.
#include <fcntl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

typedef int (*Main)(int, char **);
extern Main curling_mains[];
extern int curling_numbers[];

static bool sameNumbers(const char *gotName, const char *wantName) {
  FILE *got = fopen(gotName, "r"), *want = fopen(wantName, "r");
  char a[32], b[32];
  bool same = true;
  while (same && fscanf(want, "%31s", b) == 1) same = fscanf(got, "%31s", a) == 1 && !strcmp(a, b);
  same = same && fscanf(got, "%31s", a) != 1;
  fclose(got);
  fclose(want);
  return same;
}

static bool passes(Main copy, int stage, int milliseconds, char **args) {
  char input[32], answers[32];
  snprintf(input, sizeof input, "%d.in", stage);
  snprintf(answers, sizeof answers, "%d.ans", stage);
  if (fork() == 0) {
    dup2(open(input, O_RDONLY), 0);
    dup2(open("output", O_WRONLY | O_CREAT | O_TRUNC, 0600), 1);
    dup2(open("/dev/null", O_WRONLY), 2);
    itimerval limit = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
    setitimer(ITIMER_PROF, &limit, NULL);
    alarm(5);
    copy(1, args);
    exit(0);
  }
  int status;
  wait(&status);
  return status == 0 && sameNumbers("output", answers);
}

// The arguments are each stage's time in milliseconds.
int main(int count, char **args) {
  for (int i = 0; curling_mains[i]; i++) {
    int stage = 0;
    while (stage + 1 < count && passes(curling_mains[i], stage, atoi(args[stage + 1]), args)) stage++;
    printf("copy %d passed %d\n", curling_numbers[i], stage);
    fflush(stdout);
  }
}
