package judge

import (
	"errors"
	"os"
	"os/exec"

	"golang.org/x/sys/windows"
)

// startGroup starts cmd in a job object of its own, which kill ends. Call kill once.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	// Each step fails if the program has ended by now, which is as good.
	_ = cmd.Process.WithHandle(func(process uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = cmd.Process.Kill()
		_ = windows.CloseHandle(job)
	}, nil
}

// signalOf returns nothing: on Windows a crash shows in the exit code.
func signalOf(*os.ProcessState) string { return "" }
