package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/cli/outfile"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/sandbox"
)

// runFlags are those of both judge and grade.
type runFlags struct {
	options judge.Options
	jobs    jobs
	memory  int
	tests   string
	inputs  []string // that no output may replace
}

func (f *runFlags) declare(cmd *cobra.Command, testsUsage string) {
	durationFlag(cmd, &f.options.Run.TimeLimit, "time-limit", 2*time.Second, "processor time that a program has for one file")
	intFlag(cmd, &f.memory, "memory-limit", 1024, 1, 1<<20, "resident memory that a program may take, in MiB")
	cmd.Flags().StringVar(&f.tests, "tests", "", testsUsage)
	f.options.Explain.RepairBudget = 30 * time.Second
	cmd.Flags().Var(duration{&f.options.Explain.RepairBudget, true}, "repair-budget", "time to spend looking for a line whose change mends a wrong program; 0 for none")
	f.jobs.declare(cmd)
}

func (f *runFlags) declareSandbox(cmd *cobra.Command, initial bool) {
	cmd.Flags().BoolVar(&f.options.Run.Sandbox, "sandbox", initial, "confine the compiler and the program, on Linux")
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

func (f *runFlags) read() (err error) {
	f.options.Explain.Jobs, f.options.Run.MemoryLimit = f.jobs.count(), int64(f.memory)<<20
	if f.tests != "" {
		var paths []string
		f.options.Tests, paths, err = judge.ReadTests(f.tests, func(file, text string) { note("%s: %s", file, text) })
		f.inputs = append(f.inputs, paths...)
	}
	return err
}

type judgeFlags struct {
	runFlags
	seed          seed
	save          string
	saved, asJSON bool
}

func judgeCommand() *cobra.Command {
	var f judgeFlags
	cmd := &cobra.Command{
		Use:   "judge [flags] (SOURCE | -- COMMAND [ARG...])",
		Short: "Find out why a program is wrong",
		Long: `Judge runs a program on valid contest files until it finds a fault or the budget is
spent. It then shrinks the input, draws the shortest route, and names the likely
mistake, or says what the wrong answers have in common. The exit code is 0 if no fault
was found, and 1 for a fault.

It builds a source file in ` + language.Names() + `. In C, C++, Java
and Python it also follows the recursive search to where it goes wrong, and looks for a
line whose change makes the program right. A command after -- is run
directly, with no shell.

There is no sandbox unless you give --sandbox: the program can do whatever you can.`,
		Example: `  curling judge mine.cpp
  curling judge --time-limit 30s --save failing.in mine.py
  curling judge --tests data -- ./a.out`,
		RunE: f.judge,
	}
	cmd.Flags().SetInterspersed(false) // what follows the command is the command's
	f.declare(cmd, "judge on this file, or the .in files of this folder (`PATH`), first")
	durationFlag(cmd, &f.options.Budget, "budget", 10*time.Second, "time to spend looking for a fault")
	f.seed.declare(cmd)
	f.declareSandbox(cmd, false)
	cmd.Flags().StringVar(&f.save, "save", "", "write the failing input to `FILE`")
	cmd.Flags().BoolVar(&f.options.Explain.ShowFix, "show-fix", false, "print the change that mends a line too")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print the report as JSON")
	return cmd
}

// isSource reports whether an argument is to be built. A script that can be run as it is, is.
func isSource(name string) bool {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		_, err = exec.LookPath(name) // as a folder called java may lie beside the class
		return err != nil
	}
	if _, err := exec.LookPath(name); err == nil {
		text, _ := os.ReadFile(name)
		return language.Of(name) != nil && len(text) > 0 && !strings.HasPrefix(string(text), "#!")
	}
	return language.Of(name) != nil
}

// program takes the source or the command from the arguments.
func (f *judgeFlags) program(cmd *cobra.Command, args []string) (err error) {
	switch {
	case len(args) == 0:
		return errors.New("nothing to judge; name a source file, as in: curling judge mine.cpp, or a program: curling judge -- ./a.out")
	case cmd.ArgsLenAtDash() == 0 || !isSource(args[0]):
		for _, arg := range args[1:] {
			name, _, _ := strings.Cut(arg, "=")
			if flag, ok := strings.CutPrefix(name, "--"); ok && cmd.Flags().Lookup(flag) != nil {
				note("%s stands after the command, so it is passed on to the program; if it is meant for the judge, put it first", name)
			}
		}
		found, _ := exec.LookPath(args[0])
		f.options.Run.Command, f.inputs = args, append(slices.Clone(args), found, args[len(args)-1]+".class")
		return nil
	}
	if err := cmd.Flags().Parse(args[1:]); err != nil {
		return err
	}
	if rest := cmd.Flags().Args(); len(rest) > 0 {
		return fmt.Errorf("judge takes one source file or folder, but %s follows %s; for a class, see curling grade", rest[0], args[0])
	}
	if f.options.Run.Source, err = language.Find(args[0]); err == nil {
		f.inputs = f.options.Run.Source.Paths()
	}
	return err
}

func (f *judgeFlags) judge(cmd *cobra.Command, args []string) error {
	if err := f.program(cmd, args); err != nil {
		return err
	}
	if help, _ := cmd.Flags().GetBool("help"); help {
		return cmd.Help()
	}
	if f.options.Run.Sandbox && f.options.Run.Source == nil {
		return errors.New("--sandbox needs a source file, since it cannot know what a command must read")
	}
	if err := f.checkSandbox(); err != nil {
		return err
	}
	if err := f.read(); err != nil {
		return err
	}
	if err := outfile.Check(cmp.Or(f.save, "-"), f.inputs...); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd.Context())
	survivePipe()
	line := progress.Start("judging")
	f.options.Explain.Seed, f.options.Explain.Progress = f.seed.value(cmd), line.Say
	f.options.Explain.Depth = explain.Everything
	opened := false
	f.options.Interim = func(r *report.Report) {
		opened = !f.asJSON
		if opened && f.saveInput(ctx, r) == nil {
			line.Hide(func() { fmt.Fprint(color.Output, r.Opening(!color.NoColor)) })
		}
	}
	r, err := judge.Run(ctx, f.options)
	line.Stop()
	if err = stop(err); err != nil {
		return err
	}
	saveErr := f.saveInput(cmd.Context(), r) // before any output, which may be a closed pipe
	switch {
	case f.asJSON:
		err = json.NewEncoder(os.Stdout).Encode(r)
	case opened && saveErr == nil:
		_, err = fmt.Fprint(color.Output, r.Closing())
	default:
		_, err = fmt.Fprint(color.Output, r.Text(!color.NoColor))
	}
	if err != nil || r.Verdict == trial.NoFault {
		return err
	}
	return cmp.Or(saveErr, error(negative))
}

func (f *judgeFlags) saveInput(ctx context.Context, r *report.Report) error {
	switch {
	case f.save == "" || f.saved || r.Verdict == trial.NoFault:
		return nil
	case r.Input == "":
		note("no input is to blame, so %s is not written", f.save)
		return nil
	}
	err := outfile.WriteText(ctx, f.save, r.Input)
	f.saved = err == nil
	return err
}
