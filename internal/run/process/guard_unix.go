//go:build unix

package process

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// A process that is killed outright cannot end the programs that it has started. So we start
// ourselves once more, as a guard, and tell the guard of each process group through a pipe.
// When the pipe closes we are gone, and the guard kills the groups that are left.

const guardName = "curling-guard"

func init() {
	if len(os.Args) != 1 || os.Args[0] != guardName {
		return
	}
	running := map[int]bool{}
	for news := bufio.NewReader(os.Stdin); ; {
		var leader int
		var isRunning bool
		if _, err := fmt.Fscanln(news, &leader, &isRunning); err != nil {
			break
		}
		running[leader] = true
		if !isRunning {
			delete(running, leader)
		}
	}
	for leader := range running {
		killGroup(leader)
	}
	os.Exit(0)
}

// startGuard returns the pipe to the guard, and starts the guard the first time.
var startGuard = sync.OnceValues(func() (io.Writer, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	// In a session of its own, the guard gets none of the signals that are meant for us.
	guard := &exec.Cmd{Path: self, Args: []string{guardName}, Dir: "/", SysProcAttr: &syscall.SysProcAttr{Setsid: true}}
	pipe, err := guard.StdinPipe()
	if err != nil {
		return nil, err
	}
	return pipe, guard.Start()
})

func (g group) tellGuard(isRunning bool) {
	fmt.Fprintln(g.guard, g.leader.Pid, isRunning) // if the guard was killed, we still end the group ourselves
}
