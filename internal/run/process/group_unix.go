//go:build unix

package process

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// A group is a program and its children.
type group struct {
	leader *os.Process
	guard  io.Writer
}

// startGroup starts cmd in a session of its own. In a mere process group, a Ctrl-Z
// that came just before the program had started would stop it where fg cannot
// reach it, and we would wait for its start for ever. A new session drops that signal.
func startGroup(cmd *exec.Cmd) (group, error) {
	widenStack()
	guard, err := startGuard()
	if err != nil {
		return group{}, fmt.Errorf("curling could not start its guard process: %w", err)
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return group{}, err
	}
	g := group{leader: cmd.Process, guard: guard}
	g.tellGuard(true)
	return g, nil
}

// widenStack raises our own limit, which programs inherit, as far toward StackBytes as is allowed.
var widenStack = sync.OnceFunc(func() {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &limit) == nil {
		limit.Cur = min(StackBytes, limit.Max)
		_ = unix.Setrlimit(unix.RLIMIT_STACK, &limit) // then programs keep the usual stack
	}
})

func (g group) kill() { killGroup(g.leader.Pid) }

func killGroup(leader int) {
	_ = syscall.Kill(-leader, syscall.SIGKILL) // the group may be gone
}

func killerOf(state *os.ProcessState) string {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return fmt.Sprintf("signal %s (%v)", unix.SignalName(status.Signal()), status.Signal())
	}
	return ""
}

// release is for a group that has been killed.
func (g group) release() { g.tellGuard(false) }
