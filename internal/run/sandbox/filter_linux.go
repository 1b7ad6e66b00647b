//go:build amd64 || arm64

package sandbox

import (
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The seccomp filter. The library for these builds tables of every processor's calls when
// it is loaded, which would add a tenth to the time of solving a small file.

// What the filter can answer.
const (
	allow = unix.SECCOMP_RET_ALLOW
	deny  = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	// On this answer libraries fall back to older calls, as from clone3 to clone.
	unknown     = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
	notTerminal = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOTTY)
)

// A rule answers a system call by one of its arguments. Only the low 32 bits are
// looked at, which is all that the kernel reads of these arguments.
type rule struct {
	call      uint32
	argument  uint32 // counted from 0
	mask      uint32 // the bits that count
	values    []uint32
	answer    uint32 // if those bits make one of the values
	otherwise uint32
}

const allBits = 1<<32 - 1

// allowOnly allows a call if its first argument has one of the values.
func allowOnly(call uint32, values ...uint32) rule {
	return rule{call: call, mask: allBits, values: values, answer: allow, otherwise: deny}
}

// denyFlags denies a call if the argument has any of the flags.
func denyFlags(call, argument, flags uint32) rule {
	return rule{call: call, argument: argument, mask: flags, values: []uint32{0}, answer: allow, otherwise: deny}
}

// truncateOnlyToWrite is for the calls that open a file. Landlock governs truncation only from
// Linux 6.2; before that, O_TRUNC empties a file that is merely opened for reading.
func truncateOnlyToWrite(call, flagsArgument uint32) rule {
	const neitherReadNorWrite = unix.O_ACCMODE
	return rule{
		call:      call,
		argument:  flagsArgument,
		mask:      unix.O_TRUNC | unix.O_ACCMODE,
		values:    []uint32{unix.O_TRUNC | unix.O_RDONLY, unix.O_TRUNC | neitherReadNorWrite},
		answer:    deny,
		otherwise: allow,
	}
}

// rulesFor returns the rules for a program with the given process id, which is its group's too.
//
// Landlock keeps signals inside only from Linux 6.12, and not on every kernel that says so.
// So on all kernels a signal may go only to the program's first process, or to its whole group.
func rulesFor(pid int32) []rule {
	const (
		ownProcess, ownGroup = 0, 0
		// These requests are the same on both processors, and package unix lacks them.
		fionbio, fionclex, fioclex = 0x5421, 0x5450, 0x5451
	)
	rules := []rule{
		denyFlags(unix.SYS_SOCKETPAIR, 1, unix.SOCK_DGRAM), // Java needs a pair of streams, which reach nothing else
		denyFlags(unix.SYS_CLONE, 0, unix.CLONE_PARENT|unix.CLONE_NEWUSER),
		allowOnly(unix.SYS_PRLIMIT64, ownProcess),
		truncateOnlyToWrite(unix.SYS_OPENAT, 2),
		allowOnly(unix.SYS_KILL, uint32(pid), uint32(-pid), ownGroup),
		allowOnly(unix.SYS_TKILL, uint32(pid)),
		allowOnly(unix.SYS_TGKILL, uint32(pid)),
		{
			// A file's owner is sent signals, and a lease makes others wait.
			call:      unix.SYS_FCNTL,
			argument:  1,
			mask:      allBits,
			values:    []uint32{unix.F_SETOWN, unix.F_SETOWN_EX, unix.F_SETLEASE},
			answer:    deny,
			otherwise: allow,
		},
		{
			// Other requests set a file's owner, or reserve disk space that its size does not show.
			call:      unix.SYS_IOCTL,
			argument:  1,
			mask:      allBits,
			values:    []uint32{unix.TIOCINQ, fionbio, fionclex, fioclex},
			answer:    allow,
			otherwise: notTerminal,
		},
		{call: unix.SYS_FALLOCATE, otherwise: deny}, // Go's linker does without it only on EPERM
	}
	return append(rules, olderRules...)
}

type instruction = unix.SockFilter

// Offsets in the kernel's struct seccomp_data.
const callOffset, architectureOffset, argumentsOffset, argumentBytes = 0, 4, 16, 8

func load(offset uint32) instruction {
	return instruction{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

func answer(action uint32) instruction { return instruction{Code: unix.BPF_RET, K: action} }

// ifEqual runs the body if the loaded word is the value, and otherwise skips it.
func ifEqual(value uint32, body ...instruction) []instruction {
	test := instruction{Code: unix.BPF_JMP | unix.BPF_JEQ, K: value, Jf: uint8(len(body))}
	return append([]instruction{test}, body...)
}

func (r rule) instructions() []instruction {
	body := []instruction{
		load(argumentsOffset + argumentBytes*r.argument),
		{Code: unix.BPF_ALU | unix.BPF_AND, K: r.mask},
	}
	for _, value := range r.values {
		body = append(body, ifEqual(value, answer(r.answer))...)
	}
	return ifEqual(r.call, append(body, answer(r.otherwise))...)
}

func hasSeccomp() bool {
	// With seccomp, the call gets as far as the missing filter.
	return unix.Prctl(unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, 0, 0, 0) == unix.EFAULT
}

func filterSystemCalls() error {
	filter := []instruction{
		load(architectureOffset),
		{Code: unix.BPF_JMP | unix.BPF_JEQ, K: architecture, Jt: 1},
		answer(unknown),
		load(callOffset),
	}
	for _, call := range slices.Concat(allowed, olderCalls) {
		filter = append(filter, ifEqual(call, answer(allow))...)
	}
	for _, r := range rulesFor(int32(os.Getpid())) {
		filter = append(filter, r.instructions()...)
	}
	filter = append(filter, answer(unknown))
	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	_, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER,
		uintptr(unsafe.Pointer(program)))
	if errno != 0 {
		return errno
	}
	return nil
}
