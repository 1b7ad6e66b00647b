//go:build !linux

package sandbox

import (
	"errors"
	"os/exec"
)

// Check returns an error, since only Linux has a sandbox.
func Check() error { return errors.New("curling has a sandbox only on Linux") }

// Wrap fails, as Check does.
func (Rules) Wrap(*exec.Cmd) (func() error, error) { return nil, Check() }
