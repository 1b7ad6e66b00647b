package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/run/sandbox"
	"github.com/curling/curling/internal/suite"
)

// runFlags are those of both judge and grade.
type runFlags struct {
	options judge.Options
	jobs    jobs
	memory  int
	tests   string
	inputs  []string // that no output may replace
}

// runDefaults are what differs between the two commands.
type runDefaults struct {
	testsUsage   string
	sandboxUsage string
	repairBudget time.Duration
}

func (f *runFlags) declare(cmd *cobra.Command, defaults runDefaults) {
	durationFlag(cmd, &f.options.Run.TimeLimit, "time-limit", 2*time.Second,
		"processor time that a program has for one file")
	intFlag(cmd, &f.memory, "memory-limit", 1024, 1, 1<<20, "resident memory that a program may take, in MiB")
	cmd.Flags().StringVar(&f.tests, "tests", "", defaults.testsUsage)
	cmd.Flags().BoolVar(&f.options.Light, "light", false, "skip the heavy boards")
	cmd.Flags().BoolVar(&f.options.Run.Sandbox, "sandbox", true, defaults.sandboxUsage)
	f.options.Explain.RepairBudget = defaults.repairBudget
	cmd.Flags().Var(duration{value: &f.options.Explain.RepairBudget, orZero: true}, "repair-budget",
		"time to spend looking for a line whose change mends a wrong program; 0 for none")
	f.jobs.declare(cmd)
}

// checkSandbox refuses to go on if a sandbox is asked for, and this system has none.
func (f *runFlags) checkSandbox() error {
	if !f.options.Run.Sandbox {
		return nil
	}
	if err := sandbox.Check(); err != nil {
		return fmt.Errorf("programs cannot be confined here, so nothing was built or run: %w.\n"+
			"Run the Linux build of curling under WSL 2 or in a Linux container. "+
			"For code that you trust with your files and your network, give --sandbox=false", err)
	}
	return nil
}

// read completes the options. Their files are then the user's own, if there are any.
func (f *runFlags) read() error {
	f.options.Explain.Jobs = f.jobs.count()
	f.options.Run.MemoryLimit = int64(f.memory) << 20
	if f.tests == "" {
		return nil
	}
	files, paths, err := suite.Read(f.tests, func(file, text string) { note("%s: %s", file, text) })
	if err != nil {
		return err
	}
	if f.options.Light {
		files = suite.WithoutHeavy(files)
	}
	if len(files) == 0 {
		return fmt.Errorf("%s has only heavy boards, which --light skips", f.tests)
	}
	f.options.Files = files
	f.inputs = append(f.inputs, paths...)
	return nil
}
