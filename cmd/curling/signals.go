package main

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
)

// interruptible is for work that must clean up after Ctrl-C; everything else lets
// the signal end the process. Pass the work's error through stop.
//
// A hangup that is ignored, as under nohup, stays so.
func interruptible(parent context.Context) (ctx context.Context, stop func(error) error) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGHUP}
	signals = slices.DeleteFunc(signals, func(s os.Signal) bool { return s == syscall.SIGHUP && signal.Ignored(s) })
	ctx, release := signal.NotifyContext(parent, signals...)
	return ctx, func(err error) error {
		defer release()
		if ctx.Err() != nil {
			return interrupted
		}
		return err
	}
}

// survivePipe makes a write to a closed pipe an error, where it would end the process
// before scratch folders are removed.
func survivePipe() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
