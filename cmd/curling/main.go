// Curling solves, judges, generates, draws and plays boards of Curling 2.0.
// Run curling --help for its commands.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/words"
)

// An exitCode ends a command that has already said all it has to say.
type exitCode int

const (
	negative  exitCode = 1
	badInput  exitCode = 2
	undecided exitCode = 3

	interrupted exitCode = 130 // as a shell reports Ctrl-C
	closedPipe  exitCode = 141
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

// orNil returns the code as an error, and no error for 0.
func (c exitCode) orNil() error {
	if c == 0 {
		return nil
	}
	return c
}

func main() {
	err := rootCommand().Execute()
	if code, ok := errors.AsType[exitCode](err); ok {
		os.Exit(int(code))
	}
	if errors.Is(err, syscall.EPIPE) {
		os.Exit(int(closedPipe))
	}
	if err != nil {
		note("%v", err)
		os.Exit(int(badInput))
	}
}

// note writes to standard error. It may quote a user's text, so nothing in it can drive the terminal.
func note(format string, args ...any) {
	lines := strings.Split(fmt.Sprintf(format, args...), "\n")
	for i := range lines {
		lines[i] = words.Printable(lines[i])
	}
	fmt.Fprintln(os.Stderr, "curling:", strings.Join(lines, "\n"))
}

func rootCommand() *cobra.Command {
	var flags solveFlags
	root := &cobra.Command{
		Use:   "curling",
		Short: "Solve, judge, design and play Curling 2.0 (POJ 3009, AOJ 1144)",
		Long: `Curling solves the sliding-stone puzzle Curling 2.0 (POJ 3009, AOJ 1144) exactly.
With no command it solves standard input, as a contest solution does.

Exit codes: 0 done, 1 a negative verdict, 2 bad usage or input, 3 something left undecided.`,
		Example: `  curling < boards.txt
  curling solve --route --limit 0 boards.txt`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          noCommand,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if progress.IsTerminal(os.Stdin) {
				return cmd.Help()
			}
			return flags.solve(cmd, nil)
		},
	}
	flags.declare(root)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
	})
	root.AddCommand(solveCommand(), judgeCommand(), gradeCommand(), validateCommand(), testsCommand(),
		generateCommand(), rateCommand(), showCommand(), playCommand())
	addExamples(root)
	return root
}

// noCommand refuses a first argument that names no command.
func noCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
		return fmt.Errorf("unknown command %q; did you mean %q?", args[0], similar[0])
	}
	return fmt.Errorf("unknown command %q; to solve a file, use 'curling solve FILE'", args[0])
}

// addExamples gives cobra's own commands an example, as all of ours have.
func addExamples(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  curling help solve"
		case "completion":
			cmd.Example = "  source <(curling completion bash)"
			for _, shell := range cmd.Commands() {
				shell.Example = "  curling completion " + shell.Name()
			}
		}
	}
}

// version returns the tag, or Go's name for an untagged commit, and the commit if Go has recorded it.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "(devel)"
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			return fmt.Sprintf("%s, commit %.12s", info.Main.Version, setting.Value)
		}
	}
	return cmp.Or(info.Main.Version, "(devel)")
}
