// Package process runs someone's program once, within limits on its time, its
// memory and its output. It is no sandbox.
package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

const (
	maxOutput = 1 << 20 // a right answer takes 300 bytes

	// drainTime is how long a pipe stays open for a child that left the process group.
	drainTime = 500 * time.Millisecond
)

// A Job is a program, and how to run it.
type Job struct {
	Command []string
	Dir     string   // the present folder if empty
	Env     []string // beside our own
	Input   []byte
	Starve  bool // give no input, and no end of input either
	Time    time.Duration
	Memory  int64 // resident bytes of all its processes
}

// A Usage is what a run took.
type Usage struct {
	Time   time.Duration
	Memory int64 // at its peak
}

// Max returns the greater of each figure.
func (u Usage) Max(other Usage) Usage {
	return Usage{max(u.Time, other.Time), max(u.Memory, other.Memory)}
}

// An Outcome is what one run did.
type Outcome struct {
	Usage
	Output []byte
	Errors string // the start and the end of standard error
	Code   int
	Killer string // the signal or the exception that ended it, if one did

	TimedOut, OverMemory, Flooded bool // why it was ended
}

// Succeeded reports whether the program ended by itself, with exit code 0.
func (o *Outcome) Succeeded() bool {
	return o.Code == 0 && o.Killer == "" && !o.TimedOut && !o.OverMemory && !o.Flooded
}

// A StartError says why a program could not be started.
type StartError struct{ error }

func (e StartError) Unwrap() error { return e.error }

// Run runs the job, and leaves none of its process group alive.
//
// The pipes are our own because those of os/exec stay open until every child of
// the program has ended, and these children are to be ended when the program is.
func (j Job) Run(ctx context.Context) (o Outcome, err error) {
	var ours, theirs [3]*os.File
	defer closeAll(ours[:])
	defer closeAll(theirs[:])
	for i := range ours {
		if ours[i], theirs[i], err = os.Pipe(); err != nil {
			return o, err
		}
	}
	ours[0], theirs[0] = theirs[0], ours[0]

	cmd := exec.Command(j.Command[0], j.Command[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = j.Dir, theirs[0], theirs[1], theirs[2]
	cmd.Env = append(cmd.Environ(), j.Env...)
	g, err := startGroup(cmd)
	closeAll(theirs[:])
	if err != nil {
		return o, StartError{err}
	}
	kill := sync.OnceFunc(g.kill)
	defer context.AfterFunc(ctx, kill)()

	o.Memory = g.resident() // while it waits for its input, since it may end before the next look

	// Errors on the pipes only say that the program closed them, or has ended.
	var pumps sync.WaitGroup
	var complaints ends
	pumps.Go(func() {
		if !j.Starve {
			_, _ = ours[0].Write(j.Input)
			_ = ours[0].Close()
		}
	})
	pumps.Go(func() {
		o.Output, _ = io.ReadAll(io.LimitReader(ours[1], maxOutput))
		o.Flooded = len(o.Output) == maxOutput
		if o.Flooded {
			kill()
		}
	})
	pumps.Go(func() { _, _ = io.Copy(&complaints, ours[2]) })

	err = j.watch(cmd, g, kill, &o)
	kill()
	defer time.AfterFunc(drainTime, func() { closeAll(ours[:]) }).Stop()
	pumps.Wait()
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		return o, err
	}
	o.Errors, o.Code, o.Killer = complaints.String(), cmd.ProcessState.ExitCode(), killerOf(cmd.ProcessState)
	return o, ctx.Err()
}

// watch waits for the program, and ends it at a limit. Time is added up look by
// look, so that a while in which we were suspended counts as a moment.
func (j Job) watch(cmd *exec.Cmd, g group, kill func(), o *Outcome) error {
	const firstLook, laterLooks, longestGap = 500 * time.Microsecond, 10 * time.Millisecond, 250 * time.Millisecond
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	last := time.Now()
	for pause, over := firstLook, false; ; pause = min(2*pause, laterLooks) {
		var err error
		select {
		case err = <-ended:
			over = true
			o.Memory = max(o.Memory, g.finalPeak(cmd.ProcessState))
		case <-time.After(pause):
			o.Memory = max(o.Memory, g.resident())
		}
		now := time.Now()
		o.Time, last = o.Time+min(now.Sub(last), longestGap), now
		o.OverMemory = o.Memory > j.Memory
		if over {
			return err
		}
		o.TimedOut = o.Time > j.Time && !o.OverMemory
		if o.TimedOut || o.OverMemory {
			kill()
			return <-ended
		}
	}
}

func closeAll(files []*os.File) {
	for _, f := range files {
		_ = f.Close() // it may be nil, or closed already
	}
}
