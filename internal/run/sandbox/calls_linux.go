//go:build amd64 || arm64

package sandbox

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The seccomp filter. The library for these builds tables of every processor's calls when
// it is loaded, which would add a tenth to the time of solving a small file.

// allowed has the system calls that touch only the program itself, or that Landlock
// governs. Among those left out are sockets, setsid and setpgid, tracing, shared memory
// and keys, and all that change a file's mode, owner or times.
var allowed = []uint32{
	unix.SYS_READ, unix.SYS_WRITE, unix.SYS_READV, unix.SYS_WRITEV, unix.SYS_PREAD64, unix.SYS_PWRITE64, unix.SYS_PREADV, unix.SYS_PWRITEV,
	unix.SYS_LSEEK, unix.SYS_CLOSE, unix.SYS_CLOSE_RANGE, unix.SYS_DUP, unix.SYS_DUP3, unix.SYS_PIPE2, unix.SYS_FCNTL, unix.SYS_IOCTL,
	unix.SYS_FLOCK, unix.SYS_SENDFILE, unix.SYS_SPLICE, unix.SYS_COPY_FILE_RANGE, unix.SYS_FADVISE64, unix.SYS_FSYNC, unix.SYS_FDATASYNC,
	unix.SYS_FTRUNCATE, unix.SYS_OPENAT, unix.SYS_FSTAT, unix.SYS_NEWFSTATAT, unix.SYS_STATX, unix.SYS_STATFS, unix.SYS_FSTATFS,
	unix.SYS_FACCESSAT, unix.SYS_FACCESSAT2, unix.SYS_READLINKAT, unix.SYS_GETDENTS64, unix.SYS_GETCWD, unix.SYS_CHDIR, unix.SYS_FCHDIR,
	unix.SYS_MKDIRAT, unix.SYS_UNLINKAT, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_UMASK, unix.SYS_PPOLL, unix.SYS_PSELECT6,
	unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL, unix.SYS_EPOLL_PWAIT, unix.SYS_EVENTFD2, unix.SYS_BRK, unix.SYS_MMAP, unix.SYS_MUNMAP,
	unix.SYS_MREMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE, unix.SYS_MSYNC, unix.SYS_MINCORE, unix.SYS_MEMBARRIER, unix.SYS_EXECVE,
	unix.SYS_EXIT, unix.SYS_EXIT_GROUP, unix.SYS_WAIT4, unix.SYS_WAITID, unix.SYS_FUTEX, unix.SYS_SET_TID_ADDRESS, unix.SYS_SET_ROBUST_LIST,
	unix.SYS_RSEQ, unix.SYS_PERSONALITY, unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL, unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK,
	unix.SYS_RT_SIGRETURN, unix.SYS_RT_SIGSUSPEND, unix.SYS_RT_SIGPENDING, unix.SYS_RT_SIGTIMEDWAIT, unix.SYS_SIGALTSTACK,
	unix.SYS_RESTART_SYSCALL, unix.SYS_GETITIMER, unix.SYS_SETITIMER, unix.SYS_TIMER_CREATE, unix.SYS_TIMER_SETTIME, unix.SYS_TIMER_DELETE,
	unix.SYS_NANOSLEEP, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_TIMES, unix.SYS_GETTIMEOFDAY, unix.SYS_CLOCK_GETTIME, unix.SYS_CLOCK_GETRES,
	unix.SYS_GETRUSAGE, unix.SYS_GETRLIMIT, unix.SYS_SETRLIMIT, unix.SYS_GETRANDOM, unix.SYS_GETCPU, unix.SYS_SYSINFO, unix.SYS_UNAME,
	unix.SYS_GETPID, unix.SYS_GETPPID, unix.SYS_GETTID, unix.SYS_GETPGID, unix.SYS_GETUID, unix.SYS_GETEUID, unix.SYS_GETGID,
	unix.SYS_GETEGID, unix.SYS_GETRESUID, unix.SYS_GETRESGID, unix.SYS_GETGROUPS, unix.SYS_CAPGET, unix.SYS_GETPRIORITY,
	unix.SYS_SCHED_YIELD, unix.SYS_SCHED_GETAFFINITY, unix.SYS_SCHED_GETPARAM, unix.SYS_SCHED_GETSCHEDULER, unix.SYS_SCHED_GET_PRIORITY_MIN,
	unix.SYS_SCHED_GET_PRIORITY_MAX,
}

// allowedUnless has calls that are allowed unless an argument has one of some bits.
var allowedUnless = []struct{ call, argument, bits uint32 }{
	{unix.SYS_SOCKETPAIR, 1, unix.SOCK_DGRAM}, // Java needs a pair of streams, which reach nothing else
	{unix.SYS_CLONE, 0, unix.CLONE_PARENT | unix.CLONE_NEWUSER},
	{unix.SYS_PRLIMIT64, 0, 1<<32 - 1}, // the process 0 is itself
}

func hasSeccomp() bool {
	return unix.Prctl(unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, 0, 0, 0) == unix.EFAULT // it got as far as the missing filter
}

func filterSystemCalls() error {
	if !hasSeccomp() { // Gaps has said so
		return nil
	}
	const callAt, architectureAt, argumentsAt = 0, 4, 16 // in struct seccomp_data
	type step = unix.SockFilter
	load := func(at uint32) step { return step{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: at} }
	skipUnless := func(value uint32, steps uint8) step {
		return step{Code: unix.BPF_JMP | unix.BPF_JEQ, K: value, Jf: steps}
	}
	answer := func(action uint32) step { return step{Code: unix.BPF_RET, K: action} }
	allow, deny := answer(unix.SECCOMP_RET_ALLOW), answer(unix.SECCOMP_RET_ERRNO|uint32(unix.EPERM))
	unknown := answer(unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)) // libraries then fall back to older calls, as from clone3 to clone

	filter := []step{load(architectureAt), {Code: unix.BPF_JMP | unix.BPF_JEQ, K: architecture, Jt: 1}, unknown, load(callAt)}
	for _, call := range slices.Concat(allowed, olderCalls) {
		filter = append(filter, skipUnless(call, 1), allow)
	}
	for _, c := range allowedUnless {
		skipIfClear := step{Code: unix.BPF_JMP | unix.BPF_JSET, K: c.bits, Jf: 1}
		filter = append(filter, skipUnless(c.call, 4), load(argumentsAt+8*c.argument), skipIfClear, deny, allow)
	}
	filter = append(filter, skipUnless(unix.SYS_FALLOCATE, 1), deny, unknown) // Go's linker does without that call only on EPERM
	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(program))); errno != 0 {
		return errno
	}
	return nil
}
