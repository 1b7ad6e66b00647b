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

// A look starts ps, so looks are rare, and most runs end before the first. The peak at the end is exact.
const firstLook, laterLooks = 200 * time.Millisecond, 200 * time.Millisecond

// column returns what ps lists under a keyword for each of the group's processes.
func (g group) column(keyword string) []string {
	list, _ := exec.Command("ps", "-o", keyword+"=", "-g", fmt.Sprint(g.leader.Pid)).Output() // if it fails, the figures at the end still tell
	return strings.Fields(string(list))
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

// tasksAndHiddenBytes is needed only in a sandbox, which this system lacks.
func (group) tasksAndHiddenBytes() (int, int64) { return 0, 0 }
