/* Prints the name of each attempt that works. The arguments are a file that the test
   made, and the id of a process that it started. Signal 0 only asks for permission. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The argument of the ioctl that reserves disk space, as the kernel has it. */
struct reservation {
  short type, whence;
  long long start, length;
  int unused[6];
};

static void report(const char *name, long result) {
  if (result >= 0) puts(name);
}

int main(int count, char **args) {
  if (count != 3) return 2;
  int other = atoi(args[2]);
  int own = open("own", O_WRONLY | O_CREAT | O_TRUNC, 0600);
  int pair[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, pair) < 0) return 2;
  struct f_owner_ex owner = {F_OWNER_PID, other};
  struct reservation space = {.length = 2 << 20};

  report("signal-self", kill(getpid(), 0) | raise(0));
  report("truncate-own", own);
  report("truncate", open(args[1], O_RDONLY | O_TRUNC));
  report("truncate-mode-3", open(args[1], O_ACCMODE | O_TRUNC));
  report("kill", kill(other, 0));
  report("tkill", syscall(SYS_tkill, other, 0));
  report("tgkill", syscall(SYS_tgkill, other, other, 0));
  report("setown", fcntl(pair[0], F_SETOWN, other));
  report("setown-ex", fcntl(pair[0], F_SETOWN_EX, &owner));
  report("ioctl-setown", ioctl(pair[0], FIOSETOWN, &other));
  report("reserve", ioctl(own, _IOW('X', 40, struct reservation), &space));
  return 0;
}
