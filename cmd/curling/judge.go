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

	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/cli/outfile"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/sandbox"
	"github.com/curling/curling/internal/suite"
)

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
		Long: `Judge runs a program on the suite of curling tests, and then on random boards until the budget
is spent. At a fault it tries small boards that each test one rule or idea, and shows the first
that the program fails. The exit code is 0 if no fault was found, and 1 for a fault.
Being slow on the hardest boards is no fault.

It builds a source file in ` + language.Names() + `. In C, C++, Java
and Python it also follows the recursive search to where it goes wrong, and looks for a
line whose change makes the program right. A command after -- is run
directly, with no shell.

On Linux a source's compiler and program are confined, as in curling grade. Elsewhere, and
for a command, there is no sandbox: the program can do whatever you can.`,
		Example: `  curling judge mine.cpp
  curling judge --save failing.in mine.py
  curling judge --tests data -- ./a.out`,
		RunE: f.judge,
	}
	cmd.Flags().SetInterspersed(false) // what follows the command is the command's
	f.declare(cmd, runDefaults{
		testsUsage:   "judge on this file, or the .in files of this folder (`PATH`), first",
		sandboxUsage: "confine a source's compiler and program, where the system can",
		repairBudget: 30 * time.Second,
	})
	durationFlag(cmd, &f.options.Budget, "budget", 10*time.Second, "time to spend on random boards, after the suite")
	f.seed.declare(cmd)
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
	if !cmd.Flags().Changed("sandbox") {
		f.options.Run.Sandbox = f.options.Run.Source != nil && sandbox.Check() == nil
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
	f.options.Files = append(f.options.Files, suite.Runs(suite.DefaultSeed, f.options.Light)...)
	opened := false
	f.options.Interim = func(r *report.Report) {
		opened = !f.asJSON
		if opened && f.saveInput(ctx, r) == nil {
			line.Hide(func() { fmt.Print(r.Opening()) })
		}
	}
	r, err := judge.Run(ctx, f.options)
	line.Stop()
	stopped := stop(err)
	if r == nil {
		return stopped
	}
	saveErr := f.saveInput(cmd.Context(), r) // before any output, which may be a closed pipe
	switch {
	case f.asJSON:
		err = json.NewEncoder(os.Stdout).Encode(r)
	case opened && saveErr == nil:
		_, err = fmt.Print(r.Closing())
	default:
		_, err = fmt.Print(r.Text())
	}
	if err != nil || stopped != nil || r.Verdict == trial.NoFault {
		return cmp.Or(stopped, err)
	}
	if saveErr != nil {
		return saveErr
	}
	return negative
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
