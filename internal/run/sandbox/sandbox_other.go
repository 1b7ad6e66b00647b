//go:build !linux

package sandbox

import (
	"errors"
	"os/exec"
)

// Available says whether this system has any sandbox.
const Available = false

// Gaps returns what a submission can do here all the same.
func Gaps() []string {
	return []string{"read, change and remove your files, and other students'", "see your environment variables", "use the network",
		"signal and trace your programs", "fill the disk", "start any number of processes, and leave them running"}
}

// Wrap is never called on these systems.
func (Rules) Wrap(*exec.Cmd) (func() error, error) { return nil, errors.ErrUnsupported }
