// Package process runs someone's program once, within limits on its time, its
// memory and its output. It is the one place that starts a process for a submission.
package process

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/curling/curling/internal/run/sandbox"
)

const (
	maxOutput     = 1 << 20 // a right answer takes 300 bytes
	maxToolOutput = 32 << 20

	// StackBytes is a program's stack. Contest judges leave it unlimited; this much serves
	// any right program, and lets an endless recursion crash soon.
	StackBytes = 256 << 20

	// drainTime is how long a pipe stays open for a child that left the process group.
	drainTime = 500 * time.Millisecond
)

// A Job is a program, and how to run it.
type Job struct {
	Command       []string
	Dir           string         // the present folder if empty
	Env           []string       // beside our own or, in a sandbox, in its place
	Sandbox       *sandbox.Rules // nil for none; it may write only in Dir
	Input         []byte
	WithholdInput bool          // give no input, and no end of input either
	Tool          bool          // it is a compiler or the like: keep all that it says, on both streams, as its output
	Time          time.Duration // of the processor; see clock
	Memory        int64         // resident bytes of all its processes
}

// A Usage is what a run took.
type Usage struct {
	Time   time.Duration // of the processor
	Memory int64         // at its peak
}

// Max returns the greater of each figure.
func (u Usage) Max(other Usage) Usage {
	return Usage{Time: max(u.Time, other.Time), Memory: max(u.Memory, other.Memory)}
}

// An Outcome is what one run did.
type Outcome struct {
	Usage
	Output     []byte
	Errors     string // the start and the end of standard error
	ErrorBytes int64  // its whole length
	Code       int
	Killer     string // the signal or the exception that ended it, if one did

	TimedOut, OverMemory, Flooded bool   // why it was ended
	SandboxLimit                  string // what it did to pass a limit of the sandbox, if it did
}

// Succeeded reports whether the program ended by itself, with exit code 0.
func (o *Outcome) Succeeded() bool {
	return o.Code == 0 && o.Killer == "" && !o.WasStopped()
}

// WasStopped reports whether the program passed a limit.
func (o *Outcome) WasStopped() bool {
	return o.TimedOut || o.OverMemory || o.Flooded || o.SandboxLimit != ""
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
	most := maxOutput
	if j.Tool {
		cmd.Stderr, most = theirs[1], maxToolOutput
	}
	g, err := j.start(cmd)
	closeAll(theirs[:])
	if err != nil {
		return o, StartError{err}
	}
	defer g.release()
	g.limitProcessor(j.Time + time.Second)
	kill := sync.OnceFunc(g.kill)
	defer context.AfterFunc(ctx, kill)()

	if firstLook < laterLooks { // looks are cheap, and it may end before the next one
		o.Memory = g.resident()
	}

	// Errors on the pipes only say that the program closed them, or has ended.
	var pumps sync.WaitGroup
	var complaints ends
	pumps.Go(func() {
		if !j.WithholdInput {
			_, _ = ours[0].Write(j.Input)
			_ = ours[0].Close()
		}
	})
	pumps.Go(func() {
		o.Output, _ = io.ReadAll(io.LimitReader(ours[1], int64(most)))
		o.Flooded = len(o.Output) == most
		if o.Flooded {
			kill()
		}
	})
	pumps.Go(func() { o.ErrorBytes, _ = io.Copy(&complaints, ours[2]) })

	err = j.watch(ctx, cmd, g, kill, &o)
	kill()
	defer time.AfterFunc(drainTime, func() { closeAll(ours[:]) }).Stop()
	pumps.Wait()
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		return o, err
	}
	if j.Sandbox != nil {
		o.SandboxLimit = cmp.Or(o.SandboxLimit, j.passedSandboxLimit(ctx, 0, 0))
	}
	o.Errors, o.Code, o.Killer = complaints.String(), cmd.ProcessState.ExitCode(), killerOf(cmd.ProcessState)
	return o, ctx.Err()
}

func (j Job) start(cmd *exec.Cmd) (group, error) {
	if j.Sandbox == nil {
		cmd.Env = append(cmd.Environ(), j.Env...)
		return startGroup(cmd)
	}
	cmd.Env = append([]string{}, j.Env...)
	confined, err := j.Sandbox.Wrap(cmd)
	if err != nil {
		return group{}, err
	}
	g, err := startGroup(cmd)
	if complaint := confined(); complaint != nil {
		_ = cmd.Wait() // the launcher has failed
		g.release()
		err = complaint
	}
	return g, err
}

// watch waits for the program, and ends it at a limit.
func (j Job) watch(ctx context.Context, cmd *exec.Cmd, g group, kill func(), o *Outcome) error {
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	c := clock{limit: j.Time, waitsForInput: j.WithholdInput, lastLook: time.Now()}
	for pause := firstLook; ; pause = min(2*pause, laterLooks) {
		select {
		case err := <-ended:
			if state := cmd.ProcessState; state != nil {
				c.processor = max(c.processor, state.UserTime()+state.SystemTime(), time.Microsecond)
			}
			o.Time, o.Memory = c.processor, max(o.Memory, g.finalPeak(cmd.ProcessState))
			o.OverMemory = o.Memory > j.Memory
			o.TimedOut = o.Time > j.Time && !o.OverMemory
			return err
		case <-time.After(pause):
		}
		o.Memory = max(o.Memory, g.resident())
		o.OverMemory = o.Memory > j.Memory
		o.TimedOut = c.isUp(g.processorTime) && !o.OverMemory
		if j.Sandbox != nil && pause == laterLooks {
			tasks, hiddenBytes := g.tasksAndHiddenBytes()
			o.SandboxLimit = j.passedSandboxLimit(ctx, tasks, hiddenBytes)
		}
		if o.TimedOut || o.OverMemory || o.SandboxLimit != "" {
			kill()
			o.Time = max(c.processor, min(c.wall, j.Time))
			return <-ended
		}
	}
}

func closeAll(files []*os.File) {
	for _, f := range files {
		_ = f.Close() // it may be nil, or closed already
	}
}
