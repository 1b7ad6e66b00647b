package language

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/curling/curling/internal/judge/process"
)

func (l *Language) findTools() error {
	for _, command := range []string{l.compile, l.run} {
		if tool, _, _ := strings.Cut(command, " "); tool != "OUT" {
			if _, err := exec.LookPath(tool); err != nil {
				return fmt.Errorf("%s needs %s, which is not on the PATH; install it, or build the program yourself and name it after --", l.Name, tool)
			}
		}
	}
	return nil
}

// working has the languages whose tools have passed CheckTools.
var working sync.Map

// CheckTools builds and runs a program that is known to be good. Call it before
// blaming a program that failed without answering.
func (l *Language) CheckTools(ctx context.Context, memory int64) error {
	if _, known := working.Load(l); known {
		return nil
	}
	p := &Program{Language: l, Files: []File{{"main" + l.endings[0], l.knownGood + "\n"}}, home: ".", standard: l.standard}
	err := p.build(ctx)
	if err == nil {
		defer p.Remove()
		var o process.Outcome
		o, err = p.Run(ctx, process.Job{Time: time.Minute, Memory: memory})
		if err == nil && (!o.Succeeded() || strings.TrimSpace(string(o.Output)) != "1") {
			err = errors.New(strings.TrimSpace(fmt.Sprintf("it ended with exit code %d %s\n%s", o.Code, o.Killer, o.Errors)))
		}
	}
	if err != nil {
		return fmt.Errorf("%s does not work on this machine, or not within the memory limit: a program that only prints 1 fails too: %.500s", l.Name, err.Error())
	}
	working.Store(l, true)
	return nil
}
