package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// Flag values that several commands share. Each refuses what is out of range.

type boundedInt struct {
	value     *int
	low, high int
}

func (b boundedInt) String() string { return strconv.Itoa(*b.value) }
func (b boundedInt) Type() string   { return "N" }

func (b boundedInt) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < b.low || n > b.high {
		return fmt.Errorf("want a whole number from %d to %d", b.low, b.high)
	}
	*b.value = n
	return nil
}

func intFlag(cmd *cobra.Command, value *int, name string, initial, low, high int, usage string) {
	*value = initial
	cmd.Flags().Var(boundedInt{value, low, high}, name, usage)
}

type duration struct {
	value  *time.Duration
	orZero bool
}

func (d duration) String() string { return d.value.String() }
func (d duration) Type() string   { return "D" }

func (d duration) Set(text string) error {
	span, err := time.ParseDuration(text)
	if err != nil || span < 0 || span == 0 && !d.orZero {
		return errors.New("want a positive time with a unit, such as 500ms, 10s or 2m")
	}
	*d.value = span
	return nil
}

func durationFlag(cmd *cobra.Command, value *time.Duration, name string, initial time.Duration, usage string) {
	*value = initial
	cmd.Flags().Var(duration{value: value}, name, usage)
}

type choice struct {
	value   *string
	options []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.options, "|") }

func (c choice) Set(text string) error {
	if !slices.Contains(c.options, text) {
		return fmt.Errorf("want %s", strings.Join(c.options, " or "))
	}
	*c.value = text
	return nil
}

// choiceFlag declares a flag whose default is its first option.
func choiceFlag(cmd *cobra.Command, value *string, name, usage string, options ...string) {
	*value = options[0]
	cmd.Flags().Var(choice{value, options}, name, usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(options, cobra.ShellCompDirectiveNoFileComp)))
}

func limitFlag(cmd *cobra.Command, limit *int, initial int) {
	intFlag(cmd, limit, "limit", initial, 0, 1<<31-1, "most throws allowed; 0 for no limit")
}

func timeoutFlag(cmd *cobra.Command, timeout *time.Duration) {
	*timeout = 10 * time.Second
	cmd.Flags().Var(duration{timeout, true}, "timeout", "time for each board; 0 for no end")
}

// withTimeout applies the value of a --timeout.
func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, timeout)
}

// jobs is the value of --jobs.
type jobs int

func (j *jobs) declare(cmd *cobra.Command) {
	intFlag(cmd, (*int)(j), "jobs", 0, 0, 1024, "threads to use (default: all cores)")
}

func (j *jobs) count() int {
	if *j == 0 {
		return runtime.GOMAXPROCS(0)
	}
	return int(*j)
}

// seed is the value of a --seed that is random unless given.
type seed uint64

func (s *seed) declare(cmd *cobra.Command) {
	cmd.Flags().Uint64Var((*uint64)(s), "seed", 0, "the same `S` repeats a run (default: random)")
}

func (s *seed) value(cmd *cobra.Command) uint64 {
	if cmd.Flags().Changed("seed") {
		return uint64(*s)
	}
	return rand.Uint64N(1_000_000) // short enough to type again
}
