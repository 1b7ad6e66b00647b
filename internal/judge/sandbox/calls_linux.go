package sandbox

import (
	"runtime"
	"slices"
	"strings"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

// allowed has the system calls that touch only the program itself, or that Landlock
// governs. Among those left out are sockets, setsid and setpgid, tracing, shared memory
// and keys, and all that change a file's mode, owner or times.
const allowed = `
	read write readv writev pread64 pwrite64 preadv pwritev lseek close close_range dup dup2 dup3 pipe pipe2 fcntl ioctl flock
	sendfile splice copy_file_range fadvise64 fsync fdatasync ftruncate
	open openat creat stat lstat fstat newfstatat fstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
	getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 umask
	poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd eventfd2
	brk mmap munmap mremap mprotect madvise msync mincore membarrier
	fork vfork execve exit exit_group wait4 waitid futex set_tid_address set_robust_list rseq arch_prctl personality
	kill tkill tgkill rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack restart_syscall
	alarm pause getitimer setitimer timer_create timer_settime timer_delete nanosleep clock_nanosleep
	time times gettimeofday clock_gettime clock_getres getrusage getrlimit setrlimit getrandom getcpu sysinfo uname
	getpid getppid gettid getpgrp getpgid getuid geteuid getgid getegid getresuid getresgid getgroups capget getpriority
	sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max`

func hasSeccomp() bool {
	return (runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64") && seccomp.Supported()
}

func filterSystemCalls() error {
	here, err := arch.GetInfo("")
	if err != nil || !hasSeccomp() { // Gaps has said so
		return nil
	}
	names := slices.DeleteFunc(strings.Fields(allowed), func(name string) bool {
		_, exists := here.SyscallNames[name]
		return !exists
	})
	only := func(name string, argument uint32, operation seccomp.Operation, value uint64) seccomp.NameWithConditions {
		return seccomp.NameWithConditions{Name: name, Conditions: []seccomp.Condition{{Argument: argument, Operation: operation, Value: value}}}
	}
	const escapes = unix.CLONE_PARENT | unix.CLONE_NEWUSER
	return seccomp.LoadFilter(seccomp.Filter{Policy: seccomp.Policy{
		// With no tracer this gives ENOSYS, on which libraries fall back to older calls, as from clone3 to clone.
		DefaultAction: seccomp.ActionTrace,
		Syscalls: []seccomp.SyscallGroup{{
			Action: seccomp.ActionErrno, Names: []string{"fallocate"}, // Go's linker does without it only on EPERM
		}, {Action: seccomp.ActionAllow, Names: names, NamesWithCondtions: []seccomp.NameWithConditions{
			// When a condition fails, the library takes that argument for the number of the next call
			// that it tests. In this order no argument that would work is such a number.
			only("socketpair", 1, seccomp.BitsNotSet, unix.SOCK_DGRAM), // Java needs a pair of streams, which reach nothing else
			only("clone", 0, seccomp.BitsNotSet, escapes),
			only("prlimit64", 0, seccomp.Equal, 0), // on itself
		}}},
	}})
}
