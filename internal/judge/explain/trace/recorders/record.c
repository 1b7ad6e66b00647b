/* Records the calls of an instrumented C or C++ program on its standard output. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { most_calls = 8000, most_functions = 100, most_fields = 3 };

int curling_file, curling_line;
static int calls, depths[most_functions];

int curling_enter(int function) {
  if (++calls > most_calls) {
    printf("\n@cut\n");
    exit(0);
  }
  printf("\n@call %d %d %d %d", function, depths[function]++, curling_file, curling_line);
  curling_line = 0;
  return function;
}

/* A number is printed as it is, and of anything larger the first few ints, which may be a position. */
void curling_argument(const volatile void *at, unsigned long size) {
  int fields[most_fields] = {0};
  unsigned long i;
  memcpy(fields, (const void *)at, size < sizeof fields ? size : sizeof fields);
  for (i = 0; i < most_fields && i * sizeof(int) < size; i++) printf(" %d", fields[i]);
}

void curling_entered(void) {
  printf("\n");
  fflush(stdout);
}

void curling_leave(int *function) { depths[*function]--; }
