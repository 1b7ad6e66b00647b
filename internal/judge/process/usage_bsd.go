//go:build unix && !linux

package process

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// column returns what ps lists under a keyword for each of the group's processes.
func (g group) column(keyword string) (values []string) {
	list, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", keyword+"=").Output() // if it fails, the figures at the end still tell
	for line := range strings.Lines(string(list)) {
		if fields := strings.Fields(line); len(fields) == 2 && fields[0] == fmt.Sprint(g.leader.Pid) {
			values = append(values, fields[1])
		}
	}
	return values
}

func (g group) resident() (total int64) {
	for _, value := range g.column("rss") {
		kib, _ := strconv.ParseInt(value, 10, 64)
		total += kib << 10
	}
	return total
}

func (g group) processorTime() (total time.Duration) {
	for _, value := range g.column("time") { // minutes:seconds
		span, _ := time.ParseDuration(strings.Replace(value, ":", "m", 1) + "s")
		total += span
	}
	return total
}

// limitProcessor does nothing: these systems cannot set a limit on another process.
func (group) limitProcessor(time.Duration) {}

// finalPeak catches what came after the last look.
func (group) finalPeak(state *os.ProcessState) int64 {
	if state == nil {
		return 0
	}
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" { // which alone counts bytes
		return peak
	}
	return peak << 10
}
