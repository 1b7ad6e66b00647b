package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"
)

// writeFile replaces a file whole, or not at all. The name "-" is standard output.
func writeFile(name string, text []byte) error {
	if name == "-" {
		_, err := os.Stdout.Write(text)
		return err
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not a plain file", name)
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if err := replaceFile(name, text); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return nil
}

// interruptible is for work that must clean up after Ctrl-C; everything else lets
// the signal end the process. Pass the work's error through stop.
func interruptible(cmd *cobra.Command) (ctx context.Context, stop func(error) error) {
	ctx, release := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	return ctx, func(err error) error {
		defer release()
		if ctx.Err() != nil {
			return interrupted
		}
		return err
	}
}
