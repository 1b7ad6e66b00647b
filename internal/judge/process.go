package judge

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
	maxOutput  = 1 << 20 // a right answer takes 300 bytes
	errorsKept = 1000    // bytes, from the end of standard error

	// drainTime is how long a pipe stays open for a child that left the process group.
	drainTime = 500 * time.Millisecond
)

// An execution is what one run of the program did.
type execution struct {
	output, errors []byte
	state          *os.ProcessState
	took           time.Duration
	timedOut       bool
	flooded        bool
}

// execute runs the command once, and leaves none of its process group alive.
//
// The pipes are our own because those of os/exec stay open until every child of
// the program has ended, and these children are to be ended when the program is.
func execute(ctx context.Context, command []string, input []byte, limit time.Duration) (e execution, err error) {
	var ours, theirs [3]*os.File
	defer closeAll(ours[:])
	defer closeAll(theirs[:])
	for i := range ours {
		if ours[i], theirs[i], err = os.Pipe(); err != nil {
			return e, err
		}
	}
	ours[0], theirs[0] = theirs[0], ours[0]

	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirs[0], theirs[1], theirs[2]
	began := time.Now()
	kill, err := startGroup(cmd)
	if closeAll(theirs[:]); err != nil {
		return e, cannotStart(command[0], err)
	}
	kill = sync.OnceFunc(kill)
	timer := time.AfterFunc(limit, kill)
	defer context.AfterFunc(ctx, kill)()

	// Errors on the pipes only say that the program closed them, or has ended.
	var pumps sync.WaitGroup
	pumps.Go(func() {
		_, _ = ours[0].Write(input)
		_ = ours[0].Close()
	})
	pumps.Go(func() {
		e.output, _ = io.ReadAll(io.LimitReader(ours[1], maxOutput))
		if e.flooded = len(e.output) == maxOutput; e.flooded {
			kill()
		}
	})
	pumps.Go(func() { _, _ = io.Copy((*tail)(&e.errors), ours[2]) })

	err = cmd.Wait()
	e.state, e.took, e.timedOut = cmd.ProcessState, time.Since(began), !timer.Stop()
	kill()
	defer time.AfterFunc(drainTime, func() { closeAll(ours[:]) }).Stop()
	pumps.Wait()
	if errors.As(err, new(*exec.ExitError)) {
		err = nil
	}
	return e, errors.Join(err, ctx.Err())
}

func closeAll(files []*os.File) {
	for _, f := range files {
		_ = f.Close() // it may be nil, or closed already
	}
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	all := append(*t, text...)
	*t = append(all[:0], all[max(0, len(all)-errorsKept):]...)
	return len(text), nil
}
