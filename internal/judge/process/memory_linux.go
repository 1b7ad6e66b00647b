package process

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// resident adds up the peaks of the program and of its descendants that are alive.
func (g group) resident() (total int64) {
	for pids := []string{fmt.Sprint(g.leader.Pid)}; len(pids) > 0; pids = pids[1:] {
		total += peakOf(pids[0])
		lists, _ := filepath.Glob("/proc/" + pids[0] + "/task/*/children") // the pattern is valid
		for _, list := range lists {
			children, _ := os.ReadFile(list) // the thread may have ended
			pids = append(pids, strings.Fields(string(children))...)
		}
	}
	return total
}

// peakOf returns 0 for a process that has ended.
func peakOf(pid string) (kib int64) {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(line, &kib)
	return kib << 10
}

// finalPeak catches what came after the last look. Linux starts this figure at the
// peak of the parent, so it tells nothing unless it is higher than that.
func (group) finalPeak(state *os.ProcessState) int64 {
	if state == nil {
		return 0
	}
	const slack = 2 << 20                                                                            // the kernel's counts are not exact
	if peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss) << 10; peak > peakOf("self")+slack { //nolint:unconvert // it has 32 bits on some systems
		return peak
	}
	return 0
}
