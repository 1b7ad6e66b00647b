//go:build unix && !linux

package process

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
)

// resident adds up the group's processes, as ps lists them.
func (g group) resident() (total int64) {
	list, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=").Output() // if it fails, finalPeak still tells
	for line := range strings.Lines(string(list)) {
		var id, kib int64
		if _, err := fmt.Sscan(line, &id, &kib); err == nil && id == int64(g.leader.Pid) {
			total += kib << 10
		}
	}
	return total
}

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
