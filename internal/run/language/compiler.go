package language

import (
	"context"
	"fmt"
	"sync"

	"github.com/curling/curling/internal/run/process"
)

// knownFlags has the answers of firstKnownFlag, by compiler and list of flags.
var knownFlags sync.Map

// firstKnownFlag returns the first of the flags that the C++ compiler takes, or "".
func (p *Program) firstKnownFlag(ctx context.Context, flags ...string) (string, error) {
	key := fmt.Sprint(p.tools["g++"], flags)
	if flag, asked := knownFlags.Load(key); asked {
		return flag.(string), nil
	}
	known := ""
	for _, flag := range flags {
		command := []string{p.tools["g++"], flag, "-E", "-x", "c++", "-"}
		o, err := p.Compile(ctx, p.Work, process.Job{Command: command})
		if err != nil {
			return "", err
		}
		if o.Succeeded() {
			known = flag
			break
		}
		if shortage := firstHint(shortages, o.Errors); shortage != "" { // this answer must not be kept
			return "", fmt.Errorf("the compiler could not finish: %.300s", o.Errors)
		}
	}
	knownFlags.Store(key, known)
	return known, nil
}

// askCompiler finds the flags that differ between compilers of C++.
func (p *Program) askCompiler(ctx context.Context) (err error) {
	if p.tools["g++"] == "" {
		return nil
	}
	if p.standard == newestCPP {
		p.standard, err = p.firstKnownFlag(ctx, "-std=gnu++2c", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17")
		if err != nil {
			return err
		}
	}
	p.allErrors, err = p.firstKnownFlag(ctx, "-ferror-limit=0")
	return err
}
