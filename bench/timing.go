package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// A timing is a command's median time, and what it printed.
type timing struct {
	time.Duration
	output []byte
}

func (t timing) String() string { return fmt.Sprintf("%.1f ms", t.Seconds()*1000) }

func (t timing) over(other timing) float64 { return t.Seconds() / other.Seconds() }

func median(times []time.Duration) timing {
	return timing{Duration: slices.Sorted(slices.Values(times))[len(times)/2]}
}

// save writes a workload's file.
func (b *bench) save(w workload) (path string, nodes int64, err error) {
	text, nodes := w.make()
	path = filepath.Join(b.dir, w.name+".in")
	return path, nodes, os.WriteFile(path, text, 0o666)
}

// alternate runs the commands in turn, runs times over, with a file as their input.
func (b *bench) alternate(runs int, input string, commands ...[]string) ([]timing, error) {
	timings, times := make([]timing, len(commands)), make([][]time.Duration, len(commands))
	for range runs {
		for i, command := range commands {
			t, err := b.once(input, command)
			if err != nil {
				return nil, fmt.Errorf("%v < %s: %w", command, input, err)
			}
			timings[i], times[i] = t, append(times[i], t.Duration)
		}
	}
	for i := range timings {
		timings[i].Duration = median(times[i]).Duration
	}
	return timings, nil
}

// once sends the output to a file, so that no reader competes for a core.
func (b *bench) once(input string, command []string) (timing, error) {
	in, err := os.Open(input)
	if err != nil {
		return timing{}, err
	}
	defer in.Close()
	out, err := os.CreateTemp(b.dir, "output")
	if err != nil {
		return timing{}, err
	}
	defer os.Remove(out.Name())
	defer out.Close()

	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout = in, out
	began := time.Now()
	err = cmd.Run()
	took := time.Since(began)
	const undecided = 3
	if err != nil && cmd.ProcessState.ExitCode() != undecided {
		return timing{}, err
	}
	output, err := os.ReadFile(out.Name())
	return timing{took, output}, err
}
